import { didYouMean, nearest } from '@/core/text/nearest';
import { fold, quote } from '@/core/text/text';
import { type Game, namesOf, sceneryHere } from '../game';
import { commandNames, gameCommands } from '../play/commands';
import { howToMove } from '../play/walk';
import { namesFitting, namingOf } from './names';
import { stockVerbs } from './verbs';

export const isVagueWay = (word: string): boolean =>
  /^(in|out|inside|outside|enter|exit|leave|left|right|back)$/.test(fold(word));

const takingObjects = gameCommands.filter(({ object }) => object).flatMap(({ names }) => names);

/** "drpo key" is a typo, but "eat cheese" is not a typo of "east". */
export const isMistypedCommand = (word: string): boolean =>
  word.length > 3 &&
  nearest(
    word,
    takingObjects.filter((name) => !name.includes(word)),
  ) !== undefined;

/** The refusal of a line that starts with no command, and the likeliest thing to type instead. */
export function describeUnknown(game: Game, line: string): string {
  const [word = '', ...rest] = line.trim().split(/\s+/, 8);
  const [scenery] = rest
    .filter(({ length }) => length > 2)
    .flatMap((other) => namesFitting(other, [namesOf(sceneryHere(game))], namingOf(game.story)));
  const verbs = rest.length > 0 ? stockVerbs.map(({ names }) => names[0]) : [];
  // A word from deep inside a command is no typo of it: "the" must not suggest "northeast".
  const likely = [...commandNames, ...verbs].filter((name) => name.indexOf(fold(word)) <= 1);
  const hint = isVagueWay(word)
    ? ` ${howToMove} To leave the game, type quit.`
    : scenery !== undefined && !isMistypedCommand(word)
      ? ` Try "inspect ${scenery}".`
      : didYouMean(word, likely) || ' Type help for the commands.';
  return `${quote(word)} is not a command.${hint}`;
}
