// The table of the author's commands, and the code that parses a line and runs its command.
import { didYouMean } from '@/core/text/nearest';
import { fold, printable, quote } from '@/core/text/text';
import { type Direction, directions } from '@/text-game/model/directions';
import { allItems, exitsHere, type Game, namesOf, placeOf } from '../game';
import { parseLine } from '../play/commands';
import { namesOfRoomsKnown } from '../play/walk';
import { recordKinds } from './drafts';
import { worldParts } from './editable-world';
import { deleteForm, describeForm, nameForm } from './entity-commands';
import { type EditContext, type Form, Refusal } from './forms';
import { digForm, linkForm, unlinkForm } from './map-commands';
import { anyRecordForm, rulesForm, usageForm } from './story-commands';

/** `line` is what the author typed after the command's name. */
export type StartForm = (context: EditContext, line: string) => Form;

type AuthorCommand = {
  readonly operands: string;
  readonly help: string;
  /** Everything that Tab can offer after the name. */
  readonly completions?: (game: Game) => string[];
  /** The commands that work on whole files have no form, and are run by `io/author/`. */
  readonly form?: StartForm;
};

const freeDirections = (game: Game): Direction[] =>
  directions.filter((way) => !exitsHere(game).includes(way));

const itemNames = (game: Game): string[] => namesOf(allItems(game));

/** Things in this room come first, so that Tab offers them first. */
const thingNames = (game: Game): string[] =>
  namesOf([
    ...placeOf(game).items,
    ...game.story.scenery.filter(({ room }) => room === game.here),
    ...allItems(game),
    ...game.story.scenery,
    ...game.places.flat().flatMap(({ puzzle }) => puzzle ?? []),
  ]);

const thingsWithColon = (game: Game): string[] => thingNames(game).map((name) => `${name}: `);

/** A command that stands for `/add KIND`. */
const shortcut = (
  kind: string,
  operands: string,
  completions?: AuthorCommand['completions'],
): AuthorCommand => ({
  operands,
  help: recordKinds[kind]!.about,
  completions,
  form: (context, line) => anyRecordForm(context, `${kind} ${line}`),
});

/** Dispatch, completion and help all come from this table. */
export const authorCommands: Readonly<Record<string, AuthorCommand>> = {
  '/add': {
    operands: '[KIND]',
    help: 'add anything, from a menu',
    completions: () => Object.keys(recordKinds),
    form: anyRecordForm,
  },
  '/rules': { operands: '[all]', help: 'change or delete what you have added', form: rulesForm },
  '/dig': {
    operands: 'DIRECTION NAME',
    help: 'make a room that way, and walk in',
    completions: (game) => freeDirections(game).map((way) => `${way} `),
    form: digForm,
  },
  '/name': {
    operands: '[THING:] TEXT',
    help: 'rename this room, or a thing',
    completions: thingsWithColon,
    form: nameForm,
  },
  '/describe': {
    operands: '[THING:] TEXT',
    help: 'describe this room, or a thing',
    completions: thingsWithColon,
    form: describeForm,
  },
  '/item': shortcut('item', 'NAME[: TEXT]'),
  '/scenery': shortcut('scenery', 'NAME[: TEXT]'),
  '/puzzle': shortcut('puzzle', '[NAME]'),
  '/link': {
    operands: 'DIRECTION ROOM',
    help: 'join this room to another, both ways',
    completions: (game) =>
      freeDirections(game).flatMap((way) =>
        namesOfRoomsKnown(game).map((name) => `${way} ${name}`),
      ),
    form: linkForm,
  },
  '/unlink': {
    operands: 'DIRECTION',
    help: 'remove an exit, and the way back',
    completions: exitsHere,
    form: unlinkForm,
  },
  '/on': shortcut('on', '[PHRASE]'),
  '/use': { ...shortcut('use', 'THING', thingNames), form: usageForm },
  '/lock': shortcut('lock', 'DIRECTION', exitsHere),
  '/hide': shortcut('hide', 'ITEM', itemNames),
  '/end': shortcut('end', ''),
  '/lose': shortcut('lose', ''),
  '/title': shortcut('title', 'TEXT'),
  '/intro': shortcut('intro', 'TEXT'),
  '/delete': {
    operands: 'THING',
    help: 'delete a thing, a puzzle or a room',
    completions: (game) => [...thingNames(game), ...namesOfRoomsKnown(game)],
    form: deleteForm,
  },
  '/edit': {
    operands: '[FILE]',
    help: 'open your editor at this room, or on items, puzzles or story',
    completions: () => [...worldParts],
  },
  '/publish': { operands: '[FILE]', help: 'write the world as a web page to send' },
  '/undo': { operands: '', help: 'take back the last edit' },
  '/redo': { operands: '', help: 'make that edit again' },
};

export const authorHelp: readonly (readonly [string, string])[] = Object.entries(
  authorCommands,
).map(([name, { operands, help }]) => [`${name} ${operands}`.trim(), help]);

/** The game has a few commands of its own that start with `/`, such as `/hint`. */
export const isAuthorLine = (line: string): boolean => /^\s*\//.test(line) && !parseLine(line);

export function parseAuthorLine(line: string): { name: string; rest: string } {
  const [, name = '', rest = ''] = /^(\S*)\s*(.*)$/s.exec(printable(line).trim())!;
  if (Object.hasOwn(authorCommands, fold(name))) return { name: fold(name), rest };
  const hint = didYouMean(name, Object.keys(authorCommands)) || ' Type /help to see them all.';
  throw new Refusal(`There is no command ${quote(name)}.${hint}`);
}

/** The whole lines that a half-typed command could become. */
export function authorCompletions(game: Game, line: string): string[] {
  const typed = line.trimStart().toLowerCase();
  const command = Object.keys(authorCommands).find((name) => typed.startsWith(`${name} `));
  const lines = command
    ? (authorCommands[command]!.completions?.(game) ?? []).map((rest) => `${command} ${rest}`)
    : Object.entries(authorCommands).map(([name, { operands }]) => (operands ? `${name} ` : name));
  return [...new Set(lines)].filter((whole) => whole.toLowerCase().startsWith(typed));
}
