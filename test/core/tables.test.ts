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
    { name: 'a "🐭"' },
    { name: '<b>', fault: { kind: 'failure', message: 'x & y', details: ']]>\x1b\ud800' } },
    { name: 'c', fault: { kind: 'error', message: 'gone' } },
  ] as const;
  expect(writeJunit([{ name: 'S', cases }])).toBe(`<?xml version="1.0" encoding="UTF-8"?>
<testsuites tests="3" failures="1" errors="1" skipped="0">
  <testsuite name="S" tests="3" failures="1" errors="1" skipped="0">
    <testcase classname="S" name="a &quot;🐭&quot;"/>
    <testcase classname="S" name="&lt;b&gt;">
      <failure message="x &amp; y">]]&gt;\ufffd\ufffd</failure>
    </testcase>
    <testcase classname="S" name="c">
      <error message="gone">gone</error>
    </testcase>
  </testsuite>
</testsuites>
`);
});
