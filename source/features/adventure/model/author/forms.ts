import { didYouMean } from '@/core/text/nearest';
import { listOf, printable, quote } from '@/core/text/text';
import { type Direction, directionNamed, directions } from '@/text-game/model/directions';
import { isInteger } from '../files/fields';
import { asUse, flagsOf } from '../story/story';
import { roomLabel } from '../world';
import type { WorldEdit } from './changes';
import type { Manuscript } from './manuscript';
import { isRoom, isSameName, labelOf, roomReference, type Subject, subjectsOf } from './subjects';

/** One question of a form. With `choices` it is a menu, and the answer is one of them. */
export type FormQuestion = {
  readonly text: string;
  readonly choices?: readonly string[];
  /** The answer that an empty line stands for. */
  readonly offered?: string;
  /** What was wrong with the last answer to it. */
  readonly fault?: string | undefined;
};

/** Yields each question, and is given its answer. */
export type AuthorForm<Result> = Generator<FormQuestion, Result, string>;

/** Why an answer, or a whole command, cannot be taken. */
export class Objection {
  constructor(readonly reason: string) {}
}

/** Where the author stands. */
export type Site = { readonly manuscript: Manuscript; readonly here: number };

/** Asks until `read` takes the answer. */
export function* askUntil<Value>(
  question: FormQuestion,
  read: (text: string) => Value | Objection,
): AuthorForm<Value> {
  for (let fault: string | undefined; ;) {
    const value = read(printable(yield { ...question, fault }).trim());
    if (!(value instanceof Objection)) return value;
    fault = value.reason;
  }
}

export function readFieldText(text: string): string | Objection {
  if (text.includes('~'))
    return new Objection("Text cannot hold a ~, which separates the fields in a world's files.");
  return /[^@\s]/.test(text) ? text : new Objection('Type some text.');
}

export const askText = (text: string, offered?: string): AuthorForm<string> =>
  askUntil({ text, offered }, readFieldText);

export function readName(text: string): string | Objection {
  if (isInteger(text))
    return new Objection('A name cannot be a number: a story would take it for a room.');
  if (/[[\]]/.test(text))
    return new Objection('A name cannot hold [ or ], which a story puts around names.');
  return readFieldText(text);
}

/** `isTaken` picks out the subjects whose names it may not share. */
export function askName(
  { manuscript }: Site,
  text: string,
  isTaken: (subject: Subject) => boolean = () => false,
): AuthorForm<string> {
  return askUntil({ text }, (name) => {
    const other = subjectsOf(manuscript).find(
      (one) => isTaken(one) && isSameName(one.name.text, name),
    );
    return other
      ? new Objection(`The name ${quote(other.name.text)} is taken. Choose another.`)
      : readName(name);
  });
}

/** Asks for one of the ways in which the room has an exit, or has none. */
export function* askDirection(
  { manuscript: { rooms }, here }: Site,
  wanted: 'free' | 'exit',
): AuthorForm<Direction | Objection> {
  const { exits } = rooms[here]!;
  const choices = directions.filter((way) => (exits[way] === undefined) === (wanted === 'free'));
  if (choices.length === 0)
    return new Objection(`This room has ${wanted === 'free' ? 'an exit every way' : 'no exits'}.`);
  return yield* askUntil({ text: 'Which way?', choices }, (text) => {
    const way = directionNamed(text);
    if (way && choices.includes(way)) return way;
    if (!way)
      return new Objection(`${quote(text)} is no direction. Start with ${listOf(choices, 'or')}.`);
    const to = exits[way];
    return new Objection(
      to === undefined
        ? `There is no exit ${way} from here.`
        : `The way ${way} leads to ${roomLabel(rooms, to)} already. /unlink ${way} removes it.`,
    );
  });
}

/** Of several with one name, that in this room is meant. A room also goes by its number. */
export function subjectNamed(
  { manuscript, here }: Site,
  text: string,
  among = subjectsOf(manuscript),
): Subject | Objection {
  const namesFor = (one: Subject): string[] => [
    one.name.text,
    ...(isRoom(one) ? [labelOf(manuscript, one), one.record.fields[0]!.text] : []),
  ];
  const named = among.filter((one) => namesFor(one).some((name) => isSameName(name, text)));
  const found = named.length === 1 ? named[0] : named.find(({ room }) => room === here);
  if (found) return found;
  if (named.length > 1)
    return new Objection(
      `Several are called ${quote(text)}. Go to the one you mean, or give a room's number.`,
    );
  const labels = among.map((one) => labelOf(manuscript, one));
  return new Objection(`Nothing that fits is called ${quote(text)}.${didYouMean(text, labels)}`);
}

/** What is in this room is offered first. */
export function* askSubject(
  site: Site,
  text: string,
  kind?: 'room' | 'item',
): AuthorForm<Subject | Objection> {
  const { manuscript, here } = site;
  const among = subjectsOf(manuscript)
    .filter(({ record }) => kind === undefined || record.kind === kind)
    .sort((a, b) => Number(b.room === here) - Number(a.room === here));
  if (among.length === 0) return new Objection('This world has no items yet. /item NAME adds one.');
  const choices = [...new Set(among.map((one) => labelOf(manuscript, one)))];
  return yield* askUntil({ text, choices }, (name) => subjectNamed(site, name, among));
}

/** Every fact that can come true in this world. */
function factsOf(manuscript: Manuscript): string[] {
  const { rooms, items, puzzles, story } = manuscript;
  return [
    ...new Set([
      ...items.map(({ name }) => `has ${name}`),
      ...story.rules.flatMap((rule) => asUse(rule) ?? []).map(({ item }) => `used ${item}`),
      ...puzzles.map(({ name }) => `solved ${name}`),
      ...flagsOf(story),
      ...rooms.map((_, room) => `in ${roomReference(manuscript, room)}`),
    ]),
  ];
}

const enough = 'That is all';

/** `lead` is the start of a sentence that the condition ends. */
export function* askCondition({ manuscript }: Site, lead: string): AuthorForm<string> {
  const chosen: string[] = [];
  for (let facts = factsOf(manuscript); facts.length > 0;) {
    const choices = [
      ...(chosen.length > 0 ? [enough] : []),
      ...facts,
      ...facts.map((fact) => `not ${fact}`),
    ];
    const text = chosen.length > 0 ? `${lead} "${chosen.join(' & ')}". Anything more?` : `${lead}…`;
    const answer = yield* askUntil({ text, choices }, (typed) =>
      choices.includes(typed) ? typed : new Objection(`${quote(typed)} is no fact of this world.`),
    );
    if (answer === enough) break;
    chosen.push(answer);
    facts = facts.filter((fact) => answer !== fact && answer !== `not ${fact}`);
  }
  return chosen.join(' & ');
}

/** Enter alone says no. */
export function* askConsent(text: string, yes: string): AuthorForm<boolean> {
  return (yield { text, choices: ['No, change nothing', yes] }) === yes;
}

export const unchanged = new Objection('Nothing was changed.');

export type EditForm = AuthorForm<WorldEdit | Objection>;
