// Reads and writes the phrases of an `on` record, such as "give [Bone] to [Dog] | feed [Dog]".
import { quote } from '@/core/text/text';
import { type Field, type Fields, sliceField, splitField } from '../files/fields';
import { normalise, withoutArticle } from '../language/names';
import { parseLine, standardForm } from '../play/commands';
import { type Condition, builtInVerbs, type Phrase, roomsForPhrase, type Thing } from './story';
import type { StoryNames } from './story-names';

const maxThings = 2;
const maxPhraseLength = 400;

/** Stands alone in place of the phrases of a catch-all. */
const anyCommand = '*';

/** Replaces each thing while the phrase is parsed as a command. No field can contain a `~`. */
const placeholder = '~';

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

const writePhrase = ({ words, things }: Phrase): string =>
  interleave(
    words,
    things.map(({ name }) => `[${name}]`),
  );

export const writePhrases = (phrases: readonly Phrase[]): string =>
  phrases.map(writePhrase).join(' | ') || anyCommand;

/**
 * Refuses a phrase such as "ring bell" if "ring [bell]" works in the same room, or "take bell" if
 * the bell is a thing. The same typed line would otherwise have two meanings.
 */
function checkBrackets(
  fields: Fields,
  field: Field,
  phrase: Phrase,
  names: StoryNames,
  condition: Condition,
): void {
  const written = writePhrase(phrase);
  const other = names.addPhrase(phrase.command, written, roomsForPhrase(phrase, condition));
  const [, verb = '', rest = ''] = /^(\S+) (.*)$/.exec(written) ?? [];
  const bare = withoutArticle(rest);
  if (phrase.things.length === 0 && builtInVerbs.includes(verb) && names.isThing(bare)) {
    fields.reject(field, `${quote(bare)} is a thing, so write it in brackets: ${verb} [${bare}]`);
  } else if (other !== undefined) {
    fields.reject(
      field,
      `this phrase is also written ${quote(other)}; give both the same brackets`,
    );
  }
}

function readPhrase(fields: Fields, field: Field, names: StoryNames): Phrase {
  const brackets = /\[[^[\]]*\]/g;
  const found = [...field.text.matchAll(brackets)];
  const pattern = normalise(field.text.replace(brackets, ` ${placeholder} `));
  const { command, object } = parseLine(pattern) ?? {};
  if (/[[\]]/.test(pattern)) {
    fields.reject(field, `a bracket of ${quote(field.text)} has no partner`);
  } else if (pattern === anyCommand) {
    fields.reject(field, `${anyCommand} stands for any command, so it must be the only phrase`);
  } else if (!/^[\p{L}\p{N}]/u.test(pattern)) {
    fields.reject(
      field,
      `found ${quote(field.text)}; expected a phrase that starts with a verb, such as open [Chest]`,
    );
  } else if (found.length > maxThings || pattern.split(placeholder).length !== found.length + 1) {
    fields.reject(field, `a phrase names ${maxThings} things at most`);
  } else if (command && !command.isInStory && object === '') {
    fields.reject(
      field,
      `${quote(field.text)} is one of the game's own commands, and a story cannot change it`,
    );
  }
  return phraseOf(
    standardForm(pattern)
      .split(placeholder)
      .map((text) => text.trim()),
    found.map(({ 0: text, index }) =>
      names.thing(fields, sliceField(field, index + 1, index + text.length - 1)),
    ),
  );
}

export function readPhrases(
  fields: Fields,
  field: Field,
  names: StoryNames,
  condition: Condition,
): Phrase[] {
  if (field.text === anyCommand) return [];
  // A | between brackets is part of a name.
  return splitField(fields, field, /\|(?![^[\]]{0,400}\])/, 'the phrases').flatMap((part) => {
    if (part.length > maxPhraseLength)
      return (
        fields.reject(part, `past the limit of ${maxPhraseLength} characters in a phrase`) ?? []
      );
    const phrase = readPhrase(fields, part, names);
    if (!fields.hasFailed) checkBrackets(fields, part, phrase, names, condition);
    return phrase;
  });
}
