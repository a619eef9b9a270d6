import { expect, test } from 'vitest';
import { requirementsOf } from '@/features/marking/model/suite';
import { readPlan } from '@/features/marking/plans/model/read-plan';
import { matching, sourceOf, told, valueOf } from '../../support/files';

const read = (...lines: string[]) => readPlan(sourceOf(lines.join('\r\n')));

test('every kind of line is read, and an option inside a test is for that test alone', () => {
  const tests = valueOf(
    read(
      '# why',
      '** game: C:/a b',
      '',
      '* one',
      '**Seed : 7',
      ' Hall',
      '>  go north ',
      '! x',
      '!/(?i)y+',
      '>',
      '*two',
      '/z',
    ),
  );
  expect(tests.map(({ name, setup }) => [name, setup.game!.path, setup.seed])).toEqual([
    ['one', 'C:/a b', '7'],
    ['two', 'C:/a b', '1'],
  ]);
  expect(tests[0]!.lines).toMatchObject([
    { line: 6, type: 'text', text: 'Hall', isNegated: false },
    { line: 7, type: 'command', text: 'go north' },
    { line: 8, type: 'text', text: 'x', isNegated: true },
    { line: 9, type: 'pattern', pattern: /y+/im, isNegated: true },
    { line: 10, type: 'command', text: '' },
  ]);
});

test('all errors are reported at once, each with its line', () => {
  const reading = read(
    '> n',
    '** gaem: .',
    '** seed: soon',
    '*',
    '/(a',
    '!',
    '** same: a b',
    '** keep:',
    '>{timer}',
  );
  expect(reading.value).toBeUndefined();
  expect(told(reading)).toEqual(
    matching(
      /^1:1 error this line is outside any test/,
      /^2:1 error .*Did you mean "game"/,
      /^3:1 error the seed is "soon"/,
      /^4:1 error .*no name/,
      /^5:1 error .*unterminated group/,
      /^6:1 error nothing follows/,
      /^7:1 error .*not kept a reply as "a"/,
      /^7:1 error .*not kept a reply as "b"/,
      /^8:1 error expected one name/,
      /^9:1 error .*not supported/,
    ),
  );
});

test('a plan needs a test and a game', () => {
  expect(told(read('** game: .'))).toEqual(matching(/error the plan has no tests/));
  expect(told(read('* one', 'x'))).toEqual(matching(/^1:1 error no game is named/));
});

test('an interpreter, a closing slash and a test that checks nothing get warnings', () => {
  const reading = read('** game: .', '** interpreter: glulxe', '* one', '> n', '* one', '/a/i');
  expect(reading.value).toBeDefined();
  expect(told(reading)).toEqual(
    matching(
      /^2:1 warning "interpreter" is ignored/,
      /^3:1 .*does not check any reply/,
      /^5:1 .*earlier test/,
      /^6:1 .*closing slash/,
    ),
  );
});

test("hyphenated words in capitals name a test's requirements", () => {
  expect(requirementsOf('FUN-UNIQ-ROOM, (REQ-12): X-ray a well-lit ROOM')).toEqual([
    'FUN-UNIQ-ROOM',
    'REQ-12',
  ]);
});

test('an include brings the lines of a test, without its checks of the opening', () => {
  const tests = valueOf(
    read(
      '** game: .',
      '* one',
      '** because: Why.',
      '>{include} _walk',
      '>{include} two',
      '* two',
      'Hall',
      '> s',
      '** because: Own.',
      'Yard',
      '* _walk',
      '> n',
      '* _unused',
      'x',
    ),
  );
  expect(tests.map(({ name }) => name)).toEqual(['one', 'two', '_unused']);
  expect(tests[0]!.lines.map(({ text, reason }) => [text, reason.text])).toEqual([
    ['n', 'Why.'],
    ['s', 'Why.'],
    ['Yard', 'Own.'],
  ]);
});

test('a need is a test, or all the other tests of a requirement', () => {
  const tests = valueOf(
    read(
      '** game: .',
      '* A1-X: a',
      '** needs: A1-X',
      '** needs: last',
      'x',
      '* A1-X: b',
      'x',
      '* A1-X-Y',
      'x',
      '* last',
      'x',
    ),
  );
  expect(tests[0]!.needs).toEqual(['A1-X: b', 'last']);
});

test.each([
  [['>{include} tow', '* two', 'x'], /^3:1 error no test is called "tow". Did you mean "two"/],
  [['>{include} one'], /^3:1 error "one" includes itself/],
  [['** needs: three'], /^3:1 error no test is called "three"/],
  [['** needs: two', '* two', '** needs: one'], /^2:1 error .*form a cycle/],
  [['** because:'], /^3:1 error expected a sentence/],
  [['!{vital} text'], /modifiers in braces are not supported/],
  [['! {count=1} text'], /modifiers in braces are not supported/],
  [['!{graphic} text'], /modifiers in braces are not supported/],
  [['!{vitl} text'], /^3:1 warning this is not a modifier/],
  [['{graphics} text'], /modifiers in braces are not supported/],
  [['{image=3 width=4}'], /modifiers in braces are not supported/],
  [['>{mouse} 1 2'], /modifiers in braces are not supported/],
  [['> {mouse} 1 2', 'x'], /^3:1 warning this is typed as plain text/],
  [['!/end\\Z'], /error .*write \(\?!\[\^\]\) for \\Z/],
  [['!/a{,3}'], /error .*write \{0,3\} for \{,3\}/],
])('%j is reported', (body, message) => {
  expect(told(read('** game: .', '* one', ...body))).toEqual(matching(message));
});

test('braces and backslashes that are only text stay text', () => {
  expect(told(read('** game: .', '* one', '{empty}', '/C:\\\\Zoo[{,3}]\\{,3}'))).toEqual([]);
});

test('includes that multiply are stopped', () => {
  const parts = Array.from({ length: 15 }, (_, at) => [
    `* _${at}`,
    ...Array(9).fill(`>{include} _${at + 1}`),
  ]);
  const reading = read('** game: .', '* one', '>{include} _0', ...parts.flat(), '* _15', '> n');
  expect(told(reading)).toEqual(matching(/error includes are over the limit/));
});
