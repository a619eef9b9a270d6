import { promptFor } from '../adventure/prompt';
import type { SessionAction } from '../adventure/session-types';
import { fold } from '../core/text/text';
import { type AdventureSetup, openAdventure } from '../host/games/open-adventure';
import { converse } from './converse';

export function playAdventure(setup: AdventureSetup): Promise<void> {
  let hasQuit = false;
  return converse({
    store: openAdventure(setup, { autosaves: process.stdin.isTTY, onQuit: () => (hasQuit = true) }),
    // There is no Esc here, and during a puzzle "mm" is an answer.
    actionFor: (text): SessionAction =>
      fold(text) === '/mm' ? { type: 'menu' } : { type: 'line', text },
    question: promptFor,
    isOver: () => hasQuit,
  });
}
