import { shorten } from '@/core/text/text';
import { sides } from '@/text-game/model/directions';
import { linesOf } from '@/text-game/model/script';
import { type Game, type Item, roomsFound } from '../game';
import { pagesOf } from '../paged-array';
import { summaryOf } from '../play/describe';
import { writeStory } from '../story/write-story';
import { saveSignature, saveVersion } from './save-header';

export const saveEnd = 'end of save';

/** The room number that is written for a removed item. A carried item's room is 0. */
export const removedRoom = -1;

const flag = (value: boolean): string => (value ? 'True' : 'False');

/** Nothing needs escaping, because all text came from `~`-delimited files and so has no `~`. */
const record = (...fields: (string | number)[]): string => fields.join('~');

export function writeSave(game: Game): string {
  const { rooms, story, plot, seed, script } = game;
  const places = game.places.flat();
  const numberOf = (room: number | undefined): number =>
    room === undefined ? 0 : rooms[room]!.number;
  const itemLine = ({ name, description, seen, home }: Item, room: number): string =>
    record(name, description, room, flag(seen), numberOf(home));
  // Lines are joined in batches, because a million separate strings would fill the memory.
  const itemLines = (items: readonly Item[], room: number): string[] =>
    pagesOf(items).map((page) => page.map((item) => itemLine(item, room)).join('\n'));

  const { id, title, moves } = game;
  const progress = game.roomsSeen + game.puzzlesSolved;
  // A record always has a `~`, so it cannot look like a heading. `readSave` expects this order.
  const sections = {
    '[summary]': record(id, shorten(title, 200), shorten(summaryOf(game), 400), progress, moves),
    '[game]': record(id, title, numberOf(game.here), moves, numberOf(game.cameFrom)),
    '[map]': rooms.map(({ number, name, exits, descriptions }, room) => {
      const exitList = sides.map((direction) => numberOf(exits[direction])).join(',');
      return record(number, name, flag(places[room]!.visited), exitList, descriptions.join('@'));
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
      return record(name, question, answer, attempts, numberOf(room), attemptsLeft, status);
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
  const body = Object.entries(sections).flat(2);
  return [`${saveSignature} ${saveVersion}`, ...body, saveEnd, ''].join('\n');
}
