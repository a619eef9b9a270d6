import { refuse, say, type Step } from '@/core/state/reducer';
import { fold } from '@/core/text/text';
import {
  directionNamed,
  directions,
  shortName,
  storyDirections,
} from '@/text-game/model/directions';
import { type Game, itemsIn, itemsSeenHere, namesOf, sceneryHere, scenerySeenHere } from '../game';
import { describeScore } from '../story/ending';
import type { MenuAction } from './actions';
import { describeMap, describeRoom } from './describe';
import { drop, everything, explore, inspect, listInventory, pickUp, use } from './items';
import { giveHint } from './puzzles';
import { playablePhrases } from './rules';
import { go, leavePuzzle, namesOfRoomsKnown, plainNamesOfRoomsKnown, walk } from './walk';

/** What follows the name of a command. */
type CommandObject = {
  readonly noun: string;
  /** The values that may be offered without giving anything away. */
  readonly known?: (game: Game) => string[];
  /** All that it could name, the likeliest group first. Without this it is optional free text. */
  readonly near?: (game: Game) => string[][];
  /** Words with a meaning of their own, unless something has that very name. */
  readonly keywords?: readonly string[];
  /** What people add and the command has no need of. */
  readonly padding?: RegExp;
};

export type GameCommand = {
  /** The name, then its synonyms. Help shows the first of those. */
  readonly names: readonly [string, ...string[]];
  readonly help: string;
  readonly object?: CommandObject;
  /** A story's rule may answer the bare command. It can answer any that has words after it. */
  readonly isInStory?: true;
  readonly run: (game: Game, object: string) => Step<Game, MenuAction>;
};

const carried: CommandObject = {
  noun: 'item',
  known: (game) => namesOf(game.inventory),
  near: (game) => [game.inventory, itemsSeenHere(game), sceneryHere(game)].map(namesOf),
};

const asking =
  (effect: MenuAction, named?: (name: string) => MenuAction): GameCommand['run'] =>
  (game, name) => ({ state: game, effects: [named && name ? named(name) : effect] });

function syntaxOf({ names: [name, synonym], object }: GameCommand): string {
  const others = synonym ? ` (${synonym})` : '';
  if (!object) return name + others;
  return `${name} ${object.near ? `<${object.noun}>` : `[${object.noun}]`}${others}`;
}

const compassFirst = ['north', 'south', 'east', 'west', ...storyDirections] as const;

/** Drives dispatch, completion, hints and help. A new command is one more entry. */
export const gameCommands: readonly GameCommand[] = [
  ...compassFirst.map((direction): GameCommand => ({
    names: [shortName[direction], direction],
    help: `go ${direction}`,
    isInStory: true,
    run: (game) => walk(game, direction),
  })),
  {
    names: ['explore', 'search'],
    help: 'list the items in this room',
    isInStory: true,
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
      padding: / (from|out of|off) .*/i,
    },
    run: pickUp,
  },
  {
    names: ['drop', 'put down'],
    help: 'leave an item in this room, or all',
    object: { ...carried, keywords: everything },
    run: drop,
  },
  {
    names: ['inspect', 'x', 'examine', 'look at', 'read'],
    help: 'look closely at what you carry, or at scenery',
    object: {
      noun: 'item',
      known: (game) => namesOf([...game.inventory, ...scenerySeenHere(game)]),
      near: (game) => [[...game.inventory, ...sceneryHere(game)], itemsSeenHere(game)].map(namesOf),
    },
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
    run: use,
  },
  { names: ['inventory', 'i', '/inventory'], help: 'list what you carry', run: listInventory },
  {
    names: ['look', 'l', 'look around', '/look'],
    help: 'describe this room again',
    isInStory: true,
    run: (game) => ({ state: game, says: describeRoom(game) }),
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
  {
    names: ['map'],
    help: 'tell the map in words',
    run: (game) => ({ state: game, says: describeMap(game) }),
  },
  { names: ['hint', '/hint'], help: 'get a nudge, and a stronger one each time', run: giveHint },
  {
    names: ['score'],
    help: 'count your moves and what you have found',
    run: (game) => ({ state: game, says: [describeScore(game)] }),
  },
  {
    names: ['again', 'g'],
    help: 'repeat the last command',
    // The command line puts the last command in its place, if there is one.
    run: (game) => refuse(game, 'There is no command to repeat.'),
  },
  { names: ['undo'], help: 'take back your last move', run: asking({ type: 'undo' }) },
  { names: ['redo'], help: 'make that move again', run: asking({ type: 'redo' }) },
  {
    names: ['save'],
    help: 'save the game',
    object: { noun: 'name' },
    run: asking({ type: 'askSaveName' }, (saveName) => ({
      type: 'save',
      saveName,
      replace: false,
    })),
  },
  {
    names: ['restore', 'load'],
    help: 'continue a saved game',
    object: { noun: 'name' },
    run: asking({ type: 'listSaves' }, (path) => ({ type: 'load', path })),
  },
  { names: ['restart'], help: 'start this world again', run: asking({ type: 'restart' }) },
  {
    names: ['script'],
    help: 'write the game so far as a test plan',
    run: asking({ type: 'script' }),
  },
  { names: ['quit', 'q'], help: 'leave the game', run: asking({ type: 'quit' }) },
  {
    names: ['help', '/help'],
    help: 'list these commands',
    run: (game) => ({
      state: game,
      says: [
        ...commandHelp.map(([syntax, help]) => say(`${syntax}: ${help}`)),
        say('One word of a name will do, and "n. take all. e" runs three commands.', 'note'),
      ],
    }),
  },
  { names: ['mm', '/mm', 'menu'], help: 'open the main menu', run: asking({ type: 'menu' }) },
];

/** The directions that few worlds have share a line. */
export const commandHelp: readonly (readonly [string, string])[] = [
  ...gameCommands.flatMap((command): [string, string][] => {
    const way = storyDirections.find((direction) => command.names.includes(direction));
    if (way === 'up') return [['u, d, ne, nw, se, sw', 'go up, down or diagonally']];
    return way ? [] : [[syntaxOf(command), command.help]];
  }),
  ['talk, give, open…', 'try any verb that the story suggests'],
];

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

/** One spelling for each command of the game that a rule can answer: "take X" is "pickup X". */
export function standardForm(line: string): string {
  const direction = directionNamed(line.replace(/^go /i, ''));
  if (direction) return direction;
  const parsed = parseLine(line);
  // To a story, reading a thing need not be the same as looking at it.
  if (!parsed || parsed.name === 'read') return line;
  const { command, object } = parsed;
  const isComplete = Boolean(command.object?.near) === (object !== '');
  return isComplete ? `${command.names[0]} ${object}`.trim() : line;
}
