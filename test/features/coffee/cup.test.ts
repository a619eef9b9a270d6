import { expect, test } from 'vitest';
import { textOf } from '@/core/text/span';
import { drawCup, questSummary } from '@/features/coffee/model/cup';
import { reduceCoffee, startCoffee } from '@/features/coffee/model/session';

const room = { adjective: 'A', furnishing: 'F', northDoor: undefined, southDoor: undefined };
const house = [
  { ...room, items: ['Sugar'], northDoor: '' },
  { ...room, items: ['Coffee', 'Cream'], southDoor: '' },
];

/** A dash is undo. */
const after = (keys: string) =>
  [...keys].reduce(
    (session, text) =>
      reduceCoffee(session, text === '-' ? { type: 'undo' } : { type: 'line', text }).state,
    startCoffee(house, 'here', [], 'file').state,
  );

test('the cup fills from the bottom as ingredients are found', () => {
  const cups = ['', 'L', 'LNL'].map((keys) => drawCup(after(keys).timeline.present).map(textOf));
  expect(
    `\n${cups[0]
      .map((_, y) =>
        cups
          .map((cup) => cup[y])
          .join(' ')
          .trimEnd(),
      )
      .join('\n')}\n`,
  ).toMatchInlineSnapshot(`
    "
                                   ( ( (
    ╭─────────╮   ╭─────────╮   ╭─────────╮
    │         ├─╮ │         ├─╮ │░░░░░░░░░├─╮
    │         │ │ │         │ │ │▒▒▒▒▒▒▒▒▒│ │
    │         ├─╯ │░░░░░░░░░├─╯ │▓▓▓▓▓▓▓▓▓├─╯
    ╰─────────╯   ╰─────────╯   ╰─────────╯
    "
  `);
});

test('the ending counts the moves and what was found', () => {
  expect(questSummary(after('L').timeline.present)).toBeUndefined();
  expect(questSummary(after('LIxD').timeline.present)).toEqual({
    heading: 'You lose!',
    isLoss: true,
    text: ['You drink a cup of Sugar. Something is missing.'],
    moves: 2,
    found: [
      { what: 'rooms', count: 1, total: 2 },
      { what: 'ingredients', count: 1, total: 3 },
    ],
  });
});

test('the lines typed are kept, but for undone moves', () => {
  expect(reduceCoffee(after('xLHN-I'), { type: 'script' }).effects).toEqual([
    { type: 'script', path: 'file', lines: [...'xLHI'] },
  ]);
});
