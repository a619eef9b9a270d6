import { didYouMean, nearest } from '@/core/text/nearest';
import { fold, printable, quote } from '@/core/text/text';
import { type Direction, directions } from '@/text-game/model/directions';
import { allItems, type Game, namesOf, placeOf, sceneryHere } from '../game';
import { parseLine } from '../play/commands';
import { namesOfRoomsKnown } from '../play/walk';
import { applyChanges, type WorldEdit } from './changes';
import {
  type AuthorForm,
  type EditForm,
  Objection,
  readFieldText,
  type Site,
  subjectNamed,
} from './forms';
import { firstError, readManuscript, worldParts, type WorldTexts } from './manuscript';
import {
  deleteCommand,
  describeCommand,
  digCommand,
  linkCommand,
  nameCommand,
  unlinkCommand,
} from './room-commands';
import {
  endingCommand,
  headingCommand,
  hideCommand,
  itemCommand,
  itemUseCommand,
  lockCommand,
  puzzleCommand,
  sceneryCommand,
} from './story-commands';
import { isRoom, type Subject, subjectsOf } from './subjects';

/** A form, with the answers that were typed on the command's own line. */
type Begun = { readonly form: EditForm; readonly answers: readonly string[] };

/** Takes what follows a command's name. */
type Begin = (site: Site, rest: string) => Begun | Objection;

export type AuthorCommand = {
  readonly name: string;
  readonly operands: string;
  readonly help: string;
  /** All that may follow the name, for completion. */
  readonly known?: (game: Game) => string[];
  /** A command without this changes no line itself, and the store carries it out. */
  readonly begin?: Begin;
};

const withAnswer =
  (form: (site: Site) => EditForm): Begin =>
  (site, rest) => ({ form: form(site), answers: [rest] });

const withNothing =
  (form: (site: Site) => EditForm): Begin =>
  (site, rest) =>
    rest === ''
      ? { form: form(site), answers: [] }
      : new Objection('Type it with nothing after it, and it asks for the rest.');

/** `DIRECTION REST`. */
const withDirection =
  (form: (site: Site) => EditForm): Begin =>
  (site, rest) => {
    const [way = '', ...words] = rest.split(' ');
    return { form: form(site), answers: [way, words.join(' ')] };
  };

/** `NAME`, or `NAME: TEXT`. The colon of "3:15 Train" is part of the name. */
const withText =
  (form: (site: Site, text?: string) => EditForm): Begin =>
  (site, rest) => {
    const [, name = rest, typed] = /^(.+?) *:(?!\d) *(.*)$/.exec(rest) ?? [];
    const text = typed ? readFieldText(typed) : undefined;
    return text instanceof Objection ? text : { form: form(site, text), answers: [name] };
  };

/** What some words name, if they look like a name. A mistyped one must not cost the room its text. */
function subjectMeant(site: Site, words: string, all: Subject[]): Subject | Objection | undefined {
  const subject = subjectNamed(site, words, all);
  if (!(subject instanceof Objection)) return subject;
  const names = all.map(({ name }) => name.text);
  return nearest(words, names) === undefined
    ? undefined
    : new Objection(`${subject.reason} If this room is meant, type the command alone.`);
}

/** `THING: TEXT`, or else `TEXT` for this room. A room's own text may have a colon too. */
const withSubject =
  (form: (site: Site, subject: Subject) => EditForm): Begin =>
  (site, rest) => {
    const all = subjectsOf(site.manuscript);
    for (const { index } of rest.matchAll(/:/g)) {
      const subject = subjectMeant(site, rest.slice(0, index).trim(), all);
      if (subject instanceof Objection) return subject;
      if (subject) return { form: form(site, subject), answers: [rest.slice(index + 1).trim()] };
    }
    const room = all.find((one) => isRoom(one) && one.room === site.here)!;
    return { form: form(site, room), answers: [rest] };
  };

/** A name alone is no text for this room: it asks to describe that thing. */
const beginDescribing: Begin = (site, rest) => {
  const named = subjectMeant(site, rest, subjectsOf(site.manuscript));
  if (named === undefined) return withSubject((_, subject) => describeCommand(subject))(site, rest);
  return named instanceof Objection ? named : { form: describeCommand(named), answers: [] };
};

const exitsHere = ({ rooms, here }: Game): Direction[] =>
  directions.filter((way) => rooms[here]!.exits[way] !== undefined);

const freeWays = (game: Game): Direction[] =>
  directions.filter((way) => !exitsHere(game).includes(way));

const itemNames = (game: Game): string[] => namesOf(allItems(game));

/** What is in this room comes first. */
const thingNames = (game: Game): string[] =>
  namesOf([
    ...placeOf(game).items,
    ...sceneryHere(game),
    ...allItems(game),
    ...game.story.scenery,
    ...game.places.flat().flatMap(({ puzzle }) => puzzle ?? []),
  ]);

const thingsWithColon = (game: Game): string[] => thingNames(game).map((name) => `${name}: `);

/** Drives dispatch, completion and help. A new command is one more entry. */
export const authorCommands: readonly AuthorCommand[] = [
  {
    name: '/dig',
    operands: 'DIRECTION NAME',
    help: 'make a room that way, and walk in',
    known: (game) => freeWays(game).map((way) => `${way} `),
    begin: withDirection(digCommand),
  },
  {
    name: '/name',
    operands: '[THING:] TEXT',
    help: 'rename this room, or a thing',
    known: thingsWithColon,
    begin: withSubject(nameCommand),
  },
  {
    name: '/describe',
    operands: '[THING:] TEXT',
    help: 'describe this room, or a thing',
    known: thingsWithColon,
    begin: beginDescribing,
  },
  {
    name: '/item',
    operands: 'NAME[: TEXT]',
    help: 'put something here that can be taken',
    begin: withText(itemCommand),
  },
  {
    name: '/scenery',
    operands: 'NAME[: TEXT]',
    help: 'put something here to look at',
    begin: withText(sceneryCommand),
  },
  {
    name: '/puzzle',
    operands: '[NAME]',
    help: 'ask a question of whoever walks in',
    begin: withAnswer(puzzleCommand),
  },
  {
    name: '/link',
    operands: 'DIRECTION ROOM',
    help: 'join this room to another, both ways',
    known: (game) =>
      freeWays(game).flatMap((way) => namesOfRoomsKnown(game).map((name) => `${way} ${name}`)),
    begin: withDirection(linkCommand),
  },
  {
    name: '/unlink',
    operands: 'DIRECTION',
    help: 'remove an exit, and the way back',
    known: exitsHere,
    begin: withAnswer(unlinkCommand),
  },
  {
    name: '/lock',
    operands: 'DIRECTION',
    help: 'shut an exit unless something holds',
    known: exitsHere,
    begin: withAnswer(lockCommand),
  },
  {
    name: '/hide',
    operands: 'ITEM',
    help: 'hide an item until something holds',
    known: itemNames,
    begin: withAnswer(hideCommand),
  },
  {
    name: '/use',
    operands: 'ITEM',
    help: 'say what using an item here does',
    known: itemNames,
    begin: withAnswer(itemUseCommand),
  },
  {
    name: '/end',
    operands: '',
    help: 'add a way to win',
    begin: withNothing((site) => endingCommand(site, 'end')),
  },
  {
    name: '/lose',
    operands: '',
    help: 'add a way to lose',
    begin: withNothing((site) => endingCommand(site, 'lose')),
  },
  {
    name: '/title',
    operands: 'TEXT',
    help: 'name the world',
    begin: withAnswer((site) => headingCommand(site, 'title')),
  },
  {
    name: '/intro',
    operands: 'TEXT',
    help: 'write what opens a new game',
    begin: withAnswer((site) => headingCommand(site, 'intro')),
  },
  {
    name: '/delete',
    operands: 'THING',
    help: 'delete a thing, a puzzle or a room',
    known: (game) => [...thingNames(game), ...namesOfRoomsKnown(game)],
    begin: withAnswer(deleteCommand),
  },
  {
    name: '/edit',
    operands: '[FILE]',
    help: 'open your editor at this room, or on items, puzzles or story',
    known: () => [...worldParts],
  },
  { name: '/undo', operands: '', help: 'take back the last edit' },
  { name: '/redo', operands: '', help: 'make that edit again' },
];

export const authorHelp: readonly (readonly [string, string])[] = authorCommands.map(
  ({ name, operands, help }) => [`${name} ${operands}`.trim(), help],
);

/** Whether a line is for the author's commands. The game has a few of its own that start with `/`. */
export const isAuthorLine = (line: string): boolean => /^\s*\//.test(line) && !parseLine(line);

export function parseAuthorLine(
  line: string,
): { command: AuthorCommand; rest: string } | Objection {
  const [, name = '', rest = ''] = /^(\S*)\s*(.*)$/s.exec(printable(line).trim())!;
  const command = authorCommands.find((known) => known.name === fold(name));
  if (command) return { command, rest };
  const hint = didYouMean(name, namesOf(authorCommands)) || ' Type /help to see them all.';
  return new Objection(`There is no command ${quote(name)}.${hint}`);
}

/** The whole lines that a half-typed command could become. */
export function authorCompletions(game: Game, line: string): string[] {
  const typed = line.trimStart().toLowerCase();
  const command = authorCommands.find(({ name }) => typed.startsWith(`${name} `));
  const lines = command
    ? (command.known?.(game) ?? []).map((rest) => `${command.name} ${rest}`)
    : authorCommands.map(({ name, operands }) => (operands === '' ? name : `${name} `));
  return [...new Set(lines)].filter((whole) => whole.toLowerCase().startsWith(typed));
}

/** An edit, with the texts that it leaves. They are known to read. */
export type CheckedEdit = WorldEdit & { readonly texts: WorldTexts };

/** Runs a command's form. A fault in what was typed on its line ends it, and is not asked again. */
export function* editWorld(
  site: Site,
  command: AuthorCommand,
  rest: string,
): AuthorForm<CheckedEdit | Objection> {
  const begun = command.begin!(site, rest);
  if (begun instanceof Objection) return begun;
  const { form, answers } = begun;
  let step = form.next();
  for (const answer of answers) {
    if (step.done || answer === '') break;
    step = form.next(answer);
    if (!step.done && step.value.fault) return new Objection(step.value.fault);
  }
  while (!step.done) step = form.next(yield step.value);
  if (step.value instanceof Objection) return step.value;
  const texts = applyChanges(site.manuscript.texts, step.value.changes);
  const error = firstError(readManuscript(texts));
  return error
    ? new Objection(
        `Nothing was changed, since the ${error.file} file would no longer read: ${error.message}.`,
      )
    : { ...step.value, texts };
}
