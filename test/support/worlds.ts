import fc from 'fast-check';
import { readItems } from '../../source/adventure/files/read-items';
import { readMap } from '../../source/adventure/files/read-map';
import { readPuzzles } from '../../source/adventure/files/read-puzzles';
import { runningPuzzle } from '../../source/adventure/game';
import { reduceSession, startSession } from '../../source/adventure/session';
import type { SessionAction, SessionRequest } from '../../source/adventure/session-types';
import type { World } from '../../source/adventure/world';
import { accepted } from '../../source/core/reading/problem';
import { printable } from '../../source/core/text/text';
import { loadWorld } from '../../source/host/files/worlds';
import { fixture, sample, sourceOf, valueOf } from './files';

export const coast = () => valueOf(loadWorld({ place: fixture('worlds/coast') }));
export const tangled = () => valueOf(loadWorld({ place: sample('adventure/tangled') }));
export const quiet = (world: World): World => ({ ...world, puzzles: [] });

export function worldFrom(map: string, items = '', puzzles = ''): World {
  const read = valueOf(readMap(sourceOf(map)));
  return {
    ...read,
    title: 'Test',
    origin: 'a test',
    items: items ? valueOf(readItems(sourceOf(items), read.rooms)) : [],
    puzzles: puzzles ? valueOf(readPuzzles(sourceOf(puzzles), read.rooms)) : [],
  };
}

/** A session at the main menu, driven as a player drives it. */
export function atMenu(world: World, seed: string | undefined = '1') {
  let session = startSession({ world: accepted(world), seed, entropy: '7' }).state;
  const player = {
    requests: [] as readonly SessionRequest[],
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
      player.requests = step.requests ?? [];
      return (step.says ?? [])
        .filter(({ kind }) => kind !== 'echo')
        .map(({ text }) => text)
        .join('\n');
    },
    /** Returns the reply to the last line. */
    type: (...typed: string[]) => typed.map((text) => player.act({ type: 'line', text })).at(-1)!,
  };
  return player;
}

export function playing(world: World, seed = '1') {
  const player = atMenu(world, seed);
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
