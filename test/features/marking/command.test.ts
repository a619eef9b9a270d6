import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { splitUnlessShellNeeded } from '@/system/process/command-line';
import { cli, json, lines } from '../../support/cli';
import { sample, scratch, textOf } from '../../support/files';
import { program } from '../../terminal/driver';

const script = (name: string) =>
  `'${process.execPath}' '${join(import.meta.dirname, 'quest', name)}'`;
const planOf = (...body: string[]) => scratch({ 'my.plan': lines('** game: coffee', ...body) });

test('a walkthrough and the built-in plan pass on our own games', () => {
  const { status, stdout } = cli(['test', sample('adventure/lighthouse'), 'coffee']);
  expect(stdout).toContain('52 of 52 tests passed.\n\nTraceability matrix\npass  FUN-CONFIG');
  expect(status).toBe(0);
});

test('a failure is reported with its line, its commands and both texts, and in JSON and JUnit', () => {
  const folder = planOf(
    '* REQ-1: walks',
    '> n',
    '> n',
    'room Furnishing: Potted',
    '!Sunlit',
    '> s',
    'never reached',
    '* REQ-1 REQ-2',
    '/^Draughty room$',
  );
  const { status, stdout } = cli(['test', 'my.plan', '--junit', 'out.xml'], { folder });
  expect(status).toBe(1);
  expect(stdout).toMatch(
    /my.plan:6:\n +Typed +> n {2}> n\n +Expected +no "Sunlit"\n +Received +Sunlit room\n/,
  );
  expect(textOf(join(folder, 'out.xml'))).toContain(
    '<testsuite name="my.plan" tests="2" failures="1"',
  );
  expect(json(['test', 'my.plan'], { folder })).toMatchObject({
    tests: [
      {
        name: 'REQ-1: walks',
        passed: false,
        failures: [{ file: 'my.plan', line: 6, commands: ['n', 'n'] }],
      },
      { passed: true, failures: [] },
    ],
    requirements: [
      { id: 'REQ-1', passed: false, tests: ['REQ-1: walks', 'REQ-1 REQ-2'] },
      { id: 'REQ-2', passed: true },
    ],
  });
});

test('a runaway pattern, even a negated one, and a command after the end fail only their tests', () => {
  const folder = planOf(
    '* runaway',
    '> h',
    '!/^(.+)+\\0',
    '* late',
    '> d',
    '> n',
    '!x',
    '* fine',
    'Draughty',
  );
  const faults = json(['test', 'my.plan'], { folder }).tests.map(
    ({ failures }) => failures[0]?.fault,
  );
  expect(faults).toEqual([
    'The pattern took too long, and was stopped.',
    'The game had already ended.',
    undefined,
  ]);
});

test('a plan that saves the game leaves no files', () => {
  const folder = scratch({
    'my.plan': lines('** game: .', '* saving', '> save x', 'Saved', '> script'),
    'StartingMap.txt': '1~Hall~False~0,0,0,0~Bare.',
  });
  expect(cli(['test', 'my.plan'], { folder }).status).toBe(0);
  expect(readdirSync(folder).sort()).toEqual(['StartingMap.txt', 'my.plan']);
});

test('a broken plan and a program that cannot start have status 2', () => {
  expect(cli(['test', 'my.plan'], { folder: planOf('> n') })).toMatchObject({
    status: 2,
    stdout: '',
  });
  expect(cli(['test', 'coffee', '--program', 'no-such-game'])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^mice-tui: Cannot start no-such-game: no such program/),
  });
});

test('the built-in plan finds the one defect of a real program', () => {
  const { requirements } = json([
    'test',
    'coffee',
    '--program',
    `${script('main.js')} course winsWithoutSugar`,
  ]);
  expect(requirements.filter(({ passed }) => !passed)).toMatchObject([
    { id: 'FUN-DRINK', status: 'failed' },
  ]);
});

test('a program without a prompt may answer with silence', () => {
  const folder = planOf('* look', '> L', '> I', 'Bag: CREAM', '> D', 'did not win');
  expect(
    cli(['test', 'my.plan', '--program', `${script('main.js')} terse`], { folder }).status,
  ).toBe(0);
});

test("another adventure gets its world's files, and is taken past its menu", () => {
  const folder = planOf(
    `** game: ${sample('adventure/lighthouse')}`,
    '* one',
    'Jetty',
    '> n',
    'Yard',
  );
  const ours = `'${process.execPath}' '${program}' adventure`;
  expect(cli(['test', 'my.plan', '--program', ours], { folder }).status).toBe(0);
});

test.each([
  ['hang', { fault: expect.stringMatching(/hung.* 3 seconds/), errorOutput: 'thinking' }],
  ['flood', { fault: expect.stringMatching(/over 1 MB/) }],
  [
    'die',
    {
      fault: 'The program ended with status 1.',
      errorOutput: expect.stringContaining('Error: out of beans'),
    },
  ],
  ['stammer', undefined],
])('a program that will %s', (way, failure) => {
  const folder = planOf('* one', '> n', 'Hall');
  const flags = [
    '--program',
    `${script('misbehave.js')} ${way}`,
    '--timeout',
    way === 'hang' ? '3' : '60',
  ];
  expect(json(['test', 'my.plan', ...flags], { folder }).tests[0].failures).toMatchObject(
    failure ? [failure] : [],
  );
});

const isRunning = (pid: number) =>
  existsSync(`/proc/${pid}`) && !/\) Z /.test(textOf(`/proc/${pid}/stat`));

test.runIf(process.platform === 'linux').each([
  ['ends', ['> n', 'Hall'], 0],
  ['is stopped', [], 143],
])('nothing is left when a run %s', async (_, rest, status) => {
  const folder = planOf('* one', '> n', ...rest);
  const note = join(folder, 'note.json');
  const command = `${script('misbehave.js')} breed '${note}' ${status ? 'wait' : ''}`;
  const run = spawn(
    process.execPath,
    [program, 'test', 'my.plan', '--program', command, '--timeout', '99'],
    { cwd: folder },
  );
  const exited = once(run, 'exit');
  const left = await vi.waitFor(() => JSON.parse(textOf(note)), 60_000);
  if (status) run.kill('SIGTERM');
  expect(await exited).toEqual([status, null]);
  await vi.waitFor(() => expect(left.pids.filter(isRunning)).toEqual([]), 10_000);
  expect(existsSync(left.folder)).toBe(false);
});

test('a command is split into words, unless only a shell can run it', () => {
  expect(splitUnlessShellNeeded(`test a\\ b '$HOME' readme.md`)).toEqual([
    'test',
    'a b',
    '$HOME',
    'readme.md',
  ]);
  for (const command of ['javac *.java', '~/game.py', 'A=1 game', 'make && ./game']) {
    expect(splitUnlessShellNeeded(command)).toBeUndefined();
  }
  expect(splitUnlessShellNeeded('C:\\jdk\\java "a b\\c"', 'win32')).toEqual([
    'C:\\jdk\\java',
    'a b\\c',
  ]);
  expect(splitUnlessShellNeeded('code.cmd -w', 'win32')).toEqual(['code.cmd', '-w']);
  expect(() => splitUnlessShellNeeded('java "Main')).toThrow(/never closed/);
});

test('an apostrophe that is in double quotes or escaped does not start a quotation', () => {
  const twoCommands = `javac "Bob's/Main.java" && java -cp "Bob's" Main`;
  expect(splitUnlessShellNeeded(twoCommands, 'linux')).toBeUndefined();
  expect(splitUnlessShellNeeded(twoCommands, 'win32')).toBeUndefined();
  expect(splitUnlessShellNeeded(`cd Bob\\'s && ./Bob\\'s`, 'linux')).toBeUndefined();
  expect(splitUnlessShellNeeded(`java "Bob's" a\\b "Ann's"`, 'win32')).toEqual([
    'java',
    "Bob's",
    'a\\b',
    "Ann's",
  ]);
});
