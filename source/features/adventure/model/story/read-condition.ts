import { didYouMean } from '@/core/text/nearest';
import { quote } from '@/core/text/text';
import { type Field, type Fields, partOf, splitField } from '../files/fields';
import type { Condition, Fact, StoryEffect } from './story';
import type { NameIndex, StoryNames } from './story-names';

const negation = /^not +/i;
const factWord = /^(has|used|solved|in) +/i;
const effectWord = /^(set|clear|gain|remove|go) +/i;
const mostJoins = 8;

const after = (part: Field, pattern: RegExp): Field =>
  partOf(part, pattern.exec(part.text)?.[0].length ?? 0);

/** The index in which the name that follows a word is to be found. */
function indexFor(
  word: string | undefined,
  { rooms, items, puzzles }: StoryNames,
): NameIndex | undefined {
  switch (word?.toLowerCase()) {
    case 'in':
    case 'go':
      return rooms;
    case 'solved':
      return puzzles;
    case 'has':
    case 'used':
    case 'gain':
    case 'remove':
      return items;
    default:
      return undefined;
  }
}

/** Splits a field at each & but those inside a name, such as "Salt & Pepper". */
function clausesOf(fields: Fields, field: Field, word: RegExp, names: StoryNames): Field[] {
  const isCondition = word === factWord;
  const parts = splitField(fields, field, '&', isCondition ? 'a condition' : 'the effects');
  const joined = (first: Field, last: Field): Field =>
    partOf(field, first.start - field.start, last.start + last.length - field.start);
  const clauses: Field[] = [];
  for (let at = 0; at < parts.length; at++) {
    const first = parts[at]!;
    const index = indexFor(word.exec(first.text.replace(negation, ''))?.[1], names);
    const following = index ? parts.slice(at + 1, at + 1 + mostJoins) : [];
    let joins = 0;
    for (const [count, part] of following.entries()) {
      if (word.test(part.text)) break;
      if (index!.things) {
        if (index!.has(after(after(joined(first, part), negation), word).text)) joins = count + 1;
        continue;
      }
      // With no list to look the name up in, it runs on until something else starts.
      const { text } = after(part, negation);
      if (isCondition && (word.test(text) || names.flags.has(text))) break;
      joins = count + 1;
    }
    at += joins;
    clauses.push(joined(first, parts[at]!));
  }
  return clauses;
}

function readFact(fields: Fields, clause: Field, names: StoryNames): Fact {
  const isNegated = negation.test(clause.text);
  const stated = after(clause, negation);
  const kind = factWord.exec(stated.text)?.[1]!.toLowerCase();
  const name = after(stated, factWord);
  if (kind === 'in') return { kind, subject: names.room(fields, name), isNegated };
  if (kind === 'solved') return { kind, subject: names.puzzle(fields, name), isNegated };
  if (kind === 'has' || kind === 'used')
    return { kind, subject: names.item(fields, name), isNegated };

  const rest = after(stated, /^\S+ +/).text;
  const isMistyped = [names.items, names.puzzles, names.rooms].some((index) => index.has(rest));
  if (!names.flags.has(name.text) && (isMistyped || name.text === '')) {
    const hint = didYouMean(name.text.split(' ', 1)[0]!, ['has', 'used', 'solved', 'in', 'not']);
    const expected = 'has ITEM, used ITEM, solved PUZZLE, in ROOM or a flag that some record sets';
    fields.reject(
      clause,
      `found ${quote(clause.text)}; expected ${expected}, joined by " & ".${hint}`,
    );
  }
  return { kind: 'flag', subject: names.flags.spell(fields, name), isNegated };
}

export const readCondition = (fields: Fields, field: Field, names: StoryNames): Condition =>
  clausesOf(fields, field, factWord, names).map((clause) => readFact(fields, clause, names));

/** Notes the flags that are set. The function returned reads the effects, once all flags are known. */
export function readEffects(fields: Fields, field: Field, names: StoryNames): () => StoryEffect[] {
  const clauses = clausesOf(fields, field, effectWord, names).map((clause) => {
    const kind = effectWord.exec(clause.text)?.[1]!.toLowerCase();
    const name = after(clause, effectWord);
    if (kind === undefined) {
      const hint = didYouMean(clause.text.split(' ', 1)[0]!, [
        'set',
        'clear',
        'gain',
        'remove',
        'go',
      ]);
      const expected = 'set FLAG, clear FLAG, gain ITEM, remove ITEM or go ROOM';
      fields.reject(
        clause,
        `found ${quote(clause.text)}; expected ${expected}, joined by " & ".${hint}`,
      );
    } else if (kind === 'set') {
      if (negation.test(name.text) || factWord.test(name.text))
        fields.reject(
          name,
          'a flag cannot start with not, has, used, solved or in, which start other facts',
        );
      names.addFlag(name.text);
    }
    return { kind, name };
  });
  return () =>
    clauses.map(({ kind, name }): StoryEffect => {
      if (kind === 'go') return { kind, subject: names.room(fields, name) };
      if (kind === 'gain' || kind === 'remove') return { kind, subject: names.item(fields, name) };
      return { kind: kind === 'set' ? kind : 'clear', subject: names.flags.spell(fields, name) };
    });
}
