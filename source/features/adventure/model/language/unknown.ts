import { didYouMean, nearest } from '@/core/text/nearest';
import { fold, quote } from '@/core/text/text';
import { type Game, namesOf, sceneryHere } from '../game';
import { commandNames, gameCommands } from '../play/commands';
import { howToMove } from '../play/walk';
import { namesMatching, matchOptionsOf } from './names';
import { stockVerbs } from './verbs';

/** Whether a word, such as "out" or "left", asks to move without giving a compass direction. */
export const isVagueDirection = (word: string): boolean =>
  /^(in|out|inside|outside|enter|exit|leave|left|right|back)$/.test(fold(word));

const commandsWithObject = gameCommands
  .filter(({ object }) => object)
  .flatMap(({ names }) => names);

/** "drpo key" is a typo, but "eat cheese" is not a typo of "east". */
export const isMistypedCommand = (word: string): boolean =>
  word.length > 3 &&
  nearest(
    word,
    commandsWithObject.filter((name) => !name.includes(word)),
  ) !== undefined;

/** The reply to a line that starts with no known command. It suggests what to type instead. */
export function describeUnknown(game: Game, line: string): string {
  const [word = '', ...rest] = line.trim().split(/\s+/, 8);
  const [scenery] = rest
    .filter(({ length }) => length > 2)
    .flatMap((other) =>
      namesMatching(other, [namesOf(sceneryHere(game))], matchOptionsOf(game.story)),
    );
  const verbs = rest.length > 0 ? stockVerbs.map(({ names }) => names[0]) : [];
  // Skip commands that merely contain the word: "the" must not suggest "northeast".
  const likely = [...commandNames, ...verbs].filter((name) => name.indexOf(fold(word)) <= 1);
  const hint = isVagueDirection(word)
    ? ` ${howToMove} To leave the game, type quit.`
    : scenery !== undefined && !isMistypedCommand(word)
      ? ` Try "inspect ${scenery}".`
      : didYouMean(word, likely) || ' Type help for the commands.';
  return `${quote(word)} is not a command.${hint}`;
}
