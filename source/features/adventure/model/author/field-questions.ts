// How the form asks for each type of field that a record's sentence can contain.
import { fold } from '@/core/text/text';
import { storyDirections } from '@/text-game/model/directions';
import { isInteger } from '../files/fields';
import { asUse, flagsOf } from '../story/story';
import { type Draft, partOf, sentenceOf, slotsOf, valueOf } from './drafts';
import {
  askDirection,
  askEntity,
  askName,
  askText,
  askUntilValid,
  choose,
  type EditContext,
  type Form,
  parseText,
  Refusal,
} from './forms';
import { roomNamed, roomReference } from './names';

type Request = EditContext & {
  readonly draft: Draft;
  /** The question: the record's sentence so far, and the tip for the field. */
  readonly text: string;
  /** The answer, if it was typed after the command's name. */
  readonly typed: string;
  readonly current: string | undefined;
  readonly isOptional: boolean;
};

/** How a record of this kind refers to a room. Only the story file may use the room's name. */
export function roomValue({ world, here }: EditContext, kind: string, index = here): string {
  const room = world.rooms[index]!;
  if (partOf(kind) !== 'story') return String(room.number);
  return roomReference(world, room, kind === 'describe');
}

/** Offers a menu of the entities that have one of these kinds of record. */
const askOneOf = (...kinds: string[]) =>
  function* (request: Request): Form<string> {
    const { noun, name, room } = yield* askEntity(request, request.text, request.typed, kinds);
    return noun === 'room' ? roomValue(request, request.draft.kind, room) : name.text;
  };

const askProse = ({ text, current, typed }: Request): Form<string> => askText(text, current, typed);

/** Scenery may share its name with scenery in another room. An item can be carried anywhere. */
const askNewName = (request: Request): Form<string> =>
  askName(request, request.text, request.typed, ({ noun, record, room }) => {
    const { kind } = request.draft;
    if (kind === 'puzzle') return noun === 'puzzle';
    return noun === 'thing' && (kind === 'item' || record.kind === 'item' || room === request.here);
  });

function parseAttempts(text: string): string {
  if (isInteger(text) && Number(text) > 0) return text;
  throw new Refusal('Type a whole number, 1 or more.');
}

/**
 * Asks for phrases, and puts brackets around the names of items, of this room's scenery, and of
 * scenery that had brackets before this edit. If the author types any brackets, none are added.
 */
function* askPhrases(request: Request): Form<string> {
  const phrases = yield* askProse(request);
  const wasNamed = (name: string): boolean =>
    fold(request.current ?? '').includes(`[${fold(name)}]`);
  const names = request.world.entities
    .filter(({ record: { kind }, room, name }) =>
      kind === 'scenery' ? room === request.here || wasNamed(name.text) : kind === 'item',
    )
    .map(({ name }) => name.text)
    .filter((name) => fold(phrases).includes(fold(name)))
    .sort((a, b) => b.length - a.length);
  if (names.length === 0 || phrases.includes('[')) return phrases;
  const anyName = names.map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')).join('|');
  // The first word of a phrase is its verb, even if a thing has the same name.
  const pattern = new RegExp(`(?<=[^|\\s] +)(?:the +)?(${anyName})(?![^|\\s])`, 'gi');
  return phrases.replace(pattern, '[$1]');
}

/** A word such as `has`, what it means, and the names that can follow it. */
type ClauseGroup = readonly [word: string, meaning: string, names: readonly string[]];

const newFlag = 'a new flag…';

/** Builds a condition or a list of effects from a menu, one clause at a time. */
function* askClauses(request: Request, groups: readonly ClauseGroup[]): Form<string> {
  if (request.typed !== '') return parseText(request.typed);
  const { text, current, isOptional } = request;
  const clauses = groups.flatMap(([word, aside, names]) =>
    names.map((name) => ({ label: `${word} ${name}`.trim(), aside })),
  );
  const chosen: string[] = [];
  for (;;) {
    const isFirst = chosen.length === 0;
    const done = { label: isFirst ? 'Nothing' : 'That is all' };
    // After the first clause, show the clauses so far in place of the question's "…" and tip.
    const answer = yield* choose(
      { text: isFirst ? text : `${text.split('…\n')[0]}${chosen.join(' & ')}\nAnything more?` },
      [
        ...(isFirst && current ? [{ label: current, aside: 'as it is now' }] : []),
        ...(isFirst && !isOptional ? [] : [done]),
        ...clauses.filter(({ label }) => !chosen.includes(label)),
      ],
    );
    if (answer === done) return chosen.join(' & ');
    const question = 'Name the flag after what it remembers, such as: box open';
    const { label } = answer;
    if (!label.endsWith(newFlag)) chosen.push(label);
    else chosen.push(label.slice(0, -newFlag.length) + (yield* askName(request, question, '')));
  }
}

/** The names that clauses can use. Recent flags, and this room and its items, come first. */
function namesFor({ world, here }: EditContext): Record<'flags' | 'items' | 'rooms', string[]> {
  const items = world.items.toSorted((a, b) => Number(b.room === here) - Number(a.room === here));
  const rooms = new Set([world.rooms[here]!, ...world.rooms]);
  return {
    flags: [...flagsOf(world.story)].reverse(),
    items: items.map(({ name }) => name),
    rooms: Array.from(rooms, (room) => roomReference(world, room)),
  };
}

function askCondition(request: Request): Form<string> {
  const { flags, items, rooms } = namesFor(request);
  const { story, puzzles } = request.world;
  const usable = new Set(story.rules.flatMap((rule) => asUse(rule)?.item ?? []));
  const facts: ClauseGroup[] = [
    ['', 'a flag', flags],
    ['has', 'the player carries it', items],
    ['used', 'an item', [...usable]],
    ['solved', 'a puzzle', puzzles.map(({ name }) => name)],
    ['in', 'the player is there', rooms],
  ];
  // A flag that no record sets is an error, so a new one is offered only if this record can set it.
  const canSetFlag = slotsOf(request.draft.kind).some(({ type }) => type === 'EFFECTS');
  return askClauses(request, [
    ['not', 'so that it happens only once', canSetFlag ? [newFlag] : []],
    ...facts,
    ...facts.map(([word, , names]): ClauseGroup => [`not ${word}`.trim(), '', names]),
  ]);
}

function askEffects(request: Request): Form<string> {
  const { flags, items, rooms } = namesFor(request);
  // If the condition says `not FLAG`, the author probably wants to set that flag, so it comes first.
  const negatedFlag = /(?<=(^|& )not )(?!has |used |solved |in ).+?(?= &|$)/g;
  const unset = valueOf(request.draft, 'CONDITION').match(negatedFlag) ?? [];
  return askClauses(request, [
    ['set', 'remember it', [...new Set([...unset, newFlag, ...flags])]],
    ['clear', 'forget it', flags],
    ['gain', 'the player gets it', items],
    ['leave', 'it is put in the room', items],
    ['remove', 'it leaves the game', items],
    ['go', 'the player moves there', rooms],
  ]);
}

function askWay({ world, here, draft, text, typed }: Request): Form<string> {
  const context = { world, here: roomNamed(world, valueOf(draft, 'ROOM')) ?? here };
  return draft.kind === 'exit'
    ? askDirection(context, 'free', typed, text, storyDirections)
    : askDirection(context, 'exit', typed, text);
}

const fieldTypes: Record<string, [tip: string, ask: (request: Request) => Form<string>]> = {
  ROOM: ['Which room?', askOneOf('room')],
  ITEM: ['Which item?', askOneOf('item')],
  PUZZLE: ['Which puzzle?', askOneOf('puzzle')],
  THING: ['Which item or scenery?', askOneOf('item', 'scenery')],
  SUBJECT: ['Which thing or room?', askOneOf('item', 'scenery', 'room')],
  DIRECTION: ['Which way?', askWay],
  NAME: ['Type its name.', askNewName],
  TEXT: ['Type what the player reads.', askProse],
  QUESTION: ['Type what a player who walks in is asked.', askProse],
  ANSWER: ['Type the answer.', askProse],
  WORDS: ['Type other names, with | between them.', askProse],
  ATTEMPTS: [
    'How many attempts does a player get?',
    ({ text, current = '3' }) => askUntilValid({ text, defaultValue: current }, parseAttempts),
  ],
  PHRASES: [
    'Type what the player types, such as: talk to Gran\nPut | between wordings: open Box | look in Box\nA * alone stands for any command.',
    askPhrases,
  ],
  CONDITION: [
    'What must be true? Choose a flag, has, used, solved or in. Each can also start with not.',
    askCondition,
  ],
  EFFECTS: [
    'What changes? A flag remembers that something happened, so that other rules can test it.',
    askEffects,
  ],
};

export function askField(
  context: EditContext,
  draft: Draft,
  index: number,
  typed = '',
): Form<string> {
  const { type, isOptional } = slotsOf(draft.kind)[index]!;
  const [tip, ask] = fieldTypes[type]!;
  const text = `${sentenceOf(draft, index)}\n${tip}`;
  return ask({ ...context, draft, text, typed, isOptional, current: draft.values[index] });
}
