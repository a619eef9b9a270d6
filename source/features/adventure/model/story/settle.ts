// Tests the story's conditions against a game: descriptions, locks, hidden items and endings.
import { say, type Step } from '@/core/state/reducer';
import type { Direction } from '@/text-game/model/directions';
import { conditionTester } from '../conditions';
import { changePlace, changePlot, type Game, namesOf } from '../game';
import { normalise } from '../language/names';
import { itemsIn } from '../sight';
import type { Lock } from './story';

/** The text of the first `describe` record that now holds for a room or a thing. */
export function describedAs(game: Game, subject: number | string): readonly string[] | undefined {
  const holds = conditionTester(game);
  const key = (named: number | string): number | string =>
    typeof named === 'number' ? named : normalise(named);
  const wanted = key(subject);
  return game.story.descriptions.find(
    (description) => key(description.subject) === wanted && holds(description.condition),
  )?.paragraphs;
}

/** The locks that are closed. Each is tested as if the player stood in the lock's room. */
export function closedLocks(game: Game, locks: readonly Lock[]): Lock[] {
  const holds = conditionTester(game);
  return locks.filter(({ condition, room }) => !holds(condition, room));
}

/** Returns a test of whether an exit has one of these locks. */
export function exitsWith(locks: readonly Lock[]): (room: number, direction: Direction) => boolean {
  const exits = new Set(locks.map(({ room, direction }) => direction + room));
  return (room, direction) => exits.size > 0 && exits.has(direction + room);
}

/** The locks that the player has tried and that are still closed. The map marks these. */
export function locksInTheWay(game: Game): Lock[] {
  const met = game.plot.locksMet.map((index) => game.story.locks[index]!);
  return closedLocks(game, met);
}

/** Applies the story after a move: hidden items are revealed, and the game may end. */
export function settle(step: Step<Game>): Step<Game> {
  const { story, plot } = step.state;
  const holds = conditionTester(step.state);
  const known = new Set(plot.revealed);
  const revealed = story.hidden
    .filter(({ item, condition }) => !known.has(item) && holds(condition))
    .map(({ item }) => item);
  const ending = story.endings.findIndex(({ condition }) => holds(condition));
  if (revealed.length === 0 && ending < 0) return step;

  const state = changePlot(step.state, {
    revealed: [...plot.revealed, ...revealed],
    ending: ending < 0 ? undefined : ending,
  });
  const items = itemsIn(state);
  if (ending >= 0 || items.length === itemsIn(step.state).length) return { ...step, state };
  return {
    ...step,
    state: changePlace(state, { explored: true }),
    messages: [...(step.messages ?? []), say(`You find: ${namesOf(items).join(', ')}.`, 'good')],
  };
}
