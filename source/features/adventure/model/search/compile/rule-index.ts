import { roomsTestedBy } from '../../conditions';
import { namesOf } from '../../game';
import { phrasesOf } from '../../play/rules';
import {
  destinationOf,
  isCatchAll,
  type Phrase,
  type PhraseRoom,
  roomsForPhrase,
  type Rule,
} from '../../story/story';
import type { TrackedFact } from './fact-table';

/** Looks up a story's rules without scanning all of them, because there may be 100,000. */
export type RuleIndex = {
  /** The rules with a `go` effect. */
  readonly thatMove: readonly Rule[];
  readonly thatChange: (fact: TrackedFact) => readonly Rule[];
  /** Whether some rule removes an item or leaves it somewhere. */
  readonly isTakenAway: (item: string) => boolean;
  /** The rooms in which a `leave` effect may put an item. */
  readonly roomsLeftIn: (item: string) => PhraseRoom[];
  /** The rules that a command could fire in a room. If `rule` is given, only the earlier ones. */
  readonly forCommand: (command: string, room: number | undefined, rule?: Rule) => readonly Rule[];
  /** The same for the catch-alls. */
  readonly catchAlls: (room: number | undefined, rule?: Rule) => readonly Rule[];
  /** The things that share a phrase with an item, as in `give [Bone] to [Dog]`, and the item too. */
  readonly pairedWith: (item: string) => string[];
  /** The rooms in which the rules for an item may behave differently from other rooms. */
  readonly roomsNamedWith: (item: string) => number[];
};

const factChangedBy = {
  set: 'flag',
  clear: 'flag',
  use: 'used',
  gain: 'has',
  leave: 'has',
  remove: 'has',
};

/** A catch-all is indexed under this phrase, which no other rule can have. */
const anyCommand: Phrase = { command: '*', words: [], things: [] };

const triggersOf = (rule: Rule): readonly Phrase[] =>
  isCatchAll(rule) ? [anyCommand] : rule.phrases;

function roomsLeftBy(rule: Rule, item: string): PhraseRoom[] {
  const { condition, effects } = rule;
  return effects.flatMap(({ kind, subject }, index) => {
    if (kind !== 'leave' || subject !== item) return [];
    const destination = destinationOf(effects.slice(0, index));
    return destination ?? triggersOf(rule).flatMap((phrase) => roomsForPhrase(phrase, condition));
  });
}

export function indexRules(rules: readonly Rule[]): RuleIndex {
  const order = new Map(rules.map((rule, index) => [rule, index]));
  const lists = new Map<string, Rule[]>();
  const get = (key: string): readonly Rule[] => lists.get(key) ?? [];
  for (const rule of rules) {
    const add = (key: string): unknown => lists.get(key)?.push(rule) ?? lists.set(key, [rule]);
    for (const { kind, subject } of rule.effects) {
      add(kind === 'go' ? 'go' : `${factChangedBy[kind]} ${subject}`);
      if (kind === 'remove' || kind === 'leave') add(`away ${subject}`);
    }
    for (const phrase of triggersOf(rule)) {
      const { command, things } = phrase;
      add(`command ${command}`);
      for (const room of roomsForPhrase(phrase, rule.condition)) add(`in ${room} ${command}`);
      for (const { name } of things) add(`thing ${name}`);
    }
  }

  function forCommand(command: string, room: number | undefined, rule?: Rule): readonly Rule[] {
    const found =
      room === undefined
        ? get(`command ${command}`)
        : [...get(`in ${room} ${command}`), ...get(`in any ${command}`)];
    return rule ? found.filter((other) => order.get(other)! < order.get(rule)!) : found;
  }

  return {
    thatMove: get('go'),
    thatChange: ({ kind, subject }) => get(`${kind} ${subject}`),
    isTakenAway: (item) => lists.has(`away ${item}`),
    roomsLeftIn: (item) => get(`away ${item}`).flatMap((rule) => roomsLeftBy(rule, item)),
    forCommand,
    catchAlls: (room, rule) => forCommand(anyCommand.command, room, rule),
    pairedWith: (item) =>
      phrasesOf(get(`thing ${item}`))
        .map(({ things }) => namesOf(things))
        .filter((names) => names.length > 1 && names.includes(item))
        .flat(),
    roomsNamedWith: (item) =>
      get(`thing ${item}`).flatMap((rule) => [
        ...roomsTestedBy([rule]),
        ...rule.phrases.flatMap(({ things }) => things.flatMap(({ rooms }) => rooms)),
      ]),
  };
}
