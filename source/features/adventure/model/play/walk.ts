import { refuse, say, type Step } from '@/core/state/reducer';
import { didYouMean } from '@/core/text/nearest';
import { fold, quote } from '@/core/text/text';
import { type Direction, directionNamed, isVertical } from '@/text-game/model/directions';
import {
  addToPlot,
  hasEnded,
  hereLabel,
  placeOf,
  roomsFound,
  runningPuzzle,
  type Game,
} from '../game';
import { exitsWith, closedLocks } from '../story/settle';
import { exitsOf, roomLabel, routesFrom, wayTo, type MapExit } from '../world';
import { enter } from './enter';
import { interceptedExits, ruleFor, runRule } from './rules';

export const howToMove = 'To move, type one of the exits, such as n or up.';

/** Takes an exit. The caller has already checked that no rule intercepts the move. */
export function walk(game: Game, direction: Direction): Step<Game> {
  const room = game.rooms[game.here]!.exits[direction];
  const way = isVertical(direction) ? `way ${direction} from here` : `exit to the ${direction}`;
  if (room === undefined) return refuse(game, `There is no ${way}.`);
  const { locks } = game.story;
  const onExit = locks.filter((lock) => lock.room === game.here && lock.direction === direction);
  const [lock] = closedLocks(game, onExit);
  if (!lock) return enter(game, room);
  const state = addToPlot(game, 'locksMet', locks.indexOf(lock));
  return { state, messages: [say(lock.text, 'bad')] };
}

/**
 * Steps back from a puzzle, but only by an exit that a player who is out of attempts could take.
 * This keeps `/leave` from being a way around a lock or a rule.
 */
export function leavePuzzle(game: Game): Step<Game> {
  const isClosed = exitsWith(closedLocks(game, game.story.locks));
  const back = exitsOf(game.rooms, game.here).find(({ from, direction, to }) => {
    if (to === from || isClosed(from, direction) || ruleFor(game, direction)) return false;
    // An older save does not say where the player came from.
    return game.cameFrom === undefined ? placeOf(game, to).visited : to === game.cameFrom;
  });
  return back ? walk(game, back.direction) : refuse(game, 'There is no way back from here.');
}

const roomsKnown = (game: Game): number[] =>
  game.isDraft ? [...game.rooms.keys()] : roomsFound(game);

export const namesOfRoomsKnown = (game: Game): string[] =>
  roomsKnown(game).map((room) => roomLabel(game.rooms, room));

/**
 * The shortest open way through visited rooms to the nearest other room that is wanted. It uses an
 * exit that a rule would intercept only if there is no other way.
 */
function knownWay(game: Game, isWanted: (room: number) => boolean): Direction[] | undefined {
  const isClosed = exitsWith(closedLocks(game, game.story.locks));
  const isIntercepted = interceptedExits(game);
  const isOpen = ({ from, direction, to }: MapExit): boolean =>
    placeOf(game, to).visited && !isClosed(from, direction);
  const isClear = (exit: MapExit): boolean => isOpen(exit) && !isIntercepted(exit);
  for (const canUse of [isClear, isOpen]) {
    const cameBy = routesFrom(game.here, (room) => exitsOf(game.rooms, room), canUse);
    const goal = [...cameBy.keys()].find((room) => room !== game.here && isWanted(room));
    if (goal !== undefined) return wayTo(goal, game.here, cameBy);
  }
  return undefined;
}

/** Walks a way, but stops where a rule fires, a puzzle starts, an item appears or the game ends. */
function follow(game: Game, way: readonly Direction[]): Step<Game> {
  let step: Step<Game> = { state: game };
  const passed: string[] = [];
  for (const direction of way) {
    const before = step.state;
    const rule = ruleFor(before, direction);
    step = rule ? runRule(before, rule) : walk(before, direction);
    const { state } = step;
    const hasFoundItem = placeOf(state).explored && state.plot.revealed !== before.plot.revealed;
    const isLast = passed.length === way.length - 1;
    if (isLast || rule || runningPuzzle(state) || hasEnded(state) || hasFoundItem) break;
    passed.push(hereLabel(state));
  }
  const cause = runningPuzzle(step.state) ? 'A puzzle' : 'Something';
  const notes = [
    ...(passed.length > 0 ? [`You pass through ${passed.join(', ')}.`] : []),
    ...(passed.length < way.length - 1 ? [`${cause} stops you on the way.`] : []),
  ].map((note) => say(note, 'note'));
  return { ...step, messages: [...notes, ...(step.messages ?? [])] };
}

function goWhere(game: Game, typed: string, isWanted: (room: number) => boolean): Step<Game> {
  const way = knownWay(game, isWanted);
  const walked = way && follow(game, way);
  // If an author's walk is stopped on the way, it is discarded, and the author jumps there instead.
  if (walked && (!game.isDraft || isWanted(walked.state.here))) return walked;
  if (!walked && isWanted(game.here)) return refuse(game, 'You are already there.');
  const goal = roomsKnown(game).find(isWanted);
  if (goal === undefined) {
    const hint = didYouMean(typed, namesOfRoomsKnown(game));
    const problem = game.isDraft ? 'There is no room' : 'You have not been to';
    return refuse(game, `${problem} ${quote(typed)}.${hint || ` ${howToMove}`}`);
  }
  if (!game.isDraft) return refuse(game, 'You know no way there from here.');
  // An author may jump to any room. A player could not, so `script` can no longer record the game.
  return enter({ ...game, script: undefined }, goal);
}

/** `typed` is the name of a room, or else a direction. */
export function go(game: Game, typed: string): Step<Game> {
  const wanted = fold(typed);
  const isWanted = (room: number): boolean =>
    [game.rooms[room]!.name, roomLabel(game.rooms, room)].some((name) => fold(name) === wanted);
  const direction = directionNamed(wanted);
  return direction && !roomsKnown(game).some(isWanted)
    ? walk(game, direction)
    : goWhere(game, typed, isWanted);
}

/** The names without numbers. If rooms share a name, `go` leads to the nearest of them. */
export const plainNamesOfRoomsKnown = (game: Game): string[] =>
  roomsKnown(game).map((room) => game.rooms[room]!.name);

export const goToRoom = (game: Game, goal: number): Step<Game> =>
  goWhere(game, roomLabel(game.rooms, goal), (room) => room === goal);
