import type { Step } from '@/core/state/reducer';
import { changePlace, type Game, placeOf } from '../game';
import { withEntry } from '../paged-array';
import { settle } from '../story/settle';
import { describePlace, describePuzzle } from './describe';

/** Puts the player in a room. If it has an unsolved puzzle, that starts with all of its attempts. */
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
    { ...game, ...discovery, here: room, cameFrom: room === game.here ? game.cameFrom : game.here },
    { visited: true, puzzle: started },
  );
  const description = describePlace(inside, visited);
  const { state, messages = [] } = settle({ state: inside, messages: description });
  return { state, messages: [...messages, ...describePuzzle(state)] };
}
