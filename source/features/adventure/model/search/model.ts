// The game as the search sees it. No condition asks for a fact to be false, so, dropping aside,
// a player only ever gains facts, and more of them never hurt. All that can go wrong is to walk
// where there is no way back.
import { type Direction, directions } from '@/text-game/model/directions';
import { type Condition, type Fact, startOf, useOf } from '../story/story';
import type { World } from '../world';
import { strongComponents } from './components';

/** The lowest two bits: that the game has ended, and one that is never true. */
export const ended = 1n;
const never = 2n;

/** A way to gain a fact, as in a STRIPS planner. Without a room, it can be applied anywhere. */
export type Operator = {
  /** The story itself does `reveal` and `end`, as soon as it can. */
  readonly verb: 'pickup' | 'use' | 'solve' | 'reveal' | 'end';
  readonly subject: string;
  readonly room: number | undefined;
  readonly needs: Facts;
  readonly gives: Facts;
};

export type Model = {
  readonly start: number;
  readonly carried: Facts;
  /** By room. */
  readonly exits: readonly (readonly Exit[])[];
  readonly zoneOf: readonly Zone[];
  readonly operators: readonly Operator[];
  /** The bit of each puzzle that a condition names. `withPuzzles` adds their operators. */
  readonly puzzles: ReadonlyMap<string, Facts>;
  /** A bit as a condition would put it. */
  readonly factOf: (bit: Facts) => string | undefined;
};

/** A set of facts must stay small, since the search keeps a great many. */
export const mostFacts = 4000;

/** Undefined if the story depends on more facts than the search can hold. */
export function modelOf({ rooms, items, puzzles, story }: World): Model | undefined {
  const bits = new Map<string, Facts>();
  function bitFor(kind: Fact['kind'] | 'shown', subject: string): Facts {
    const key = `${kind} ${subject}`;
    if (!bits.has(key) && bits.size <= mostFacts) bits.set(key, 4n << BigInt(bits.size));
    return bits.get(key) ?? never;
  }
  /** `room` is where the condition is tested, if that is known beforehand. */
  function compile(condition: Condition, room?: number): Pick<Operator, 'room' | 'needs'> {
    let needs = 0n;
    for (const { kind, subject } of condition) {
      if (kind !== 'in') needs |= bitFor(kind, subject);
      else if ((room ??= subject) !== subject) needs |= never;
    }
    return { room, needs };
  }

  const locks = new Map<string, Facts>();
  for (const { room, direction, condition } of story.locks) {
    locks.set(
      direction + room,
      (locks.get(direction + room) ?? 0n) | compile(condition, room).needs,
    );
  }
  const operators = story.endings.map(({ condition }, index): Operator => ({
    verb: 'end',
    subject: String(index),
    ...compile(condition),
    gives: ended,
  }));
  const hidden = new Map(story.hidden.map(({ item, condition }) => [item, condition]));
  const homes = new Map(items.map(({ name, room }) => [name, room]));
  const carried = new Set(story.carried);
  const uses = story.rules.flatMap((rule) => useOf(rule) ?? []);
  const usedIn = new Map(uses.map(({ item }): [string, number[]] => [item, []]));
  for (const { item, room } of uses) usedIn.get(item)!.push(room);
  // The map of bits grows as it is walked, since a fact that matters may depend on others.
  for (const [key, gives] of bits) {
    const subject = key.slice(key.indexOf(' ') + 1);
    if (key.startsWith('used ')) {
      for (const room of usedIn.get(subject) ?? []) {
        operators.push({ verb: 'use', subject, room, needs: bitFor('has', subject), gives });
      }
    } else if (key.startsWith('has ') && !carried.has(subject)) {
      const needs = hidden.has(subject) ? bitFor('shown', subject) : 0n;
      operators.push({ verb: 'pickup', subject, room: homes.get(subject), needs, gives });
    } else if (key.startsWith('shown ')) {
      operators.push({ verb: 'reveal', subject, ...compile(hidden.get(subject)!), gives });
    }
  }
  if (bits.size > mostFacts) return undefined;

  const exits = rooms.map((room, from) =>
    directions.flatMap((direction): Exit[] => {
      const to = room.exits[direction];
      return to === undefined
        ? []
        : [{ from, direction, to, needs: locks.get(direction + from) ?? 0n }];
    }),
  );
  return {
    start: startOf(story),
    carried: story.carried.reduce((all, item) => all | (bits.get(`has ${item}`) ?? 0n), 0n),
    exits,
    zoneOf: zonesOf(exits),
    operators,
    factOf: (bit) => [...bits].find(([, other]) => other === bit)?.[0],
    puzzles: new Map(
      puzzles.flatMap(({ name }) =>
        bits.has(`solved ${name}`) ? [[name, bitFor('solved', name)]] : [],
      ),
    ),
  };
}

/** The model with puzzles in these rooms. One without a room can be solved anywhere. */
export function withPuzzles(
  model: Model,
  places: Iterable<{ puzzle: string; room: number | undefined }>,
): Model {
  const solving = [...places].flatMap(({ puzzle, room }): Operator[] => {
    const gives = model.puzzles.get(puzzle);
    return gives ? [{ verb: 'solve', subject: puzzle, room, needs: 0n, gives }] : [];
  });
  return { ...model, operators: [...model.operators, ...solving] };
}

/** A set of facts, one to a bit. Only those that some condition depends on have one. */
export type Facts = bigint;

export const covers = (facts: Facts, needs: Facts): boolean => (facts & needs) === needs;

export type Exit = {
  readonly from: number;
  readonly direction: Direction;
  readonly to: number;
  readonly needs: Facts;
};

/** Rooms among which a player can always walk freely, and so one place to the search. */
export type Zone = {
  /** The exits that leave it, or that are locked. */
  readonly out: Exit[];
  readonly into: Exit[];
  /** Whether each of its rooms can be entered again without passing any of those. */
  isLoop: boolean;
  /** Zones share this if they would be one with every lock open. */
  readonly block: number;
};

/** The zone of each room, given the exits of each. */
function zonesOf(exits: readonly Exit[][]): Zone[] {
  const groups = strongComponents(
    exits.map((ways) => ways.filter(({ needs }) => needs === 0n).map(({ to }) => to)),
  );
  const blocks = strongComponents(exits.map((ways) => ways.map(({ to }) => to)));
  const zones: Zone[] = [];
  const zoneOf = groups.map(
    (group, room) => (zones[group] ??= { out: [], into: [], isLoop: false, block: blocks[room]! }),
  );
  for (const exit of exits.flat()) {
    const [from, to] = [zoneOf[exit.from]!, zoneOf[exit.to]!];
    if (from === to && exit.needs === 0n) {
      from.isLoop = true;
    } else {
      from.out.push(exit);
      to.into.push(exit);
    }
  }
  return zoneOf;
}
