// Reads a condition, such as "has Lamp & not door open", and the effects of a rule.
import { didYouMean } from '@/core/text/nearest';
import { quote } from '@/core/text/text';
import { type Field, type Fields, sliceField, splitField } from '../files/fields';
import type { Condition, Fact, StoryEffect } from './story';
import type { StoryNames } from './story-names';

const negation = /^not +/i;
const factWord = /^(has|used|solved|in) +/i;
const effectWord = /^(set|clear|gain|leave|remove|go) +/i;
const maxAmpersandsInName = 8;

/** The list in which to look up the name that follows each word. */
const listAfter: Partial<Record<string, 'rooms' | 'items' | 'puzzles'>> = {
  in: 'rooms',
  go: 'rooms',
  solved: 'puzzles',
  has: 'items',
  used: 'items',
  gain: 'items',
  leave: 'items',
  remove: 'items',
};

/** The rest of a field after a pattern, or all of it if the pattern does not match. */
const after = (part: Field, pattern: RegExp): Field =>
  sliceField(part, pattern.exec(part.text)?.[0].length ?? 0);

const keywordOf = (text: string, word: RegExp): string => word.exec(text)?.[1]!.toLowerCase() ?? '';

/** Splits a field at each &, except where that is part of a name such as "Salt & Pepper". */
function clausesOf(fields: Fields, field: Field, word: RegExp, names: StoryNames): Field[] {
  const isCondition = word === factWord;
  const parts = splitField(fields, field, '&', isCondition ? 'a condition' : 'the effects');
  const joined = (first: Field, last: Field): Field =>
    sliceField(field, first.start - field.start, last.start + last.length - field.start);

  /** How many of the following parts belong to the name in the first. The longest name wins. */
  function partsToJoin(first: Field, following: readonly Field[]): number {
    const list = listAfter[keywordOf(first.text.replace(negation, ''), word)];
    let count = 0;
    for (const [index, part] of following.entries()) {
      // A keyword starts a new clause. `leave` is an exception, because a story written before that
      // effect existed may have an item called "Take & Leave It".
      const keyword = keywordOf(part.text, word);
      if (!list || (keyword !== '' && keyword !== 'leave')) break;
      if (names[list].things) {
        const name = after(after(joined(first, part), negation), word);
        if (names[list].has(name.text)) count = index + 1;
      } else {
        // The file with the names could not be read, so the name goes on until another fact starts.
        const { text } = after(part, negation);
        if (isCondition && (word.test(text) || names.flags.has(text))) break;
        count = index + 1;
      }
    }
    return count;
  }

  const clauses: Field[] = [];
  for (let at = 0; at < parts.length; at++) {
    const first = parts[at]!;
    at += partsToJoin(first, parts.slice(at + 1, at + 1 + maxAmpersandsInName));
    clauses.push(joined(first, parts[at]!));
  }
  return clauses;
}

function readFact(fields: Fields, clause: Field, names: StoryNames): Fact {
  const isNegated = negation.test(clause.text);
  const stated = after(clause, negation);
  const [kind, name] = [keywordOf(stated.text, factWord), after(stated, factWord)];
  if (kind === 'in') return { kind, subject: names.room(fields, name), isNegated };
  if (kind === 'solved') return { kind, subject: names.puzzle(fields, name), isNegated };
  if (kind === 'has' || kind === 'used')
    return { kind, subject: names.item(fields, name), isNegated };

  // "have Lamp" is more likely a mistyped "has Lamp" than a flag that no record sets.
  const rest = after(stated, /^\S+ +/).text;
  const isMistyped = [names.items, names.puzzles, names.rooms].some((index) => index.has(rest));
  if (!names.flags.has(name.text) && (isMistyped || name.text === '')) {
    const hint = didYouMean(name.text.split(' ', 1)[0]!, ['has', 'used', 'solved', 'in', 'not']);
    const expected = 'has ITEM, used ITEM, solved PUZZLE, in ROOM or a flag that some record sets';
    rejectClause(fields, clause, expected, hint);
  }
  return { kind: 'flag', subject: names.flag(fields, name), isNegated };
}

function rejectClause(fields: Fields, part: Field, expected: string, hint: string): void {
  fields.reject(part, `found ${quote(part.text)}; expected ${expected}, joined by " & ".${hint}`);
}

export const readCondition = (fields: Fields, field: Field, names: StoryNames): Condition =>
  clausesOf(fields, field, factWord, names).map((clause) => readFact(fields, clause, names));

/**
 * This works in two passes, because a flag may be cleared or tested above the record that sets it.
 * It registers the flags now, and the returned function reads the effects once all are known.
 */
export function readEffects(fields: Fields, field: Field, names: StoryNames): () => StoryEffect[] {
  const clauses = clausesOf(fields, field, effectWord, names).map((clause) => {
    const [kind, name] = [keywordOf(clause.text, effectWord), after(clause, effectWord)];
    if (kind === '') {
      const typed = clause.text.split(' ', 1)[0]!;
      const hint = didYouMean(typed, ['set', 'clear', 'gain', 'leave', 'remove', 'go']);
      const expected = 'set FLAG, clear FLAG, gain ITEM, leave ITEM, remove ITEM or go ROOM';
      rejectClause(fields, clause, expected, hint);
    } else if (kind === 'set') {
      if (negation.test(name.text) || factWord.test(name.text))
        fields.reject(name, 'a flag cannot start with not, has, used, solved or in');
      names.addFlag(name);
    }
    return { kind, name };
  });
  return () =>
    clauses.map(({ kind, name }): StoryEffect => {
      if (kind === 'go') return { kind, subject: names.room(fields, name) };
      if (kind === 'gain' || kind === 'leave' || kind === 'remove')
        return { kind, subject: names.item(fields, name) };
      return { kind: kind === 'set' ? kind : 'clear', subject: names.flag(fields, name) };
    });
}
