import type { Direction } from '../automap/chart';
import type { Step } from '../core/state/reducer';
import { say } from '../core/state/message';
import { fold } from '../core/text/text';
import type { Travel } from '../core/state/undoable';
import { describeMap, describeRoom } from './describe';
import { type Game, itemsSeenHere } from './game';
import { drop, explore, inspect, listInventory, namesOf, pickUp } from './items';
import { goTo, namesOfRoomsFound, walk } from './walk';

/** What a command can ask of the session around the game. */
export type Outside = Travel | 'menu';

export type Command = {
  /** The name, then its synonyms. Help shows the first of those. */
  readonly names: readonly [string, ...string[]];
  readonly help: string;
  /** What follows the name, and the values that may be offered without giving anything away. */
  readonly object?: { readonly noun: string; readonly known: (game: Game) => string[] };
  readonly run: (game: Game, object: string) => Step<Game, Outside>;
};

const carried = { noun: 'item', known: (game: Game) => namesOf(game.inventory) };

const compass: readonly Direction[] = ['north', 'south', 'east', 'west'];

const asking =
  (request: Outside): Command['run'] =>
  (game) => ({ state: game, requests: [request] });

function go(game: Game, object: string): Step<Game> {
  const wanted = fold(object);
  const direction = compass.find((way) => way === wanted || way[0] === wanted);
  const isRoom = namesOfRoomsFound(game).some((name) => fold(name) === wanted);
  return direction && !isRoom ? walk(game, direction) : goTo(game, object);
}

export function usageOf({ names: [name, synonym], object }: Command): string {
  const others = synonym ? ` (${synonym})` : '';
  return `${name}${object ? ` <${object.noun}>` : ''}${others}`;
}

/** Drives dispatch, completion, hints and help. A new command is one more entry. */
export const commands: readonly Command[] = [
  ...compass.map((direction): Command => ({
    names: [direction.charAt(0), direction],
    help: `go ${direction}`,
    run: (game) => walk(game, direction),
  })),
  { names: ['explore'], help: 'list the items in this room', run: explore },
  {
    names: ['pickup', 'take', 'get', 'pick up'],
    help: 'take an item from this room',
    object: { noun: 'item', known: (game) => namesOf(itemsSeenHere(game)) },
    run: pickUp,
  },
  { names: ['drop'], help: 'leave an item in this room', object: carried, run: drop },
  {
    names: ['inspect', 'x', 'examine', 'look at'],
    help: 'look closely at an item that you carry',
    object: carried,
    run: inspect,
  },
  { names: ['inventory', 'i'], help: 'list what you carry', run: listInventory },
  {
    names: ['look', 'l'],
    help: 'describe this room again',
    run: (game) => ({ state: game, says: describeRoom(game) }),
  },
  {
    names: ['go'],
    help: 'walk to a room that you have visited',
    object: { noun: 'room', known: namesOfRoomsFound },
    run: go,
  },
  {
    names: ['map'],
    help: 'tell the map in words',
    run: (game) => ({ state: game, says: describeMap(game) }),
  },
  { names: ['undo'], help: 'take back your last move', run: asking('undo') },
  { names: ['redo'], help: 'make that move again', run: asking('redo') },
  {
    names: ['help'],
    help: 'list these commands',
    run: (game) => ({
      state: game,
      says: commands.map((command) => say(`${usageOf(command)}: ${command.help}`)),
    }),
  },
  { names: ['mm'], help: 'open the main menu, to save or quit', run: asking('menu') },
];

export const commandNames = commands.flatMap(({ names }) => names);

/** The command that a line starts with, the name used for it, and the rest of the line. */
export function parseLine(
  line: string,
): { command: Command; name: string; object: string } | undefined {
  const words = line.trim().split(/\s+/);
  for (const length of [2, 1]) {
    const name = fold(words.slice(0, length).join(' '));
    const command = commands.find(({ names }) => names.includes(name));
    if (command) return { command, name, object: words.slice(length).join(' ') };
  }
  return undefined;
}
