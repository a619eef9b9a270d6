// The questions that the author's commands ask. A form is a generator: it yields a question, and
// is resumed with the answer. That keeps it pure, while it reads like ordinary sequential code.
import { firstError } from '@/core/reading/problem';
import { didYouMean } from '@/core/text/nearest';
import { listOf, printable, quote } from '@/core/text/text';
import { type Direction, directionNamed, directions } from '@/text-game/model/directions';
import { roomLabel } from '../world';
import { applyChanges, placeholderText, type LineChange, type WorldEdit } from './changes';
import {
  readEditableWorld,
  textOfRecord,
  type EditableWorld,
  type Entity,
  type WorldTexts,
} from './editable-world';
import { findMisreadReference, isSameName, nameError } from './names';

export type FormQuestion = {
  readonly text: string;
  /** If given, the question is a menu, and the answer is one of these or its number. */
  readonly choices?: readonly string[];
  /** A note to show beside each choice. */
  readonly asides?: readonly (string | undefined)[];
  /** The answer if the author just presses Enter. */
  readonly defaultValue?: string;
  /** What was wrong with the previous answer. */
  readonly error?: string;
};

export type Form<Result = WorldEdit> = Generator<FormQuestion, Result, string>;

/** Thrown to reject an answer or to stop a command. The message is shown to the author. */
export class Refusal extends Error {}

/** The world, and the index of the room that the author is in. */
export type EditContext = { readonly world: EditableWorld; readonly here: number };

/**
 * Repeats the question for as long as `parse` throws a `Refusal`. If the answer was `typed` after
 * the command's name, nothing is asked, and an invalid answer stops the command.
 */
export function* askUntilValid<T>(
  question: FormQuestion,
  parse: (text: string, choiceIndex: number) => T,
  typed = '',
): Form<T> {
  if (typed !== '') return parse(typed.trim(), -1);
  for (let { error, choices = [], defaultValue } = question; ;) {
    const line = printable(yield { ...question, error }).trim();
    // A menu answers with a number, since two choices can look alike. Plain mode may type either.
    const index = choices[Number(line) - 1] ? Number(line) - 1 : choices.indexOf(line);
    const answer = choices[index] ?? (line || defaultValue);
    if (!answer) throw new Refusal('Nothing was changed.');
    try {
      return parse(answer, index);
    } catch (thrown) {
      if (!(thrown instanceof Refusal)) throw thrown;
      error = thrown.message;
    }
  }
}

/** Asks for one of the options of a menu. */
export function choose<Option extends { readonly label: string; readonly aside?: string }>(
  question: FormQuestion,
  options: readonly Option[],
): Form<Option> {
  function parse(_: string, index: number): Option {
    if (options[index]) return options[index];
    throw new Refusal(`Type a number from 1 to ${options.length}.`);
  }
  const [choices, asides] = [options.map(({ label }) => label), options.map(({ aside }) => aside)];
  return askUntilValid({ ...question, choices, asides }, parse);
}

/** Stops the command unless the author agrees. "No" comes first, so that Enter changes nothing. */
export function* confirm(text: string, yes: string): Form<void> {
  const { label } = yield* choose({ text }, [{ label: 'No, change nothing' }, { label: yes }]);
  if (label !== yes) throw new Refusal('Nothing was changed.');
}

/** Explains why the text cannot be a field of a record, if it cannot. */
export function textError(text: string): string | undefined {
  if (text.includes('~'))
    return "Text cannot hold a ~, which separates the fields in a world's files.";
  return /[^@\s]/.test(text) ? undefined : 'Type some text.';
}

export function parseText(text: string): string {
  const error = textError(text);
  if (error) throw new Refusal(error);
  return text;
}

/** The current text is the default answer, unless it is only the placeholder. */
export function askText(text: string, current?: string, typed?: string): Form<string> {
  const defaultValue = current === placeholderText ? undefined : current;
  return askUntilValid({ text, defaultValue }, parseText, typed);
}

/** `mustDiffer` selects the entities whose names may not be used again. */
export function askName(
  { world }: EditContext,
  text: string,
  typed: string,
  mustDiffer: (other: Entity) => boolean = () => false,
): Form<string> {
  function parse(name: string): string {
    const other = world.entities.find((one) => mustDiffer(one) && isSameName(one.name.text, name));
    const error = other ? `The name ${quote(other.name.text)} is taken.` : nameError(world, name);
    if (error) throw new Refusal(`${error} Choose another name.`);
    return parseText(name);
  }
  return askUntilValid({ text }, parse, typed);
}

/** Asks for a direction in which this room has an exit, or for one in which it has none. */
export function askDirection(
  { world, here }: EditContext,
  wanted: 'free' | 'exit',
  typed: string,
  question = 'Which way?',
  offered: readonly Direction[] = directions,
): Form<Direction> {
  const { exits } = world.rooms[here]!;
  const fits = (way: Direction): boolean => (exits[way] === undefined) === (wanted === 'free');
  const choices = offered.filter(fits);
  if (choices.length === 0)
    throw new Refusal(`This room has ${wanted === 'free' ? 'an exit every way' : 'no exits'}.`);
  function parse(text: string): Direction {
    const way = directionNamed(text);
    if (!way)
      throw new Refusal(`${quote(text)} is not a direction. Start with ${listOf(choices, 'or')}.`);
    if (fits(way)) return way;
    if (exits[way] === undefined) throw new Refusal(`There is no exit ${way} from here.`);
    const to = roomLabel(world.rooms, exits[way]);
    throw new Refusal(`The way ${way} leads to ${to} already. /unlink ${way} removes it.`);
  }
  return askUntilValid({ text: question, choices }, parse, typed);
}

export const labelOf = ({ rooms }: EditableWorld, { noun, room, name }: Entity): string =>
  noun === 'room' ? roomLabel(rooms, room!) : name.text;

/** Finds an entity by name, or a room by number. If several match, the one in this room is chosen. */
export function findEntity(
  { world, here }: EditContext,
  text: string,
  candidates: readonly Entity[],
): Entity | undefined {
  const namesOf = (entity: Entity): string[] => [
    entity.name.text,
    ...(entity.noun === 'room' ? [labelOf(world, entity), entity.record.fields[0]!.text] : []),
  ];
  const matches = candidates.filter((one) => namesOf(one).some((name) => isSameName(name, text)));
  if (matches.length <= 1) return matches[0];
  const nearby = matches.find(({ room }) => room === here);
  if (nearby) return nearby;
  throw new Refusal(
    `Several are called ${quote(text)}. Go to the one you mean, or give a room's number.`,
  );
}

/** The menu lists what is in this room first. */
export function askEntity(
  context: EditContext,
  text: string,
  typed: string,
  kinds?: readonly string[],
): Form<Entity> {
  const { world, here } = context;
  const noun = listOf(kinds ?? ['thing'], 'or');
  const candidates = world.entities
    .filter(({ record }) => kinds?.includes(record.kind) ?? true)
    .sort((a, b) => Number(b.room === here) - Number(a.room === here));
  if (candidates.length === 0)
    throw new Refusal(`This world has no ${noun} yet. /${kinds![0]} NAME adds one.`);
  const choices = [...new Set(candidates.map((entity) => labelOf(world, entity)))];
  function parse(name: string): Entity {
    const entity = findEntity(context, name, candidates);
    if (entity) return entity;
    throw new Refusal(`No ${noun} is called ${quote(name)}.${didYouMean(name, choices)}`);
  }
  return askUntilValid({ text, choices }, parse, typed);
}

/** The texts after an edit. It refuses one that breaks a file or changes what a record means. */
export function applyEdit(world: EditableWorld, changes: readonly LineChange[]): WorldTexts {
  const edited = readEditableWorld(applyChanges(world.texts, changes));
  if (!edited.value) {
    const { file, message } = firstError(edited)!;
    throw new Refusal(`Not saved, because the ${file} file would have an error: ${message}`);
  }
  const misread = findMisreadReference(world, changes, edited.value);
  if (misread) {
    const record = quote(textOfRecord(misread.record));
    throw new Refusal(`That name would change the meaning of ${record}. Choose another name.`);
  }
  return edited.value.texts;
}
