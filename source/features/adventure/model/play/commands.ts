// The table of the adventure's built-in commands, and the functions that find one in a line.
import { refuse, say, type Message, type Step } from '@/core/state/reducer';
import { fold } from '@/core/text/text';
import {
  directionNamed,
  directions,
  shortName,
  storyDirections,
} from '@/text-game/model/directions';
import { type Game, namesOf } from '../game';
import { itemsIn, itemsSeenHere, sceneryHere, scenerySeenHere } from '../sight';
import { describeScore } from '../story/ending';
import type { MenuAction } from './actions';
import { describeMap, describeRoom } from './describe';
import {
  drop,
  everything,
  explore,
  inspect,
  inspectableItems,
  listInventory,
  pickUp,
  use,
} from './items';
import { giveHint } from './puzzles';
import { playablePhrases } from './rules';
import { go, leavePuzzle, namesOfRoomsKnown, plainNamesOfRoomsKnown, walk } from './walk';

/** What follows the name of a command. */
type CommandObject = {
  readonly noun: string;
  /** The names that Tab may complete. They must not reveal anything that is still unseen. */
  readonly known?: (game: Game) => string[];
  /** Everything that it can name, with the likeliest group first. If absent, it is free text. */
  readonly near?: (game: Game) => string[][];
  /** Words with a special meaning, such as "all". A thing with exactly that name takes priority. */
  readonly keywords?: readonly string[];
  /** Extra words that people type and that are ignored, such as "from the table". */
  readonly padding?: RegExp;
};

export type GameCommand = {
  /** The name, then its synonyms. Help shows the name and the first synonym. */
  readonly names: readonly [string, ...string[]];
  readonly help: string;
  readonly object?: CommandObject;
  /** A story may have a rule for this command with no object. With an object, it always may. */
  readonly canBeOverridden?: true;
  /** It acts on the world, so a catch-all (`on~*`) fires instead of it. */
  readonly isAction?: true;
  readonly run: (game: Game, object: string) => Step<Game, MenuAction>;
};

const carried: CommandObject = {
  noun: 'item',
  known: (game) => namesOf(game.inventory),
  near: (game) => [game.inventory, itemsSeenHere(game), sceneryHere(game)].map(namesOf),
};

/** Makes a command that only shows some messages. */
const showing =
  (describe: (game: Game) => Message | Message[]): GameCommand['run'] =>
  (game) => ({ state: game, messages: [describe(game)].flat() });

/** Makes a command that only asks something of the session. `named` is used if a name follows. */
const requesting =
  (effect: MenuAction, named?: (name: string) => MenuAction): GameCommand['run'] =>
  (game, name) => ({ state: game, effects: [named && name ? named(name) : effect] });

function syntaxOf({ names: [name, synonym], object }: GameCommand): string {
  const others = synonym ? ` (${synonym})` : '';
  if (!object) return name + others;
  return `${name} ${object.near ? `<${object.noun}>` : `[${object.noun}]`}${others}`;
}

const compassFirst = ['north', 'south', 'east', 'west', ...storyDirections] as const;

/** This table drives dispatch, completion and help, so a new command is only one more entry. */
export const gameCommands: readonly GameCommand[] = [
  ...compassFirst.map((direction): GameCommand => ({
    names: [shortName[direction], direction],
    help: `go ${direction}`,
    canBeOverridden: true,
    run: (game) => walk(game, direction),
  })),
  {
    names: ['explore', 'search'],
    help: 'list the items in this room',
    canBeOverridden: true,
    isAction: true,
    run: explore,
  },
  {
    names: ['pickup', 'take', 'get', 'pick up'],
    help: 'take an item from this room, or all',
    object: {
      noun: 'item',
      known: (game) => namesOf(itemsSeenHere(game)),
      near: (game) =>
        [itemsSeenHere(game), itemsIn(game), sceneryHere(game), game.inventory].map(namesOf),
      keywords: everything,
      padding: / (from|out of|off|on|in|under|with) .*/i,
    },
    isAction: true,
    run: pickUp,
  },
  {
    names: ['drop', 'put down'],
    help: 'leave an item in this room, or all',
    object: { ...carried, keywords: everything },
    isAction: true,
    run: drop,
  },
  {
    names: ['inspect', 'x', 'examine', 'look at', 'read'],
    help: 'look closely at an item, or at scenery',
    object: {
      noun: 'item',
      known: (game) => namesOf([...inspectableItems(game), ...scenerySeenHere(game)]),
      near: (game) =>
        [[...inspectableItems(game), ...sceneryHere(game)], itemsSeenHere(game)].map(namesOf),
      padding: / (on|in|with) .*/i,
    },
    isAction: true,
    run: inspect,
  },
  {
    names: ['use'],
    help: 'use a thing here, or use it on another',
    object: {
      ...carried,
      near: (game) => [
        ...carried.near!(game),
        playablePhrases(game).flatMap(({ things }) => namesOf(things)),
      ],
    },
    isAction: true,
    run: use,
  },
  {
    names: ['inventory', 'i', '/inventory'],
    help: 'list what you carry',
    run: showing(listInventory),
  },
  {
    names: ['look', 'l', 'look around', '/look'],
    help: 'describe this room again',
    canBeOverridden: true,
    run: showing(describeRoom),
  },
  {
    names: ['go'],
    help: 'walk to a room that you have visited',
    object: {
      noun: 'room',
      known: namesOfRoomsKnown,
      near: (game) => [plainNamesOfRoomsKnown(game), namesOfRoomsKnown(game)],
      keywords: directions.flatMap((direction) => [direction, shortName[direction]]),
      padding: /^(back )?to /i,
    },
    run: go,
  },
  { names: ['/leave'], help: 'step back from a puzzle', run: leavePuzzle },
  { names: ['map'], help: 'tell the map in words', run: showing(describeMap) },
  { names: ['hint', '/hint'], help: 'get a nudge, and a stronger one each time', run: giveHint },
  {
    names: ['score'],
    help: 'count your moves and what you have found',
    run: showing(describeScore),
  },
  {
    names: ['again', 'g'],
    help: 'repeat the last command',
    // `language/` replaces "again" with the last command, so this runs only if there is none.
    run: (game) => refuse(game, 'There is no command to repeat.'),
  },
  { names: ['undo'], help: 'take back your last move', run: requesting({ type: 'undo' }) },
  { names: ['redo'], help: 'make that move again', run: requesting({ type: 'redo' }) },
  {
    names: ['save'],
    help: 'save the game',
    object: { noun: 'name' },
    run: requesting({ type: 'askSaveName' }, (saveName) => ({ type: 'save', saveName })),
  },
  {
    names: ['restore', 'load'],
    help: 'continue a saved game',
    object: { noun: 'name' },
    run: requesting({ type: 'listSaves' }, (path) => ({ type: 'load', path })),
  },
  { names: ['restart'], help: 'start this world again', run: requesting({ type: 'restart' }) },
  {
    names: ['script'],
    help: 'write the game so far as a test plan',
    run: requesting({ type: 'script' }),
  },
  {
    names: ['transcript'],
    help: 'write the game so far as readable text',
    // Stories that were written before this command existed may use the word, and must still load.
    canBeOverridden: true,
    run: requesting({ type: 'transcript' }),
  },
  { names: ['quit', 'q', '/quit'], help: 'leave the game', run: requesting({ type: 'quit' }) },
  { names: ['help', '/help'], help: 'list these commands', run: showing(listCommands) },
  { names: ['mm', '/mm', 'menu'], help: 'open the main menu', run: requesting({ type: 'menu' }) },
];

/** The lines of `help`. The six rare directions share one line. */
export const commandHelp: readonly (readonly [string, string])[] = [
  ...gameCommands.flatMap((command): [string, string][] => {
    const way = storyDirections.find((direction) => command.names.includes(direction));
    if (way === 'up') return [['u, d, ne, nw, se, sw', 'go up, down or diagonally']];
    return way ? [] : [[syntaxOf(command), command.help]];
  }),
  ['back, exits', 'return to the last room, or list the ways out'],
  ['talk, give, open…', 'try any verb that the story suggests'],
];

function listCommands(): Message[] {
  const note = say('One word of a name will do, and "n. take all. e" runs three commands.', 'note');
  return [...commandHelp.map(([syntax, help]) => say(`${syntax}: ${help}`)), note];
}

export const commandNames = gameCommands.flatMap(({ names }) => names);

/** The command that a line starts with, the name used for it, and the rest of the line. */
export type ParsedLine = {
  readonly command: GameCommand;
  readonly name: string;
  readonly object: string;
};

export function parseLine(line: string): ParsedLine | undefined {
  const words = line.trim().split(/\s+/);
  // The two words of a name may also stand around its object, as in "pick the key up".
  const splits = [
    [words.slice(0, 2), words.slice(2)],
    [words.slice(0, 1), words.slice(1)],
    [[words[0], words.at(-1)], words.slice(1, -1)],
  ] as const;
  for (const [verb, object] of splits) {
    const name = fold(verb.join(' '));
    const command = gameCommands.find(({ names }) => names.includes(name));
    if (command) return { command, name, object: object.join(' ') };
  }
  return undefined;
}

/** Gives each built-in command one spelling, so that a rule for "take X" also gets "pickup X". */
export function standardForm(line: string): string {
  const direction = directionNamed(line.replace(/^go /i, ''));
  if (direction) return direction;
  const parsed = parseLine(line);
  // "read" is kept, because a story may treat reading a thing differently from inspecting it.
  if (!parsed || parsed.name === 'read') return line;
  const { command, object } = parsed;
  const isComplete = Boolean(command.object?.near) === (object !== '');
  return isComplete ? `${command.names[0]} ${object}`.trim() : line;
}
