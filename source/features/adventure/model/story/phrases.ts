// Reads and writes the phrases of an `on` record, such as "give [Bone] to [Dog] | feed [Dog]".
import { quote } from '@/core/text/text';
import { type Field, type Fields, sliceField, splitField } from '../files/fields';
import { normalise, withoutArticle } from '../language/names';
import { parseLine, standardForm } from '../play/commands';
import { type Condition, builtInVerbs, type Phrase, roomsForPhrase, type Thing } from './story';
import type { StoryNames } from './story-names';

const maxThings = 2;
const maxPhraseLength = 400;

/** A catch-all is a rule that answers any command. It has this in place of its phrases. */
const anyCommand = '*';

/** Replaces each thing while the phrase is parsed as a command. No field can contain a `~`. */
const placeholder = '~';

/** Puts the things back between the words of a phrase. */
function join(
  words: readonly string[],
  things: readonly Thing[],
  [open, close] = ['', ''],
): string {
  return words
    .flatMap((text, at) => (things[at] ? [text, open + things[at].name + close] : text))
    .filter((text) => text !== '')
    .join(' ');
}

export const phraseOf = (words: readonly string[], things: readonly Thing[]): Phrase => ({
  command: join(words, things),
  words,
  things,
});

const writePhrase = ({ words, things }: Phrase): string => join(words, things, ['[', ']']);

export const writePhrases = (phrases: readonly Phrase[]): string =>
  phrases.map(writePhrase).join(' | ') || anyCommand;

/**
 * The error for a phrase such as "ring bell" if "ring [bell]" works in the same room, or for "take
 * bell" if the bell is a thing. The same typed line would otherwise have two meanings.
 */
function bracketError(phrase: Phrase, names: StoryNames, condition: Condition): string | undefined {
  const written = writePhrase(phrase);
  const other = names.addPhrase(phrase.command, written, roomsForPhrase(phrase, condition));
  const [, verb = '', rest = ''] = /^(\S+) (.*)$/.exec(written) ?? [];
  const bare = withoutArticle(rest);
  if (phrase.things.length === 0 && builtInVerbs.includes(verb) && names.isThing(bare))
    return `${quote(bare)} is a thing, so write it in brackets: ${verb} [${bare}]`;
  return other && `this phrase is also written ${quote(other)}; give both the same brackets`;
}

/** `pattern` is the phrase `text`, with a placeholder for each of its `count` things. */
function patternError(text: string, pattern: string, count: number): string | undefined {
  if (/[[\]]/.test(pattern)) return `a bracket of ${quote(text)} has no partner`;
  if (pattern === anyCommand)
    return `${anyCommand} stands for any command, so it must be the only phrase`;
  if (!/^[\p{L}\p{N}]/u.test(pattern))
    return `found ${quote(text)}; expected a phrase that starts with a verb, such as open [Chest]`;
  if (count > maxThings || pattern.split(placeholder).length !== count + 1)
    return `a phrase names ${maxThings} things at most`;
  const { command, object } = parseLine(pattern) ?? {};
  if (command && !command.canBeOverridden && object === '')
    return `${quote(text)} is one of the game's own commands, and a story cannot change it`;
  return undefined;
}

function readPhrase(fields: Fields, field: Field, names: StoryNames): Phrase {
  const brackets = /\[[^[\]]*\]/g;
  const found = [...field.text.matchAll(brackets)];
  const pattern = normalise(field.text.replace(brackets, ` ${placeholder} `));
  const error = patternError(field.text, pattern, found.length);
  if (error) fields.reject(field, error);
  const words = Array.from(standardForm(pattern).split(placeholder), (text) => text.trim());
  const things = found.map(({ 0: text, index }) =>
    names.thing(fields, sliceField(field, index + 1, index + text.length - 1)),
  );
  return phraseOf(words, things);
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
    const error = !fields.hasFailed && bracketError(phrase, names, condition);
    if (error) fields.reject(part, error);
    return phrase;
  });
}
