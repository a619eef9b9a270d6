import { type Direction, directions, mapFileDirections } from '@/text-game/model/directions';
import type { Story } from '../story/story';
import type { Search } from './budget';
import { FactTable } from './compile/fact-table';
import { operatorsOf } from './compile/operators';
import { type Exit, type Zone, zonesOf } from './compile/zones';
import { type Facts, factsAfter, type Operator, surelyHolds } from './facts';
import type { Situation } from './situation';

export type SearchPosition = {
  readonly room: number;
  readonly facts: Facts;
  /** The player has just come in, and so may answer the room's puzzle. */
  readonly hasEntered: boolean;
};

/** The game as the search sees it, which is only as much as can decide an ending. */
export type Model = {
  readonly start: SearchPosition;
  /** By room. */
  readonly exits: readonly (readonly Exit[])[];
  readonly zoneOf: readonly Zone[];
  /** The facts that some lock asks for. */
  readonly keys: Facts;
  readonly operators: readonly Operator[];
  /** Those of the operators that the story applies by itself. */
  readonly reveals: readonly Operator[];
  readonly endings: readonly Operator[];
  readonly table: FactTable;
};

/** The items that a `not has` names, where it decides more than a description. */
export function droppableIn({ locks, hidden, endings, rules }: Story): Set<string> {
  const items = new Set<string>();
  for (const { condition } of [...locks, ...hidden, ...endings, ...rules]) {
    for (const fact of condition)
      if (fact.kind === 'has' && fact.isNegated) items.add(fact.subject);
  }
  return items;
}

/** The rooms in which one ending may cut off the way to another. */
const roomsOfEndings = ({ endings }: Story): Set<number> =>
  new Set(
    (endings.length > 1 ? endings : []).flatMap(({ condition }) =>
      condition.flatMap((fact) => (fact.kind === 'in' ? fact.subject : [])),
    ),
  );

function exitsIn({ rooms, story }: Situation, table: FactTable): Exit[][] {
  const locks = new Map<number, Partial<Record<Direction, Facts>>>();
  for (const { room, direction, condition } of story.locks) {
    const { needs } = table.compile(condition, room, locks.get(room)?.[direction]);
    locks.set(room, { ...locks.get(room), [direction]: needs });
  }
  const walked = story.exits.length > 0 ? directions : mapFileDirections;
  return rooms.map(({ exits }, from) => {
    const ways: Exit[] = [];
    for (const direction of walked) {
      const to = exits[direction];
      if (to === undefined) continue;
      ways.push({ from, direction, to, needs: locks.get(from)?.[direction] ?? 0n });
    }
    return ways;
  });
}

/** The facts once the story has revealed all that it would to a player in this room. */
export const settled = ({ reveals }: Pick<Model, 'reveals'>, room: number, facts: Facts): Facts =>
  reveals.reduce(
    (all, reveal) => (surelyHolds(reveal, room, all) ? factsAfter(reveal, all) : all),
    facts,
  );

/** Undefined if the story is more than the search can hold. */
export function* modelOf(
  situation: Situation,
  droppable = droppableIn(situation.story),
): Search<Model | undefined> {
  yield 0;
  const table = new FactTable();
  const exits = exitsIn(situation, table);
  yield 0;
  const zoneOf = yield* zonesOf(exits, roomsOfEndings(situation.story));
  yield 0;
  const zones = new Set(zoneOf);
  const operators = yield* operatorsOf(situation, table, zones, droppable);
  if (!operators) return undefined;
  const reveals = operators.filter(({ verb }) => verb === 'reveal');
  const endings = operators.filter(({ verb }) => verb === 'end');
  const facts = settled({ reveals }, situation.here, table.factsIn(situation));
  const start = { room: situation.here, facts, hasEntered: true };
  const keys = [...zones].flatMap(({ out }) => out).reduce((all, { needs }) => all | needs, 0n);
  return { start, exits, zoneOf, keys, operators, reveals, endings, table };
}
