import { expect, test } from 'vitest';
import { mergeSheet } from '@/core/text/sheet';

const table = (...rows) => ({ headings: ['student', 'A', 'B'], rows });
const first = table(['ann', 'passed', 'failed'], ['007', 'failed', 'failed']);
const second = table(['ann', 'passed', 'passed'], ['007', 'passed', 'failed']);
const { lastResults } = mergeSheet('', first, {});
const csv = (...lines: string[]) => lines.map((line) => `${line}\r\n`).join('');

test.each([
  [
    'added columns and rows, with formulas',
    csv(
      'student,A,B,sum',
      'ann,passed,failed,"=COUNTIF(B2:C2,""passed"")"',
      '007,failed,failed,-1',
      'mean,,,=D2',
    ),
    csv(
      'student,A,B,sum',
      'ann,passed,passed,"=COUNTIF(B2:C2,""passed"")"',
      '007,passed,failed,-1',
      'mean,,,=D2',
    ),
  ],
  [
    'semicolons, sorted rows, moved columns, and a number without its zeros',
    csv('"note";"B";"student";"A"', '1,5;failed;7;failed', '"two\nlines";failed;ann;passed'),
    csv('note;B;student;A', '"1,5";failed;7;passed', '"two\nlines";passed;ann;passed'),
  ],
  [
    'tabs, a title, other letter case and empty rows',
    'Week 3\n\nStudent\ta\tb\nAnn \tPassed\tFAILED\n\n007\tfailed\tfailed\n\t\t\n',
    csv('Week 3', '', 'Student\ta\tb', 'Ann \tpassed\tpassed', '\t\t', '007\tpassed\tfailed'),
  ],
  [
    'a deleted row and column, and a quote that is never closed',
    csv('student,B,note', 'ann,failed,"good work'),
    csv('student,A,B,note', 'ann,passed,passed,"""good work"', '007,passed,failed,'),
  ],
  [
    'a deleted column and a formula that must not shift',
    csv('student,B', 'ann,failed,=B2', '007,failed'),
    csv('student,B,,A', 'ann,passed,=B2,passed', '007,failed,,passed'),
  ],
])('a sheet with %s is updated in place', (_, before, after) => {
  expect(mergeSheet(before, second, lastResults)).toMatchObject({
    text: after,
    kept: [],
    replaced: [],
  });
});

test('a mark that was changed by hand stays through later runs, until its cell is emptied', () => {
  const edited = csv('student,A,B', 'ann,passed,half', '007,failed,failed');
  const once = mergeSheet(edited, second, lastResults);
  const twice = mergeSheet(once.text, second, once.lastResults);
  expect(twice.text).toBe(csv('student,A,B', 'ann,passed,half', '007,passed,failed'));
  expect(twice.kept).toEqual([{ name: 'ann', heading: 'B', found: 'half', result: 'passed' }]);
  const emptied = twice.text.replace('half', '');
  expect(mergeSheet(emptied, second, twice.lastResults).text).toContain('ann,passed,passed');
});

test('a renamed heading is kept, and its column is reported as added', () => {
  const { text, addedHeadings } = mergeSheet(
    'student,A,Part B\nann,passed,half',
    second,
    lastResults,
  );
  expect(text).toContain('ann,passed,half,passed');
  expect(addedHeadings).toEqual(['B']);
});

test('two students with one name, or with names that differ only in case, keep their own rows', () => {
  const twins = table(['al', 'x', 'x'], ['al', 'y', 'y'], ['Al', 'z', 'z']);
  const before = mergeSheet('', twins, {});
  expect(mergeSheet(before.text, twins, before.lastResults)).toMatchObject({
    text: before.text,
    kept: [],
  });
  expect(mergeSheet(before.text, table(['Al', 'new', 'new']), before.lastResults).text).toBe(
    csv('student,A,B', 'al,x,x', 'al,y,y', 'Al,new,new'),
  );
});

test("a student's text is not a formula under any delimiter", () => {
  expect(mergeSheet('student;A;B', table(['=a', 'x,=1', 'x;@y']), {}).text).toContain(
    `'=a;"x,'=1";"x;'@y"`,
  );
});
