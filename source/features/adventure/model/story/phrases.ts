import { quote } from '@/core/text/text';
import { type Field, type Fields, partOf, splitField } from '../files/fields';
import { loosely } from '../language/names';
import { parseLine, standardForm } from '../play/commands';
import type { Phrase, Thing } from './story';
import type { StoryNames } from './story-names';

const mostThings = 2;
const longestPhrase = 400;

/** Stands for a thing while a phrase is taken for a typed line. No file's text can hold it. */
const slot = '~';

function interleave(words: readonly string[], names: readonly string[]): string {
  return words
    .flatMap((text, at) => [text, names[at] ?? ''])
    .filter((text) => text !== '')
    .join(' ');
}

export const phraseOf = (words: readonly string[], things: readonly Thing[]): Phrase => ({
  command: interleave(
    words,
    things.map(({ name }) => name),
  ),
  words,
  things,
});

export const writePhrase = ({ words, things }: Phrase): string =>
  interleave(
    words,
    things.map(({ name }) => `[${name}]`),
  );

function readPhrase(fields: Fields, field: Field, names: StoryNames): Phrase {
  const brackets = /\[[^[\]]*\]/g;
  const found = [...field.text.matchAll(brackets)];
  const pattern = loosely(field.text.replace(brackets, ` ${slot} `));
  const { command, object } = parseLine(pattern) ?? {};
  if (/[[\]]/.test(pattern)) {
    fields.reject(field, `a bracket of ${quote(field.text)} has no partner`);
  } else if (!/^[\p{L}\p{N}]/u.test(pattern)) {
    fields.reject(
      field,
      `found ${quote(field.text)}; expected a phrase that starts with a verb, such as open [Chest]`,
    );
  } else if (found.length > mostThings || pattern.split(slot).length !== found.length + 1) {
    fields.reject(field, `a phrase names ${mostThings} things at most`);
  } else if (command && !command.isInStory && object === '') {
    fields.reject(
      field,
      `${quote(field.text)} is one of the game's own commands, and a story cannot change it`,
    );
  }
  return phraseOf(
    standardForm(pattern)
      .split(slot)
      .map((text) => text.trim()),
    found.map(({ 0: text, index }) =>
      names.thing(fields, partOf(field, index + 1, index + text.length - 1)),
    ),
  );
}

export function readPhrases(fields: Fields, field: Field, names: StoryNames): Phrase[] {
  // A | between brackets is part of a name.
  return splitField(fields, field, /\|(?![^[\]]{0,400}\])/, 'the phrases').flatMap((part) =>
    part.length > longestPhrase
      ? (fields.reject(part, `past the limit of ${longestPhrase} characters in a phrase`) ?? [])
      : readPhrase(fields, part, names),
  );
}
