import fc from 'fast-check';
import { accepted, type Parsed } from '@/core/reading/problem';
import { printable } from '@/core/text/text';
import { adventureGame } from '@/features/adventure/io/game';
import { loadWorld } from '@/features/adventure/io/worlds';
import { readItems } from '@/features/adventure/model/files/read-items';
import { readMap } from '@/features/adventure/model/files/read-map';
import { readPuzzles } from '@/features/adventure/model/files/read-puzzles';
import { runningPuzzle } from '@/features/adventure/model/game';
import { reduceSession, startSession } from '@/features/adventure/model/session/reducer';
import type { SessionAction, SessionEffect } from '@/features/adventure/model/session/state';
import { readStory } from '@/features/adventure/model/story/read-story';
import { emptyStory } from '@/features/adventure/model/story/story';
import { withExits, type World } from '@/features/adventure/model/world';
import type { TextGameHost } from '@/text-game/model/conversation';
import { fixture, sample, sourceOf, valueOf } from './files';

export const coast = () => valueOf(loadWorld({ place: fixture('worlds/coast') }));
export const tangled = () => valueOf(loadWorld({ place: sample('adventure/tangled') }));
export const lighthouse = () => valueOf(loadWorld({ place: sample('adventure/lighthouse') }));
export const mill = () => valueOf(loadWorld({ place: sample('adventure/mill') }));
export const quiet = (world: World): World => ({ ...world, puzzles: [], files: undefined });

export function worldFrom(map: string, items = '', puzzles = '', story = ''): World {
  const read = valueOf(readMap(sourceOf(map)));
  const cast = {
    rooms: read.rooms,
    items: items ? valueOf(readItems(sourceOf(items), read.rooms)) : [],
    puzzles: puzzles ? valueOf(readPuzzles(sourceOf(puzzles))) : [],
  };
  const told = story ? valueOf(readStory(sourceOf(story), cast)).story : emptyStory;
  return {
    ...read,
    ...cast,
    rooms: withExits(read.rooms, told),
    title: 'Test',
    origin: 'a test',
    story: told,
  };
}

/** A session at the main menu, driven as a player drives it. */
export function atMenu(world: World, seed: string | undefined = '1', setup = {}) {
  let session = startSession({ world: accepted(world), seed, entropy: '7', ...setup }).state;
  const player = {
    effects: [] as readonly SessionEffect[],
    get session() {
      return session;
    },
    get game() {
      return session.timeline!.present;
    },
    get room() {
      return player.game.rooms[player.game.here]!.name;
    },
    /** Returns what the game said. */
    act(action: SessionAction) {
      const step = reduceSession(session, action);
      session = step.state;
      player.effects = step.effects ?? [];
      return (step.messages ?? [])
        .filter(({ kind }) => kind !== 'echo')
        .map(({ text }) => text)
        .join('\n');
    },
    /** Returns the reply to the last line. */
    type: (...typed: string[]) => typed.map((text) => player.act({ type: 'line', text })).at(-1)!,
  };
  return player;
}

export function playing(world: World, seed = '1', setup = {}) {
  const player = atMenu(world, seed, setup);
  player.type('1');
  return player;
}

/** Any text that a field can hold, the words of the save format and escape sequences included. */
const anyText = fc
  .oneof(
    fc.string({ unit: 'grapheme', minLength: 1 }),
    fc.string({ unit: 'binary', minLength: 1, maxLength: 4 }),
    fc.constantFrom(
      '__proto__',
      'constructor',
      '[items]',
      'end of save',
      '0',
      'True',
      '\x1b[2J',
      '茶室',
      '"a", b\\',
    ),
  )
  .map((text) => printable(text).replace(/[~@]/g, '-').trim() || 'x');

export const anyWorld = fc.integer({ min: 1, max: 14 }).chain((size) => {
  const room = fc.integer({ min: 1, max: size }).map((index) => index * 3);
  const exits = fc.array(fc.oneof(fc.constant(0), room, room), { minLength: 4, maxLength: 4 });
  const rooms = fc.array(
    fc.tuple(anyText, exits, fc.array(anyText, { minLength: 1, maxLength: 3 })),
    { minLength: size, maxLength: size },
  );
  const items = fc.array(fc.tuple(anyText, anyText, room), { maxLength: 8 });
  const puzzles = fc.array(fc.tuple(anyText, anyText, anyText, fc.integer({ min: 1, max: 3 })), {
    maxLength: 4,
  });
  const file = (records: unknown[][]) => records.map((fields) => fields.join('~')).join('\n');
  return fc
    .tuple(rooms, items, puzzles)
    .map(([someRooms, someItems, somePuzzles]) =>
      worldFrom(
        file(
          someRooms.map(([name, ways, texts], index) => [
            (index + 1) * 3,
            name,
            'False',
            ways.join(),
            texts.join('@'),
          ]),
        ),
        file(someItems),
        file(somePuzzles),
      ),
    );
});

export const anyMoves = fc.array(
  fc.tuple(
    fc.constantFrom(
      'n',
      's',
      'e',
      'w',
      'explore',
      'pickup',
      'pickup',
      'drop',
      'go',
      'undo',
      'redo',
      'xyzzy',
    ),
    fc.nat(),
  ),
  { maxLength: 60, size: 'max' },
);

/** Turns a move into a line that makes sense now: a real item, a real room, at times the answer. */
export function lineFor({ game }: ReturnType<typeof playing>, [verb, pick]: [string, number]) {
  const puzzle = runningPuzzle(game);
  if (puzzle) return pick % 3 === 0 ? puzzle.answer : verb;
  const objects = {
    pickup: game.places.flat()[game.here]!.items,
    drop: game.inventory,
    go: game.rooms,
  }[verb];
  return objects ? `${verb} ${objects[pick % objects.length]?.name ?? 'nothing'}` : verb;
}

/**
 * A few rooms with one-way exits, locks, hidden items and endings. Its puzzles take one attempt,
 * and each is named by an ending that cannot be reached, so that the search counts it as a step.
 * It has only two items, because brute force tries each of them in every room.
 */
export const anyStoryWorld = ({ placed }: { placed: boolean }) =>
  fc.integer({ min: 2, max: placed ? 6 : 4 }).chain((size) => {
    const room = fc.integer({ min: 1, max: size });
    const item = fc.constantFrom('X', 'Y');
    const fact = fc.oneof(
      item.map((name) => `has ${name}`),
      item.map((name) => `used ${name}`),
      fc.constantFrom('solved P', 'solved Q'),
      room.map((number) => `in ${number}`),
    );
    const condition = fc
      .array(fact, { minLength: 1, maxLength: 2 })
      .map((facts) => facts.join(' & '));
    const some = (...parts) => fc.array(fc.tuple(...parts), { maxLength: 4 });
    return fc
      .record({
        exits: fc.array(fc.oneof(fc.constant(0), room), {
          minLength: 4 * size,
          maxLength: 4 * size,
        }),
        homes: fc.tuple(room, room),
        uses: fc.tuple(room, room),
        places: fc.uniqueArray(room, { minLength: 2, maxLength: 2 }),
        start: room,
        locks: some(room, fc.nat(3), condition),
        hides: some(item, fc.option(condition)),
        endings: fc.array(condition, { minLength: 1, maxLength: 2 }),
      })
      .map(({ exits, homes, uses, places, start, locks, hides, endings }) => {
        const map = Array.from(
          { length: size },
          (_, at) => `${at + 1}~R${at + 1}~False~${exits.slice(4 * at, 4 * at + 4)}~r`,
        );
        const story = [
          `start~${start}`,
          ...uses.map((at, index) => `use~${'XY'[index]}~${at}~u`),
          ...(placed ? places.map((at, index) => `place~${'PQ'[index]}~${at}`) : []),
          ...locks
            .filter(([at, side]) => exits[4 * (at - 1) + side])
            .map(([at, side, when]) => `lock~${at}~${'wnes'[side]}~${when}~Shut.`),
          ...[...new Map(hides)].map(([name, when]) =>
            when ? `hide~${name}~${when}` : `carry~${name}`,
          ),
          ...endings.map((when) => `end~${when}~Won.`),
          'end~solved P & solved Q & in 1 & in 2~Never.',
        ];
        const items = homes.map((at, index) => `${'XY'[index]}~i~${at}`);
        return worldFrom(
          map.join('\n'),
          items.join('\n'),
          'P~?~yes~1\nQ~?~yes~1',
          story.join('\n'),
        );
      });
  });

/** The adventure with its files, as the app opens it. `type` returns the reply to the last line. */
export function openedAdventure(world: Parsed<World>, host: Partial<TextGameHost>) {
  const store = adventureGame.open(
    { ...world, path: undefined },
    { autosaves: true, printAfterExit() {}, whenIdle: (task) => task(), ...host } as TextGameHost,
    { seed: '1' },
  );
  function type(...lines: string[]) {
    for (const text of lines) store.dispatch({ type: 'line', text });
    return store
      .snapshot()
      .messages.map(({ text }) => text)
      .join('\n');
  }
  return { store, type };
}
