import { expect, test } from 'vitest';
import { createStore } from '@/core/state/store';
import { readHouse } from '@/features/coffee/model/read-house';
import { type CoffeeAction, reduceCoffee, startCoffee } from '@/features/coffee/model/session';
import { cli, lines } from '../../support/cli';
import { matching, scratch, sourceOf, told, valueOf } from '../../support/files';

const config = [
  { adjective: 'Low', furnishing: 'Stool', item: 'CREAM', northDoor: 'Oak' },
  {
    adjective: 'Middle',
    furnishing: 'Piano',
    item: 'SUGAR',
    northDoor: 'Iron',
    southDoor: 'Green',
  },
  { adjective: 'High', furnishing: 'Fern', item: 'COFFEE', southDoor: 'Narrow' },
];
const read = (rooms: object[]) => readHouse(sourceOf(JSON.stringify(rooms)));
const noDoor = 'A door in that direction does not exist.';

/** What the game says to the last of these. */
function reply(moves: Iterable<string | CoffeeAction>, rooms: object[] = config) {
  const store = createStore(reduceCoffee, startCoffee(valueOf(read(rooms)), 'a test'));
  for (const move of moves)
    store.dispatch(typeof move === 'string' ? { type: 'line', text: move } : move);
  return store
    .snapshot()
    .messages.filter(({ kind }) => kind !== 'echo')
    .map(({ text }) => text)
    .join('\n');
}

test('FUN-CONFIG: rooms.config in the current directory is laid out south to north, from the first room', () => {
  const { stdout } = cli(['coffee'], {
    folder: scratch({ 'rooms.config': JSON.stringify(config) }),
    input: lines('S', 'N', 'N'),
  });
  expect(stdout).toMatch(/from rooms\.config.*Low room.*does not exist.*Middle room.*High room/s);
});

test('FUN-NORTH: N goes north through a door, and is refused without one', () => {
  expect(reply('N')).toMatch(/^Middle room/);
  expect(reply('NNN')).toBe(noDoor);
  expect(reply('NN', config.with(1, { ...config[1], northDoor: undefined }))).toBe(noDoor);
});

test('FUN-SOUTH: S goes south through a door, and is refused without one', () => {
  expect(reply('NS')).toMatch(/^Low room/);
  expect(reply('S')).toBe(noDoor);
  expect(reply('NS', config.with(1, { ...config[1], southDoor: undefined }))).toBe(noDoor);
});

test('FUN-LOOK: L collects what is in the room, and never a second of the same', () => {
  expect(reply('L')).toBe('You collect: Cream.');
  expect(reply('LLNLI', config.with(1, { ...config[1], item: 'CREAM' }))).toBe('You have: Cream.');
});

test('FUN-INVENTORY: I lists what has been collected', () => {
  expect([reply('I'), reply('LNLNLI')]).toEqual([
    'You have nothing yet.',
    'You have: Coffee, Cream and Sugar.',
  ]);
});

test('FUN-DRINK: D wins if and only if all three are in the inventory', () => {
  for (let looks = 0; looks < 8; looks++) {
    const moves = [1, 2, 4].map((bit) => (looks & bit ? 'L' : '')).join('N');
    expect(reply(`${moves}D`).split('\n')).toEqual([
      expect.stringMatching(/cup/),
      looks === 7 ? 'You win!' : 'You lose!',
    ]);
  }
});

test('FUN-HELP: H lists the six commands and their effects', () => {
  expect(reply('H').split('\n')).toEqual(
    matching(/^N.*north/, /^S.*south/, /^L.*collect/, /^I.*list/, /^H.*commands/, /^D.*drink/),
  );
});

test('FUN-LOWERCASE-COMMANDS: lower case has the same effect', () => {
  for (const letter of 'NSLIHD')
    expect(reply(['n', ` ${letter.toLowerCase()} `])).toBe(reply(['N', letter]));
});

test('FUN-UNKNOWN-COMMAND: anything else gets "What?"', () => {
  for (const line of ['', ' ', 'north', 'undo', 'mm', '/mm', 'NN', 'ſ', 'ı', 'constructor'])
    expect(reply([line])).toBe('What?');
});

test('FUN-UNIQ-ROOM: each room has an adjective of its own', () => {
  expect(told(read(config.with(2, { ...config[2], adjective: 'LOW' })))).toEqual(
    matching(/error rooms 1 and 3 share the adjective/),
  );
  expect(told(read(config.with(2, { ...config[2], adjective: undefined })))).toEqual(
    matching(/error room 3 has no adjective/),
  );
});

test('FUN-UNIQ-ROOM-FURNISHING: each room has exactly one furnishing of its own, shown on entering', () => {
  expect(reply('N')).toBe('Middle room\nFurnishing: Piano.\nNorth: Iron door.\nSouth: Green door.');
  const faults = [
    ['stool', /rooms 1 and 2 share the furnishing/],
    [['A', 'B'], /room 2 has 2 furnishings/],
    [null, /room 2 has no furnishing/],
  ];
  for (const [furnishing, fault] of faults)
    expect(told(read(config.with(1, { ...config[1], furnishing })))).toEqual(matching(fault));
});

test('undo, redo and restart are actions, not words', () => {
  expect(reply([...'LD', { type: 'undo' }, { type: 'undo' }, 'I'])).toBe('You have nothing yet.');
  expect(reply(['N', { type: 'undo' }, { type: 'redo' }])).toMatch(/Middle room/);
  expect(reply([...'LND', { type: 'restart' }, 'L'])).toBe('You collect: Cream.');
});
