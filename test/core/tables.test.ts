import { expect, test } from 'vitest';
import { writeCsv } from '@/core/text/csv';
import { writeJunit } from '@/core/text/junit';

test.each([
  ['plain', 'plain'],
  ['a "b", c', '"a ""b"", c"'],
  ['two\nlines', 'two lines'],
  ['=1+1', "'=1+1"],
  ['\t@SUM(A1)', "' @SUM(A1)"],
  ['-2+3', "'-2+3"],
  ['a;+b', `"a;'+b"`],
  [-2.5, '-2.5'],
  [undefined, ''],
])('the CSV cell %j is written as %j', (cell, written) => {
  expect(writeCsv([[cell, 1]])).toBe(`${written},1\r\n`);
});

test('a CSV file is marked as UTF-8 only if that matters', () => {
  expect(writeCsv([['Zoë'], ['Al']])).toBe('\ufeffZoë\r\nAl\r\n');
});

test('JUnit XML counts its cases, and no text acts as markup', () => {
  const cases = [
    { name: 'a "🐭"', seconds: 1.5 },
    { name: '<b>', problem: { kind: 'failure', message: 'x & y', details: ']]>\x1b\ud800' } },
    { name: 'c', problem: { kind: 'error', message: 'gone' } },
  ] as const;
  expect(writeJunit([{ name: 'S', cases }])).toBe(`<?xml version="1.0" encoding="UTF-8"?>
<testsuites tests="3" failures="1" errors="1" skipped="0" time="1.500">
  <testsuite name="S" tests="3" failures="1" errors="1" skipped="0" time="1.500">
    <testcase classname="S" name="a &quot;🐭&quot;" time="1.500"/>
    <testcase classname="S" name="&lt;b&gt;" time="0.000">
      <failure message="x &amp; y">]]&gt;\ufffd\ufffd</failure>
    </testcase>
    <testcase classname="S" name="c" time="0.000">
      <error message="gone">gone</error>
    </testcase>
  </testsuite>
</testsuites>
`);
});

test('in JUnit XML a class has no dot, and no two of its cases have one name', () => {
  const cases = ['a', 'a', 'a (2)'].map((name) => ({ name }));
  expect(writeJunit([{ name: 'my.plan', cases }]).match(/classname.*(?= time)/g)).toEqual([
    'classname="my_plan" name="a"',
    'classname="my_plan" name="a (2)"',
    'classname="my_plan" name="a (2) (2)"',
  ]);
});
