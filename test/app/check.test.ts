import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { cli, json, lines } from '../support/cli';
import { fixture, frozen, sample, scratch, textOf } from '../support/files';

test('an error is shown with its position, its line and a marker', () => {
  expect(
    cli(['check', 'a.txt'], { folder: scratch({ 'a.txt': '1~茶室~False~0,0,9,0~Tea.' }) }),
  ).toMatchObject({
    status: 1,
    stdout: `a.txt:1:16: error: the east exit of "茶室" leads to no room: there is no room 9; expected a room number, or 0 for no exit
   1 | 1~茶室~False~0,0,9,0~Tea.
     |                  ^
`,
  });
});

test('--json lists the problems', () => {
  const file = sample('island/short-row.txt');
  expect(json(['check', file]).problems).toEqual([
    { file, line: 8, column: 1, severity: 'error', message: expect.stringContaining('9 tiles') },
  ]);
});

test('every built-in file is valid, and each format is recognised by its content', () => {
  const builtIn = ['islands', 'worlds', 'houses'].flatMap((kind) =>
    readdirSync(fixture(kind)).map((name) => fixture(`${kind}/${name}`)),
  );
  const { status, stdout } = cli([
    'check',
    ...builtIn,
    frozen('save-version-1.txt'),
    sample('results/right.txt'),
  ]);
  expect([status, stdout.match(/: ok: /g)!.length]).toEqual([0, builtIn.length + 2]);
  expect(stdout).toMatch(
    /9 rooms, 5 items, 6 puzzles.*24 rooms.*a house of.*a save in.*the results of/s,
  );
});

test.each([
  [['simulate', 'missing.txt'], /^missing\.txt:1:1: error: .*no such file/],
  [['simulate', '.'], /a directory/],
  [['odds', 'empty.txt'], /empty/],
  [['coffee', 'binary'], /binary/],
  [['coffee'], /^rooms\.config:1:2: error/],
  [['adventure', '--items', 'missing.txt'], /missing\.txt/],
  [['adventure', '--load', 'empty.txt'], /empty/],
  [['simulate', fixture('houses/rooms.config')], /looks like a Coffee Maker Quest house/],
  [['simulate', sample('results/right.txt')], /looks like a results file/],
  [['coffee', fixture('islands/classic.txt')], /looks like an island map/],
  [['adventure', '--map', frozen('save-version-1.txt')], /looks like a saved adventure/],
  [
    ['adventure', '--items', fixture('worlds/coast/StartingPuzzles.txt')],
    /looks like a puzzles file/,
  ],
])('%j ends with status 2, the cause and no stack trace', (args, cause) => {
  const folder = scratch({
    'empty.txt': '',
    binary: Uint8Array.of(0, 0, 0, 1, 2),
    'rooms.config': '[oops]',
  });
  const { status, stdout, stderr } = cli(args, { folder });
  expect([status, stdout, stderr]).toEqual([2, '', expect.stringMatching(cause)]);
  expect(stderr).not.toMatch(/\n\s+at /);
});

test('escape sequences in files, file names and typed lines reach neither stream', () => {
  const nasty = '\x1b]0;title\x07\x1b[2J\u009b31m';
  const folder = scratch({
    [`w${nasty}.txt`]: `1~${nasty}~False~0,0,0,0~${nasty}`,
    'bad.txt': `1~${nasty}~${nasty}`,
  });
  const runs = [
    cli(['adventure', `w${nasty}.txt`], {
      folder,
      input: lines('1', nasty, `take ${nasty}`, 'map', 'mm', '3', nasty, '', '2', nasty),
    }),
    cli(['check', 'bad.txt', `w${nasty}.txt`, nasty], { folder }),
    cli(['simulate', '--out', nasty], { folder }),
    cli([nasty], { folder }),
  ];
  for (const { stdout, stderr } of runs) {
    expect(stdout + stderr).toContain('title');
    expect(stdout + stderr).not.toMatch(/[\0-\x09\x0b-\x1f\x7f-\x9f]/);
  }
});

const stuck = {
  'w/StartingMap.txt': '1~A~False~0,0,2,0~a\n2~B~False~1,0,0,0~b',
  'w/StartingItems.txt': 'Key~k~2',
  'w/StartingStory.txt': 'lock~A~east~has Key~Shut.\nend~in B~Won.',
};

test('--json says of each world whether it can be finished, and it is an error if it cannot', () => {
  const folder = scratch(stuck);
  const paths = [
    sample('adventure/lighthouse'),
    'w',
    'w/StartingStory.txt',
    'coast',
    'w/StartingMap.txt',
  ];
  const { files, problems } = json(['check', ...paths], { folder });
  expect(files.map(({ finishable }) => finishable)).toEqual([true, false, false, null, undefined]);
  expect(problems[0]).toMatchObject({ file: 'w/StartingStory.txt', line: 2, severity: 'error' });
  expect(cli(['check', 'w'], { folder }).status).toBe(1);
  expect(cli(['check', '--walkthrough', 'w'], { folder })).toMatchObject({ status: 1, stdout: '' });
});

test.each([
  [sample('adventure/lighthouse'), /a horn answers/],
  ['mousehold', /I seem to have dropped it/],
])('the walkthrough of %s plays to its ending in the built program', (world, ending) => {
  const { stdout } = cli(['check', '--walkthrough', world, '--seed', '5']);
  const played = cli(['adventure', world, '--seed', '5'], { input: `1\n${stdout}` }).stdout;
  expect(played).toMatch(ending);
  expect(played).toMatch(/\nThe End.*\nIn \d+ moves.*\nType undo.*\n$/);
});

test('the world that the guide builds is checked as the guide shows', () => {
  const guide = textOf(fixture('../docs/writing.md'));
  const files = [...guide.matchAll(/```text (\S+)\n(.*?)```/gs)].map(([, name, text]) => [
    `cottage/${name}`,
    text,
  ]);
  const folder = scratch(Object.fromEntries(files));
  const shown = [...guide.matchAll(/^\$ mice-tui (.*)\n([^$`]*)/gm)];
  expect(shown).toHaveLength(2);
  for (const [, command, output] of shown)
    expect(cli(command.split(' '), { folder }).stdout).toBe(output);
});

test('a game written by script is a plan that check knows and that passes', () => {
  const { folder, stdout } = cli(['adventure', 'mousehold'], {
    input: lines('1', 'take all. read list. e', 'script'),
  });
  const [, plan] = /Wrote the plan (.*)/.exec(stdout)!;
  expect(cli(['check', plan], { folder })).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/ok: .*1 test/),
  });
  expect([textOf(`${folder}/${plan}`), cli(['test', plan], { folder }).status]).toEqual([
    expect.stringContaining("> inspect Gran's List"),
    0,
  ]);
});

test.each([
  ['numbered-items.txt', '1~Spoon~Bent.~2\n2~Kettle~Warm.~1', /4 fields where 3 are expected/],
  ['my puzzles.txt', 'Riddle~Why?~3\nSum~Two and two?~4', /expected the number of attempts/],
  [
    'main.cpp',
    '// The island\n/* by me */\n#include <map>\nint main() {}',
    /the format is unknown/,
  ],
  ['package.json', '{ "name": "island" }', /the format is unknown/],
  ['house.json', '// Mine\n[{ "adjective": "Low" }]', /room 1 has no furnishing/],
  ['work.zip', 'PK\x03\x04\0\0Main.java', /a zip archive; expected plain text, so unpack it/],
  ['Main.class', '\0\0\0\x34', /a binary file, .*; expected plain text in UTF-8$/m],
])('the error for %s names a format only if that is certain', (name, content, message) => {
  const { status, stdout } = cli(['check', name], { folder: scratch({ [name]: content }) });
  expect([status, stdout]).toEqual([1, expect.stringMatching(message)]);
});
