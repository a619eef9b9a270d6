import { shorten } from '@/core/text/text';
import { sides } from '@/text-game/model/directions';
import { linesOf } from '@/text-game/model/script';
import { type Game, type Item, roomsFound } from '../game';
import { pagesOf } from '../paged-array';
import { summaryOf } from '../play/describe';
import { writeStory } from '../story/write-story';
import { saveSignature } from './save-header';

export const saveVersion = 4;
export const saveEnd = 'end of save';

/** The section headings, in order. A record always has a `~`, so it cannot look like one. */
export const sections = [
  '[summary]',
  '[game]',
  '[map]',
  '[visits]',
  '[items]',
  '[puzzles]',
  '[story]',
  '[plot]',
  '[script]',
  '[recap]',
] as const;

export type Section = (typeof sections)[number];

export const sectionsOfVersion: Partial<Record<string, readonly Section[]>> = {
  1: ['[game]', '[map]', '[visits]', '[items]', '[puzzles]'],
  2: sections.filter((section) => section !== '[recap]'),
  3: sections,
  // Version 4 only allows more in [story], so a save of version 3 is read in the same way.
  4: sections,
};

/** The room number that is written for a removed item. A carried item's room is 0. */
export const removedRoom = -1;

const flag = (value: boolean): string => (value ? 'True' : 'False');

/** Nothing needs escaping, because all text came from `~`-delimited files and so has no `~`. */
export function writeSave(game: Game): string {
  const { rooms, story, plot, seed, script } = game;
  const places = game.places.flat();
  const numberOf = (room: number | undefined): number =>
    room === undefined ? 0 : rooms[room]!.number;
  // Lines are joined in batches, because a million separate strings would fill the memory.
  const itemLines = (items: readonly Item[], room: number): string[] =>
    pagesOf(items).map((page) =>
      page
        .map(({ name, description, seen, home }) =>
          [name, description, room, flag(seen), numberOf(home)].join('~'),
        )
        .join('\n'),
    );

  const lines: Record<Section, string[]> = {
    '[summary]': [
      [
        game.id,
        shorten(game.title, 200),
        shorten(summaryOf(game), 400),
        game.roomsSeen + game.puzzlesSolved,
        game.moves,
      ].join('~'),
    ],
    '[game]': [
      [game.id, game.title, numberOf(game.here), game.moves, numberOf(game.cameFrom)].join('~'),
    ],
    '[map]': rooms.map(({ number, name, exits, descriptions }, room) => {
      const exitList = sides.map((direction) => numberOf(exits[direction])).join(',');
      return [number, name, flag(places[room]!.visited), exitList, descriptions.join('@')].join(
        '~',
      );
    }),
    '[visits]': roomsFound(game).map((room) => `${numberOf(room)}~${flag(places[room]!.explored)}`),
    '[items]': [
      ...places.flatMap(({ items }, room) => itemLines(items, numberOf(room))),
      ...itemLines(game.inventory, 0),
      ...itemLines(game.removed, removedRoom),
    ],
    '[puzzles]': places.flatMap(({ puzzle }, room) => {
      if (!puzzle) return [];
      const { name, question, answer, attempts, attemptsLeft, status } = puzzle;
      return [name, question, answer, attempts, numberOf(room), attemptsLeft, status].join('~');
    }),
    '[story]': writeStory(story, rooms),
    '[plot]': [
      ...plot.used.map((item) => `used~${item}`),
      ...plot.revealed.map((item) => `revealed~${item}`),
      ...plot.flags.map((name) => `flag~${name}`),
      ...plot.usesDone.map((index) => `use~${index + 1}`),
      ...plot.locksMet.map((index) => `lock~${index + 1}`),
      ...plot.hintsGiven.map((index) => `hint~${index + 1}`),
      ...(plot.ending === undefined ? [] : [`end~${plot.ending + 1}`]),
    ],
    '[script]': [
      ...(seed === undefined ? [] : [`seed~${seed}`]),
      ...(script ? ['start~', ...linesOf(script).map((line) => `>~${line}`)] : []),
    ],
    '[recap]': (game.recap ?? []).map(({ kind, text }) => `${kind}~${text}`),
  };
  const body = sections.flatMap((section) => [section, ...lines[section]]);
  return [`${saveSignature} ${saveVersion}`, ...body, saveEnd, ''].join('\n');
}
