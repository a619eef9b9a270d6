import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { decode } from '@/core/reading/decode';
import { mapParsed } from '@/core/reading/problem';
import { problemRows } from '@/core/reading/problem-rows';
import { textOf as rowText } from '@/core/text/span';
import { readItems } from '@/features/adventure/model/files/read-items';
import { readMap } from '@/features/adventure/model/files/read-map';
import { readPuzzles } from '@/features/adventure/model/files/read-puzzles';
import { readSave } from '@/features/adventure/model/saves/read-save';
import { writeSave } from '@/features/adventure/model/saves/write-save';
import { runToEnd } from '@/features/adventure/model/search/budget';
import { proveWorld } from '@/features/adventure/model/search/prove';
import { readStory } from '@/features/adventure/model/story/read-story';
import { writeStory } from '@/features/adventure/model/story/write-story';
import { readHouse } from '@/features/coffee/model/read-house';
import { readIsland } from '@/features/island/model/map/read-island';
import { writeIsland } from '@/features/island/model/map/write-island';
import { describePlan } from '@/features/marking/plans/model/plan';
import { readPlan } from '@/features/marking/plans/model/read-plan';
import { arithmeticErrors } from '@/features/verify/model/arithmetic';
import { readResults } from '@/features/verify/model/results/read-results';
import { guessKind } from '@/system/files/file-kinds';
import { errorsOf, fixture, frozen, sample, sourceOf, textOf, valueOf } from '../support/files';
import { withExits } from '@/features/adventure/model/world';
import { coast, lighthouse, mill } from '../support/worlds';

const { rooms } = coast();
const tower = lighthouse();
const bareMill = {
  ...mill(),
  rooms: valueOf(readMap(sourceOf(textOf(sample('adventure/mill/StartingMap.txt'))))).rooms,
};

const readers = [
  {
    kind: 'island',
    file: fixture('islands/classic.txt'),
    read: (source) => readIsland(source, { advice: true }),
    write: writeIsland,
  },
  {
    kind: 'map',
    file: sample('adventure/tangled/StartingMap.txt'),
    read: (source) => readMap(source, { advice: true }),
  },
  {
    kind: 'items',
    file: fixture('worlds/coast/StartingItems.txt'),
    read: (source) => readItems(source, rooms, { advice: true }),
  },
  {
    kind: 'puzzles',
    file: fixture('worlds/coast/StartingPuzzles.txt'),
    read: (source) => readPuzzles(source),
  },
  {
    kind: 'story',
    file: sample('adventure/lighthouse/StartingStory.txt'),
    read: (source) => mapParsed(readStory(source, tower, { advice: true }), ({ story }) => story),
    write: (story) => ['# A story.', ...writeStory(story, tower.rooms)].join('\n'),
    consume: (story) => runToEnd(proveWorld({ ...tower, story })),
  },
  {
    kind: 'story',
    file: sample('adventure/mill/StartingStory.txt'),
    read: (source) =>
      mapParsed(readStory(source, bareMill, { advice: true }), ({ story }) => story),
    write: (story) => ['# A story.', ...writeStory(story, bareMill.rooms)].join('\n'),
    consume: (story) =>
      runToEnd(proveWorld({ ...bareMill, rooms: withExits(bareMill.rooms, story), story })),
  },
  { kind: 'save', file: frozen('save-version-4.txt'), read: readSave, write: writeSave },
  { kind: 'save', file: frozen('save-version-3.txt'), read: readSave, write: writeSave },
  { kind: 'save', file: frozen('save-version-2.txt'), read: readSave, write: writeSave },
  {
    kind: 'plan',
    file: sample('adventure/lighthouse/walkthrough.plan'),
    // A test also knows its lines, which resaving moves.
    read: (source) =>
      mapParsed(readPlan(source), (plan) => [describePlan(plan), plan.map(({ name }) => name)]),
  },
  { kind: 'house', file: fixture('houses/rooms.config'), read: readHouse },
  { kind: 'save', file: frozen('save-version-1.txt'), read: readSave, write: writeSave },
  {
    kind: 'results',
    file: sample('results/right.txt'),
    read: readResults,
    consume: arithmeticErrors,
  },
];

const utf16 = (text: string) => Buffer.from(text, 'utf16le');

const resavings = {
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  CR: (text) => text.replaceAll('\n', '\r'),
  'no final newline': (text) => text.trimEnd(),
  'a UTF-8 mark': (text) => `\ufeff${text}`,
  'UTF-16': (text) => utf16(`\ufeff${text}`),
  'big-endian UTF-16': (text) => utf16(`\ufeff${text}`).swap16(),
  'Windows-1252': (text) => Buffer.from(text.replaceAll('\n', '\u00a0\n'), 'latin1'),
  'blank lines': (text) => `\n \n${text.replaceAll('\n', '\n\t\n')}`,
  'outer spaces': (text) => text.replace(/^|$/gm, ' \u00a0\t'),
  'keywords in capitals': (text) =>
    text.replace(/false|true|Mouse \w+ ?:|"\w+":|^\[\w+\]|end of save|solved$/gim, (word) =>
      word.toUpperCase(),
    ),
  'a DOS end mark': (text) => `${text}\x1a`,
};

const tokens = [
  '~',
  '\t',
  '#',
  ' & ',
  'not ',
  '@',
  '\n',
  '\r',
  ',',
  '"',
  '-1',
  '0',
  '5',
  '99999999999',
  '[',
  '{',
  '}',
  ']',
  ':',
  '|',
  '/*',
  '\\',
  '\x1b[2J',
  'true',
  'null',
  ' ',
  '\u202e',
  'é',
  'E-999',
];

/** Damages a file with deletions, repeats and insertions. */
const mutationsOf = (original: Buffer) =>
  fc
    .array(
      fc.tuple(
        fc.nat(),
        fc.nat(40),
        fc.oneof(fc.constantFrom(...tokens), fc.uint8Array({ maxLength: 2 }), fc.nat()),
      ),
      { minLength: 1, maxLength: 4 },
    )
    .map((edits) =>
      edits.reduce((bytes, [where, length, insert]) => {
        const at = where % (bytes.length + 1);
        const from = typeof insert === 'number' ? insert % (bytes.length + 1) : 0;
        const piece =
          typeof insert === 'number' ? bytes.subarray(from, from + length) : Buffer.from(insert);
        return Buffer.concat([
          bytes.subarray(0, at),
          piece,
          bytes.subarray(at + (length % 2 ? length >> 2 : 0)),
        ]);
      }, original),
    );

describe.each(readers)('the $kind reader', ({ kind, file, read, write, consume }) => {
  // Windows-1252 has no Chinese.
  const text = textOf(file).replaceAll(' 茶室', '');

  test.each(Object.keys(resavings))('reads the same with %s', (form) => {
    const source = sourceOf(resavings[form](text));
    expect(valueOf(read(source))).toEqual(valueOf(read(sourceOf(text))));
    expect(guessKind(source)?.name).toBe(kind);
  });

  test('returns a value or printable errors for any bytes, and its values survive a round trip', () => {
    const mutated = mutationsOf(readFileSync(file));
    const soup = fc
      .array(fc.constantFrom(...tokens), { maxLength: 40 })
      .map((parts) => Buffer.from(parts.join('')));
    fc.assert(
      fc.property(
        fc.oneof(fc.uint8Array({ maxLength: 200 }), soup, mutated, mutated, mutated),
        (bytes) => {
          const decoded = decode('file', bytes);
          const reading = decoded.value ? read(decoded.value) : decoded;
          if (decoded.value) guessKind(decoded.value);
          expect(reading.value === undefined).toBe(errorsOf(reading).length > 0);
          expect(problemRows(reading).map(rowText).join('')).not.toMatch(/[\0-\x1f\x7f-\x9f]/);
          if (!reading.value) return;
          consume?.(reading.value);
          if (write) expect(read(sourceOf(write(reading.value))).value).toEqual(reading.value);
        },
      ),
      { numRuns: Number(process.env.FUZZ_CASES ?? 1500) },
    );
  });
});
