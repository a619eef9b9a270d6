import type { Clues } from '../../runner/detect/choose';
import type { ReadyTest } from './load-plan';
import { filesOf } from './program-player';

/** How to recognise the program that a plan is for, among a student's other programs. */
export function planClues([test]: readonly ReadyTest[]): Clues {
  const { game } = test!;
  const files = filesOf(game);
  if ('world' in game) return { probe: { files, inputs: [], expected: /new\s+game/i } };
  // The game lists its letters as a prompt, or at least answers an unknown command as prescribed.
  const expected = /\bN\b.*\bS\b.*\bL\b|What\?/;
  return { words: [/coffee/i, /sugar/i], probe: { files, inputs: ['X', 'D'], expected } };
}
