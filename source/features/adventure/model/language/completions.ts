import { fold } from '@/core/text/text';
import { directionNamed, storyDirections } from '@/text-game/model/directions';
import { type Game, namesOf, runningPuzzle } from '../game';
import { gameCommands, parseLine } from '../play/commands';
import { itemsSeenHere, scenerySeenHere } from '../sight';
import { maxWords } from './sentence';
import { prepositions } from './verbs';

/** The names that start with `typed`, or if there are none, those with a word that does. */
function namesStarting(typed: string, known: readonly string[]): string[] {
  const [wanted, names] = [fold(typed), [...new Set(known)]];
  const starting = names.filter((name) => fold(name).startsWith(wanted));
  return starting.length > 0 ? starting : names.filter((name) => fold(name).includes(` ${wanted}`));
}

/** For a verb that is not built in, completes the name after the verb or the last preposition. */
function completeSentence(game: Game, line: string): string[] {
  const words = line.trimStart().split(/ +/, maxWords);
  const preposition = words.slice(0, -1).findLastIndex((word) => prepositions.has(fold(word)));
  const nameStart = Math.max(0, preposition) + 1;
  const seen = namesOf([...game.inventory, ...itemsSeenHere(game), ...scenerySeenHere(game)]);
  return namesStarting(words.slice(nameStart).join(' '), seen).map(
    (name) => `${words.slice(0, nameStart).join(' ')} ${name}`,
  );
}

/** Tab completion: the lines that `line` could become, using only what the player has seen. */
export function completions(game: Game, line: string): string[] {
  if (runningPuzzle(game)) return [];
  const parsed = parseLine(line);
  const known = parsed?.command.object?.known;
  if (parsed && known && (parsed.object !== '' || line.endsWith(' ')))
    return namesStarting(parsed.object, known(game)).map((name) => `${parsed.name} ${name}`);
  if (!parsed && /\S /.test(line)) return completeSentence(game, line);
  const { exits } = game.rooms[game.here]!;
  const missingExits = new Set<string>(storyDirections.filter((way) => exits[way] === undefined));
  return gameCommands.flatMap(({ names, object }) => {
    // Offer one full name for each command: "north" and not "n", "inventory" and not "/inventory".
    const name =
      names.findLast((candidate) => directionNamed(candidate)) ??
      names.find((candidate) => /^\w{2,}$/.test(candidate) && candidate.startsWith(fold(line)));
    if (!name?.startsWith(fold(line)) || missingExits.has(name)) return [];
    return name + (object?.near ? ' ' : '');
  });
}
