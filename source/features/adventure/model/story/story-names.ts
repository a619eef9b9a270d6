// Looks up the rooms, items, puzzles, scenery and flags that a story file names, and reports the
// names that it cannot find.
import { didYouMean } from '@/core/text/nearest';
import { quote } from '@/core/text/text';
import { type Field, type Fields, isInteger, sliceField } from '../files/fields';
import { namesOf } from '../game';
import { normalise } from '../language/names';
import { indexByNumber, type Room } from '../world';
import type { PhraseRoom, Thing } from './story';

type Named = readonly { readonly name: string }[];

/** A place where a story names something. A thing is an item or scenery. */
export type Mention = {
  readonly field: Field;
  readonly noun: 'room' | 'thing' | 'puzzle' | 'flag';
  /** The index of the room that it names. */
  readonly room?: number;
  /** Only an item will do here, and not scenery of the same name. */
  readonly needsItem?: true;
  readonly setsFlag?: true;
};

/** What a story may name. A list is undefined if its file had errors, and is then not checked. */
export type WorldNames = Readonly<{
  rooms?: readonly Room[];
  items?: Named;
  puzzles?: Named;
  /** Called for every name that is read, so that the author's commands can rename it. */
  onMention?: (mention: Mention) => void;
}>;

const ambiguous = -1;

/** Finds one kind of thing by its name. */
class NameIndex {
  #indexes: Map<string, number> | undefined;
  #hintsLeft = 20;

  constructor(
    readonly noun: string,
    readonly things: Named | undefined,
  ) {}

  #indexOf(text: string): number | undefined {
    this.#indexes ??= (this.things ?? []).reduce((all, { name }, index) => {
      const key = normalise(name);
      return all.set(key, all.has(key) ? ambiguous : index);
    }, new Map<string, number>());
    return this.#indexes.get(normalise(text));
  }

  has(text: string): boolean {
    return this.#indexOf(text) !== undefined;
  }

  /** Reports an error if nothing has this name, or if two things have it. */
  find(fields: Fields, field: Field): number | undefined {
    const { noun, things } = this;
    if (fields.hasFailed || !things) return undefined;
    const index = this.#indexOf(field.text);
    if (index === ambiguous) {
      const fix = noun === 'room' ? 'give its number' : 'rename one';
      return fields.reject(field, `two ${noun}s are called ${quote(field.text)}; ${fix}`);
    }
    if (index !== undefined) return index;
    // A suggestion compares every name, which is too slow for a file with thousands of errors.
    const canHint = this.#hintsLeft-- > 0 && things.length <= 10_000;
    const hint = canHint ? didYouMean(field.text, namesOf(things)) : '';
    const problem = noun === 'flag' ? 'no record sets the flag' : `there is no ${noun}`;
    return fields.reject(field, `${problem} ${quote(field.text)}.${hint}`);
  }

  /** The name as its own record spells it. */
  spell(fields: Fields, field: Field): string {
    return this.things?.[this.find(fields, field) ?? -1]?.name ?? field.text;
  }
}

/**
 * Reads every field that holds a name. After an error, a method returns a value that must not be
 * used. Scenery and flags are complete only once the whole file has been read.
 */
export class StoryNames {
  readonly rooms: NameIndex;
  readonly items: NameIndex;
  readonly puzzles: NameIndex;
  readonly #numbered: Map<number, number>;
  readonly #scenery = new Map<string, { name: string; rooms: number[] }>();
  readonly #flags = new Map<string, { name: string }>();
  /** For each command, the ways in which it has been written, and the rooms in which each works. */
  readonly #phrases = new Map<string, Map<string, Set<PhraseRoom>>>();
  #flagIndex: NameIndex | undefined;
  #thingIndex: NameIndex | undefined;
  #anyIndex: NameIndex | undefined;

  constructor(readonly world: WorldNames) {
    this.rooms = new NameIndex('room', world.rooms);
    this.items = new NameIndex('item', world.items);
    this.puzzles = new NameIndex('puzzle', world.puzzles);
    this.#numbered = indexByNumber(world.rooms ?? []);
  }

  get flags(): NameIndex {
    return (this.#flagIndex ??= new NameIndex('flag', [...this.#flags.values()]));
  }

  addFlag(field: Field): void {
    const name = field.text;
    this.world.onMention?.({ noun: 'flag', field, setsFlag: true });
    if (!this.#flags.has(normalise(name))) this.#flags.set(normalise(name), { name });
  }

  addScenery(name: string, room: number): void {
    const key = normalise(name);
    if (!this.#scenery.has(key)) this.#scenery.set(key, { name, rooms: [] });
    this.#scenery.get(key)!.rooms.push(room);
  }

  #numberedRoom({ text }: Field): number | undefined {
    return isInteger(text) ? this.#numbered.get(Number(text)) : undefined;
  }

  room(fields: Fields, field = fields.text('a room, by number or name')): number {
    const room = this.#numberedRoom(field) ?? this.rooms.find(fields, field) ?? 0;
    this.world.onMention?.({ noun: 'room', room, field });
    return room;
  }

  item(fields: Fields, field = fields.text('the name of the item')): string {
    this.world.onMention?.({ noun: 'thing', field, needsItem: true });
    return this.items.spell(fields, field);
  }

  flag(fields: Fields, field: Field): string {
    this.world.onMention?.({ noun: 'flag', field });
    return this.flags.spell(fields, field);
  }

  puzzle(fields: Fields, field = fields.text('the name of the puzzle')): string {
    this.world.onMention?.({ noun: 'puzzle', field });
    return this.puzzles.spell(fields, field);
  }

  #things(): Named | undefined {
    return this.world.items && [...this.world.items, ...this.#scenery.values()];
  }

  isThing(text: string): boolean {
    return this.#scenery.has(normalise(text)) || this.items.has(text);
  }

  /** Records a phrase. If the same room has it with other brackets, returns that other form. */
  addPhrase(command: string, written: string, rooms: readonly PhraseRoom[]): string | undefined {
    const forms = this.#phrases.get(normalise(command)) ?? new Map<string, Set<PhraseRoom>>();
    const own = forms.get(written) ?? new Set();
    this.#phrases.set(normalise(command), forms.set(written, own));
    for (const room of rooms) own.add(room);
    const overlaps = (others: ReadonlySet<PhraseRoom>): boolean =>
      others.has('any') || rooms.some((room) => room === 'any' || others.has(room));
    return [...forms].find(([, others]) => others !== own && overlaps(others))?.[0];
  }

  /** An item or scenery, with or without brackets around its name. */
  thing(fields: Fields, written: Field): Thing {
    const isBracketed = /^\[.*\]$/.test(written.text) && !this.isThing(written.text);
    const field = isBracketed ? sliceField(written, 1, -1) : written;
    const { name = field.text, rooms = [] } = this.#scenery.get(normalise(field.text)) ?? {};
    this.world.onMention?.({ noun: 'thing', field });
    if (this.items.has(field.text))
      return { name: this.items.spell(fields, field), isItem: true, rooms };
    if (rooms.length === 0) {
      this.#thingIndex ??= new NameIndex('item or scenery', this.#things());
      this.#thingIndex.find(fields, field);
    }
    return { name, isItem: false, rooms };
  }

  /** Returns a room's index or a thing's name. A name that both share means the thing. */
  roomOrThing(fields: Fields, field: Field): number | string {
    if (this.#numberedRoom(field) !== undefined) return this.room(fields, field);
    if (this.isThing(field.text) || field.text.startsWith('['))
      return this.thing(fields, field).name;
    if (this.rooms.has(field.text)) return this.room(fields, field);
    const { rooms, items } = this.world;
    this.#anyIndex ??= new NameIndex(
      'room, item or scenery',
      rooms && items && [...rooms, ...this.#things()!],
    );
    return this.#anyIndex.spell(fields, field);
  }
}
