import { say, type Step } from '@/core/state/reducer';
import type { Direction } from '@/text-game/model/directions';
import { changePlace, changePlot, type Game, itemsIn, namesOf } from '../game';
import { loosely } from '../language/names';
import { type FactLookup, holds, type Lock } from './story';

/** Most conditions ask about one kind of fact, so each set is built only when first asked. */
function gatheredWhenAsked(gather: () => readonly unknown[]): FactLookup['has'] {
  let all: Set<unknown> | undefined;
  return { has: (subject) => (all ??= new Set(gather())).has(subject) };
}

export const solvedPuzzles = ({ places }: Game): string[] =>
  places.flat().flatMap(({ puzzle }) => (puzzle?.status === 'solved' ? puzzle.name : []));

export function factLookupOf(game: Game): FactLookup {
  return {
    has: gatheredWhenAsked(() => game.inventory.map(({ name }) => name)),
    used: gatheredWhenAsked(() => game.plot.used),
    solved: gatheredWhenAsked(() => solvedPuzzles(game)),
    flag: gatheredWhenAsked(() => game.plot.flags),
    in: new Set<unknown>([game.here]),
  };
}

/** What the story now says of a room or of a thing, in place of its own text. */
export function describedAs(game: Game, subject: number | string): readonly string[] | undefined {
  const known = factLookupOf(game);
  const key = (named: number | string): number | string =>
    typeof named === 'number' ? named : loosely(named);
  const wanted = key(subject);
  return game.story.descriptions.find(
    (told) => key(told.subject) === wanted && holds(told.condition, known),
  )?.paragraphs;
}

/** The locks that are shut. Each condition is tested as if the player stood in the lock's room. */
export function shutAmong(game: Game, locks: readonly Lock[]): Lock[] {
  const known = factLookupOf(game);
  return locks.filter(
    ({ condition, room }) => !holds(condition, { ...known, in: new Set<unknown>([room]) }),
  );
}

export function exitsOf(locks: readonly Lock[]): (room: number, direction: Direction) => boolean {
  const exits = new Set(locks.map(({ room, direction }) => direction + room));
  return (room, direction) => exits.size > 0 && exits.has(direction + room);
}

/** The locks that the player has met and that are still shut, as the map marks them. */
export function locksInTheWay(game: Game): Lock[] {
  const met = game.plot.locksMet.map((index) => game.story.locks[index]!);
  return shutAmong(game, met);
}

/** Applies the story after a move: hidden items are revealed, and the game may end. */
export function settle(step: Step<Game>): Step<Game> {
  const { story, plot } = step.state;
  const lookup = factLookupOf(step.state);
  const known = new Set(plot.revealed);
  const revealed = story.hidden
    .filter(({ item, condition }) => !known.has(item) && holds(condition, lookup))
    .map(({ item }) => item);
  const ending = story.endings.findIndex(({ condition }) => holds(condition, lookup));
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
    says: [...(step.says ?? []), say(`You find: ${namesOf(items).join(', ')}.`, 'good')],
  };
}
