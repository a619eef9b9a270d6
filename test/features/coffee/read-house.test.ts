import { expect, test } from 'vitest';
import { loadHouse } from '@/features/coffee/io/houses';
import { readHouse } from '@/features/coffee/model/read-house';
import { cli, lines } from '../../support/cli';
import { matching, sample, sourceOf, told, valueOf } from '../../support/files';

const read = (text: string) => readHouse(sourceOf(text));
const all = '"item": ["coffee", "cream", "sugar"]';
const room = (name: string, more = '') =>
  `{"adjective": "${name}", "furnishing": "${name}", ${more}}`;

test('the sample hand-edited.config is won by L N L D', () => {
  const { stdout, stderr } = cli(['coffee', sample('coffee/hand-edited.config')], {
    input: lines(...'LNLD'),
  });
  expect([stdout.endsWith('\nYou win!\n'), stderr]).toEqual([true, '']);
});

test('the sample twins.config is refused with both faults', () => {
  expect(told(loadHouse(sample('coffee/twins.config')))).toEqual(
    matching(/share the adjective/, /unknown item "TEA"/),
  );
});

test('where no room names a door, every pair of neighbours has one', () => {
  const house = valueOf(read(`[${room('A')}, ${room('B', all)}]`));
  expect(house.map(({ northDoor, southDoor }) => [northDoor, southDoor])).toEqual([
    ['', undefined],
    [undefined, ''],
  ]);
});

test.each([
  ['[]', [/error the house has no rooms/]],
  ['// nothing', [/error/]],
  ['[1]', [/error room 1 is not an object/]],
  [`[${room('A', '"southDoor": "Oak"')}]`, [/error .*leads out of the house/]],
  [`[${room('A', '"northDoor": true')}]`, [/error .*not text/]],
  [`[${room('A', '"Furnishing": "B"')}]`, [/error .*"furnishing" twice/]],
  [`[${room('A')}\n${room('B')}]`, [/^2:1 error expected a comma/]],
  [`${'['.repeat(33)}${']'.repeat(33)}`, [/^1:33 error .*limit of 32/]],
  [`[${room('A', `${all}, "nothDoor": 1`)}]`, [/warning unknown key "nothDoor".*"northDoor"/]],
  [
    `[${room('A', '"item": ["Coffee", "Cream"]')}]`,
    [/warning the sugar is in no room.*cannot be won/],
  ],
  [
    `[${room('A', '"item": ["Coffee", "Cream"]')}, ${room('B', '"item": "sugar", "southDoor": "Oak"')}]`,
    [/warning the sugar .*out of reach/, /warning room 1 has no northDoor/],
  ],
])('%s has its problems named', (text, problems) => {
  expect(told(read(text))).toEqual(matching(...problems));
});

test('an escape spelled in JSON is defused too', () => {
  expect(valueOf(read(`[${room('A\\u001b[2J\\nB')}]`))[0].adjective).toBe('A\ufffd[2J B');
});
