import type { Direction } from '../automap/chart';
import { refuse, type Step } from '../core/state/reducer';
import { say } from '../core/state/message';
import { didYouMean } from '../core/text/nearest';
import { withEntry } from '../core/state/table';
import { fold, quote } from '../core/text/text';
import { describeRoom } from './describe';
import { changePlace, type Game, placeOf, roomsFound, runningPuzzle } from './game';
import { routesFrom } from './world';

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
  const state = changePlace(
    { ...game, ...discovery, here: room },
    { visited: true, puzzle: started },
  );
  return { state, says: describeRoom(state, visited) };
}

export function walk(game: Game, direction: Direction): Step<Game> {
  const room = game.rooms[game.here]!.exits[direction];
  return room === undefined
    ? refuse(game, `There is no exit to the ${direction}.`)
    : enter(game, room);
}

export const namesOfRoomsFound = (game: Game): string[] =>
  roomsFound(game).map((room) => game.rooms[room]!.name);

/** Walks the shortest way through visited rooms, and stops where a puzzle starts. */
function walkTo(game: Game, typed: string, isWanted: (room: number) => boolean): Step<Game> {
  const cameFrom = routesFrom(game.rooms, game.here, (room) => placeOf(game, room).visited);
  const goal = [...cameFrom.keys()].find((room) => room !== game.here && isWanted(room));
  if (goal === undefined) {
    if (isWanted(game.here)) return refuse(game, 'You are already there.');
    if (roomsFound(game).some(isWanted)) return refuse(game, 'You know no way there from here.');
    const hint = didYouMean(typed, namesOfRoomsFound(game));
    return refuse(game, `You have not been to ${quote(typed)}.${hint}`);
  }

  const way: number[] = [];
  for (let room = goal; room !== game.here; room = cameFrom.get(room)!) way.push(room);
  let step: Step<Game> = { state: game };
  const passed: string[] = [];
  for (const room of way.reverse()) {
    step = enter(step.state, room);
    if (room === goal || runningPuzzle(step.state)) break;
    passed.push(game.rooms[room]!.name);
  }
  const notes = [
    ...(passed.length > 0 ? [`You pass through ${passed.join(', ')}.`] : []),
    ...(step.state.here === goal ? [] : ['A puzzle stops you on the way.']),
  ];
  return { ...step, says: [...notes.map((note) => say(note, 'note')), ...(step.says ?? [])] };
}

export function goTo(game: Game, typed: string): Step<Game> {
  const wanted = fold(typed);
  return walkTo(game, typed, (room) => fold(game.rooms[room]!.name) === wanted);
}

export const goToRoom = (game: Game, goal: number): Step<Game> =>
  walkTo(game, game.rooms[goal]!.name, (room) => room === goal);
