import { say } from '@/core/state/message';
import { refuse, type Step } from '@/core/state/reducer';
import type { Direction } from '@/text-game/model/automap/chart';
import { changePlace, changePlot, type Game, placeOf } from '../game';
import { withEntry } from '../paged-array';
import { settle } from '../story/settle';
import { shutAmong } from '../story/standing';
import { describePlace, describePuzzle } from './describe';

/** Entering starts the room's puzzle, with all of its attempts, unless it is solved. */
export function enter(game: Game, room: number): Step<Game> {
  const { visited, puzzle } = placeOf(game, room);
  const started =
    puzzle && puzzle.status !== 'solved'
      ? { ...puzzle, status: 'met' as const, attemptsLeft: puzzle.attempts }
      : puzzle;
  const discovery = visited
    ? {}
    : { found: withEntry(game.found, game.roomsSeen, room), roomsSeen: game.roomsSeen + 1 };
  const inside = changePlace(
    { ...game, ...discovery, here: room },
    { visited: true, puzzle: started },
  );
  const { state, says = [] } = settle({ state: inside, says: describePlace(inside, visited) });
  return { state, says: [...says, ...describePuzzle(state)] };
}

export function walk(game: Game, direction: Direction): Step<Game> {
  const room = game.rooms[game.here]!.exits[direction];
  if (room === undefined) return refuse(game, `There is no exit to the ${direction}.`);
  const { locks } = game.story;
  const onExit = locks.filter((lock) => lock.room === game.here && lock.direction === direction);
  const [lock] = shutAmong(game, onExit);
  if (!lock) return enter(game, room);
  const { locksMet } = game.plot;
  const index = locks.indexOf(lock);
  return {
    state: locksMet.includes(index) ? game : changePlot(game, { locksMet: [...locksMet, index] }),
    says: [say(lock.text, 'bad')],
  };
}
