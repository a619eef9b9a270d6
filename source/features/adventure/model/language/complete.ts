import { fold } from '@/core/text/text';
import { type Game, runningPuzzle } from '../game';
import { gameCommands, parseLine } from '../play/commands';

/** The whole lines that a half-typed one could become, from what the player has seen. */
export function completions(game: Game, line: string): string[] {
  if (runningPuzzle(game)) return [];
  const parsed = parseLine(line);
  const object = parsed?.command.object?.known;
  if (parsed && object && (parsed.object !== '' || line.endsWith(' '))) {
    const typed = fold(parsed.object);
    const known = [...new Set(object(game))];
    const starting = known.filter((name) => fold(name).startsWith(typed));
    const matches =
      starting.length > 0 ? starting : known.filter((name) => fold(name).includes(` ${typed}`));
    return matches.map((name) => `${parsed.name} ${name}`);
  }
  return gameCommands.flatMap(({ names, object: takes }) => {
    const name = names.find(
      (candidate) => /^\w{2,}$/.test(candidate) && candidate.startsWith(fold(line)),
    );
    return name === undefined ? [] : name + (takes?.near ? ' ' : '');
  });
}
