import { didYouMean } from '@/core/text/nearest';
import { fold, quote } from '@/core/text/text';
import { type Game, namesOf, sceneryHere } from '../game';
import { commandNames, gameCommands } from '../play/commands';
import { namesFitting } from './names';

const otherWays =
  /^([ud]|up|down|upstairs|downstairs|in|out|climb|enter|exit|left|right|back|[ns][ew])$/;

/** In a story, "light the candle" and "talk to cat" are answered with the command that does it. */
function commandMeant(game: Game, words: readonly string[]): string | undefined {
  if (game.story.rules.length + game.story.scenery.length === 0) return undefined;
  const [carried, scenery] = [namesOf(game.inventory), namesOf(sceneryHere(game))];
  for (const [verb, names] of [
    ['use', carried],
    ['inspect', scenery],
  ] as const) {
    const [name] = words
      .filter(({ length }) => length > 2)
      .flatMap((word) => namesFitting(word, [names]));
    if (name !== undefined) return `${verb} ${name}`;
  }
  return undefined;
}

/** The refusal of a line that starts with no command, and the likeliest thing to type instead. */
export function describeUnknown(game: Game, line: string): string {
  const words = line.trim().split(/\s+/, 8);
  const word = words[0]!;
  const spelling = didYouMean(word, commandNames);
  // "drpo key" is a typo, but "eat cheese" is not a typo of "east".
  const isTypo =
    didYouMean(
      word,
      gameCommands.filter(({ object }) => object).flatMap(({ names }) => names),
    ) !== '';
  const meant = isTypo && word.length > 3 ? undefined : commandMeant(game, words);
  const hint = otherWays.test(fold(word))
    ? ' The ways to go are n, s, e and w, and quit leaves the game.'
    : meant !== undefined
      ? ` Try "${meant}".`
      : spelling || ' Type help for the commands.';
  return `${quote(word)} is not a command.${hint}`;
}
