import { roomsForPhrase, type Rule } from '../../story/story';
import type { TrackedFact } from './fact-table';

/** The questions that the search asks of a story's rules, each answered without reading them all. */
export type RuleIndex = {
  readonly thatMove: readonly Rule[];
  readonly thatChange: (fact: TrackedFact) => readonly Rule[];
  readonly isRemoved: (item: string) => boolean;
  /** The rules for a command that could hold in a room, and that stand before `rule`. */
  readonly rivalsOf: (command: string, room: number | undefined, rule?: Rule) => readonly Rule[];
  /** The things of every phrase that names an item together with another thing. */
  readonly pairedWith: (item: string) => Set<string>;
  /** The rooms in which the rules for an item may not do what they do elsewhere. */
  readonly roomsNamedWith: (item: string) => Set<number>;
};

const factChangedBy = { set: 'flag', clear: 'flag', use: 'used', gain: 'has', remove: 'has' };

export function indexRules(rules: readonly Rule[]): RuleIndex {
  const order = new Map(rules.map((rule, index) => [rule, index]));
  const lists = new Map<string, Rule[]>();
  const under = (key: string): readonly Rule[] => lists.get(key) ?? [];
  const removed = new Set<string>();
  for (const rule of rules) {
    const file = (key: string): unknown => lists.get(key)?.push(rule) ?? lists.set(key, [rule]);
    for (const { kind, subject } of rule.effects) {
      file(kind === 'go' ? 'go' : `${factChangedBy[kind]} ${subject}`);
      if (kind === 'remove') removed.add(subject);
    }
    for (const phrase of rule.phrases) {
      const { command, things } = phrase;
      file(`command ${command}`);
      for (const room of roomsForPhrase(phrase, rule.condition)) file(`in ${room} ${command}`);
      for (const { name } of things) file(`thing ${name}`);
    }
  }

  return {
    thatMove: under('go'),
    thatChange: ({ kind, subject }) => under(`${kind} ${subject}`),
    isRemoved: (item) => removed.has(item),
    rivalsOf(command, room, rule) {
      const fitting =
        room === undefined
          ? under(`command ${command}`)
          : [...under(`in ${room} ${command}`), ...under(`in any ${command}`)];
      return rule ? fitting.filter((other) => order.get(other)! < order.get(rule)!) : fitting;
    },
    pairedWith: (item) =>
      new Set(
        under(`thing ${item}`)
          .flatMap(({ phrases }) => phrases.map(({ things }) => things.map(({ name }) => name)))
          .filter((names) => names.length > 1 && names.includes(item))
          .flat(),
      ),
    roomsNamedWith: (item) =>
      new Set(
        under(`thing ${item}`).flatMap(({ condition, phrases }) => [
          ...condition.flatMap((fact) => (fact.kind === 'in' ? fact.subject : [])),
          ...phrases.flatMap(({ things }) => things.flatMap(({ rooms }) => rooms)),
        ]),
      ),
  };
}
