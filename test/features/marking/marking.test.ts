import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { makeScratchCopy, surveyFolder } from '@/features/marking/runner/scratch-copy';
import { cli, json, lines } from '../../support/cli';
import { scratch, textOf } from '../../support/files';
import { program } from '../../terminal/driver';

const plan = lines(
  '** game: coffee',
  '* RQ-1: greets',
  '** because: It does not greet.',
  '/Hel+o',
  '* RQ-2: walks',
  '** needs: RQ-1',
  '> N',
  'Hall',
);

// Shell scripts stand in for programs, since they start in a few milliseconds.
const game = (greeting = 'echo Hello', reply = 'echo Hall') =>
  lines('#!/bin/sh', greeting, `while printf '> '; read line; do ${reply}; done`);

const statuses = ({ requirements }) => requirements.map(({ status }) => status);

describe.runIf(process.platform !== 'win32')('with a program', () => {
  test('a command works as it does in its folder, which is left as it was', () => {
    const root = scratch({
      'words.txt': 'Hello',
      'work/my.plan': plan,
      'work/house.txt': 'mine',
      'work/lib/main.sh': game(
        'cat ../words.txt; rm my.plan; echo new > lib/log; echo new > house.txt',
      ),
      'work/game': lines('#!/bin/sh', '. lib/main.sh'),
    });
    const folder = join(root, 'work');
    chmodSync(join(folder, 'game'), 0o755);
    symlinkSync(join(folder, 'house.txt'), join(folder, 'rooms.config'));
    const before = readdirSync(root, { recursive: true });
    const command = 'test -f ../words.txt && A=1 ~/gam*';
    expect(cli(['test', 'my.plan', '--program', command], { folder }).status).toBe(0);
    expect(readdirSync(root, { recursive: true })).toEqual(before);
    expect(textOf(join(folder, 'house.txt'))).toBe('mine');
  });

  test('a program finds what lies above its folder, though its command does not say so', () => {
    const root = scratch({
      'lib/words.txt': 'Hello',
      'a/work/my.plan': plan,
      'a/work/g.sh': game('cat ../../lib/words.txt'),
    });
    const flags = ['--build', 'true', '--program', 'sh g.sh'];
    expect(cli(['test', 'my.plan', ...flags], { folder: join(root, 'a/work') }).status).toBe(0);
  });

  test('a path through a file is a program that cannot start', () => {
    const folder = scratch({ bin: '' });
    expect(cli(['test', 'coffee', '--program', 'bin/game'], { folder })).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^mice-tui: Cannot start bin\/game: .*\n$/),
    });
  });

  test('a program that cannot start gets one message, with its own words', () => {
    const folder = scratch({ 'g.sh': 'echo "no class Main" >&2; exit 1' });
    expect(cli(['test', 'coffee', '--program', 'sh g.sh'], { folder })).toMatchObject({
      status: 2,
      stdout: '',
      stderr: 'mice-tui: Cannot start sh g.sh: it ended with status 1 at once.\nno class Main\n',
    });
  });

  test.each([
    ['--build', 'sh g.sh >&2', '--program', 'true'],
    ['--build', 'sh g.sh', '--program', 'true'],
    ['--program', 'sh g.sh >&2'],
    ['--program', 'sh g.sh; echo >&2; exit 1'],
  ])('long output from %s "%s" keeps its first error and its last', (...flags) => {
    const folder = scratch({ 'g.sh': 'echo first; seq 9999; echo last; exit 1' });
    const { stderr } = cli(['test', 'coffee', ...flags], { folder });
    expect(stderr).toMatch(/\nfirst\n[\d\n]{1000,3000}…[\d\n]{1000,3000}last\n$/);
  });

  test('opening questions are answered, and a pause after a banner or within a reply is waited out', () => {
    const asks =
      'echo Banner; sleep 0.6; echo Name?; read a; echo Ready?; read b; echo "Hel${a}o$b"';
    const folder = scratch({
      'my.plan': plan,
      'g.sh': game(asks, 'echo Well; sleep 0.2; echo Hall'),
    });
    const flags = ['--program', 'sh g.sh', '--input', 'll', '--input', ''];
    expect(statuses(json(['test', 'my.plan', ...flags], { folder }))).toEqual(['passed', 'passed']);
  });

  test('words on standard error are named as such, and a program, but not its build, is asked for UTF-8', () => {
    const folder = scratch({
      'my.plan': plan,
      'g.sh': game('echo Hello >&2; echo "$PYTHONUTF8 $JAVA_TOOL_OPTIONS"'),
    });
    expect(
      json(['test', 'my.plan', '--program', 'sh g.sh', '--build', 'test -z "$JAVA_TOOL_OPTIONS"'], {
        folder,
      }),
    ).toMatchObject({
      tests: [{ failures: [{ reply: expect.stringMatching(/^1 -Dfile.encoding=UTF-8/) }] }, {}],
      requirements: [
        {
          passed: false,
          message: expect.stringMatching(/^It does not greet. The words came on standard error/),
        },
        { passed: false, status: 'skipped', needs: ['RQ-1'] },
      ],
    });
  });

  test('a question for a name that nobody answers is pointed out', () => {
    const folder = scratch({ 'my.plan': plan, 'g.sh': game('printf "Your name: "; read name') });
    expect(cli(['test', 'my.plan', '--program', 'sh g.sh'], { folder }).stdout).toContain(
      'Answer it with --input NAME.',
    );
  });

  test('a program that cannot read our house is tested with its own', () => {
    const folder = scratch({
      'my.plan': plan,
      'rooms.config': 'Hello',
      'g.sh': game('grep Hello rooms.config || exit 1'),
    });
    expect(
      json(['test', 'my.plan', '--program', 'sh g.sh'], { folder }).requirements,
    ).toMatchObject([
      { status: 'passed', remarks: [expect.stringContaining('it was given its own')] },
      { status: 'passed' },
    ]);
  });

  test('a temporary folder with no room is an error', async () => {
    const folder = scratch({ 'my.plan': plan, 'g.sh': game() });
    const command = `trap '' XFSZ; ulimit -f 0; exec "$@"`;
    const run = spawn(
      'sh',
      ['-c', command, 'sh', process.execPath, program, 'test', 'my.plan', '--program', 'sh g.sh'],
      { cwd: folder },
    );
    const [errors, [status]] = await Promise.all([run.stderr.toArray(), once(run, 'exit')]);
    expect([status, errors.join('')]).toEqual([
      2,
      expect.stringMatching(/^mice-tui: Cannot write to the temporary folder .*\n$/),
    ]);
  });

  const each = [
    'test',
    'my.plan',
    '--each',
    'class',
    '--build',
    'cp *.src g.sh',
    '--program',
    'sh g.sh',
  ];

  test('every student gets a row and a report', () => {
    const folder = scratch({
      'my.plan': plan,
      'class/=ann/a.src': game(),
      'class/bob/b.src': game('echo Go away'),
      'class/cy/notes.txt': '',
      'class/di/d.src': 'echo oops >&2; exit 3',
      'class/ed/e.src': game(undefined, 'while :; do sleep 9; done'),
      'class/flo.zip': '',
      'class/__MACOSX/x': '',
    });
    const outputs = [
      '--csv',
      'marks.csv',
      '--reports',
      'class/reports',
      '--junit',
      'out.xml',
      '--json',
    ];
    const { status, stdout, stderr } = cli([...each, '--timeout', '2', ...outputs], { folder });
    expect(status).toBe(1);
    expect(stderr).toContain('flo.zip is not marked');
    expect(textOf(join(folder, 'marks.csv')).split('\r\n')).toEqual([
      'student,RQ-1,RQ-2,passed,problem',
      "'=ann,passed,passed,2,",
      'bob,failed,skipped,0,',
      'cy,skipped,skipped,0,The program does not build: cp *.src g.sh ended with status 1.',
      'di,skipped,skipped,0,Cannot start sh g.sh: it ended with status 3 at once.',
      'ed,passed,failed,1,',
      '',
    ]);
    expect(JSON.parse(stdout).students[1]).toMatchObject({
      name: 'bob',
      requirements: [{ id: 'RQ-1', status: 'failed' }, { needs: ['RQ-1'] }],
    });
    expect(textOf(join(folder, 'class/reports/bob.txt'))).toMatch(
      /It does not greet.[^]*Came +Go away/,
    );
    expect(textOf(join(folder, 'class/reports/di.txt'))).toContain('oops');
    expect(textOf(join(folder, 'out.xml'))).toContain(
      'tests="8" failures="2" errors="2" skipped="1"',
    );
    expect(readdirSync(join(folder, 'class/bob'))).toEqual(['b.src']);
  });

  test("reports go into no folder that is a student's, and their own is no student", () => {
    const folder = scratch({
      'my.plan': plan,
      'class/ann/a.src': game(),
      'class/bob/b.src': game(),
    });
    expect(cli([...each, '--reports', 'class/bob'], { folder })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("class/bob looks like a student's folder"),
    });
    symlinkSync('class', join(folder, 'latest'));
    const students = () => json([...each, '--reports', 'latest/out'], { folder }).students.length;
    expect([students(), students()]).toEqual([2, 2]);
  });

  test('Ctrl+C keeps the rows so far', async () => {
    const folder = scratch({
      'my.plan': plan,
      'class/ann/a.src': game(),
      'class/bob/b.src': 'sleep 99',
    });
    const flags = ['--csv', 'marks.csv', '--reports', '.', '--timeout', '99'];
    const run = spawn(process.execPath, [program, ...each, ...flags], { cwd: folder });
    await vi.waitFor(() => expect(existsSync(join(folder, 'ann.txt'))).toBe(true), 60_000);
    run.kill('SIGINT');
    expect(await once(run, 'exit')).toEqual([130, null]);
    expect(textOf(join(folder, 'marks.csv'))).toMatch(/problem\r\nann,passed,passed,2,\r\n$/);
  });
});

test('a subfolder is copied, however large the .git or node_modules within it', () => {
  const many = Array.from({ length: 2001 }, (_, at) => [`game/node_modules/${at}`, '']);
  const { copied, linked } = surveyFolder(
    scratch({ 'game/a.js': '', ...Object.fromEntries(many) }),
  );
  expect([copied.map(({ path }) => path), linked]).toEqual([
    ['game', join('game', 'a.js')],
    [join('game', 'node_modules')],
  ]);
});

test('many copies at once add no listeners, of which Node would warn on the screen', () => {
  const before = process.listenerCount('exit');
  const home = surveyFolder(scratch());
  const copies = Array.from({ length: 12 }, () => makeScratchCopy(home, 'game'));
  expect(process.listenerCount('exit')).toBe(before);
  for (const { remove } of copies) remove();
  expect(copies.filter(({ folder }) => existsSync(folder))).toEqual([]);
});

test.each([
  [
    ['coffee', '--skip', 'fun-hlp'],
    /No test has the requirement "FUN-HLP". Did you mean "FUN-HELP"/,
  ],
  [['coffee', '--only', 'teapot'], /No test has "teapot" in its name/],
  [['coffee', '--strict'], /--strict is only for "mice-tui test island"/],
  [['coffee', '--each', '.'], /--each needs the command/],
  [['island'], /"test island" needs the command/],
  [['coffee', '--each', '.', '--program', 'x'], /has no subfolders/],
])('test %j is refused', (words, message) => {
  expect(cli(['test', ...words])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(message),
  });
});

test('a plan called island comes before the built-in tests', () => {
  const folder = scratch({ island: lines('** game: coffee', '* mine', 'Draughty') });
  expect(json(['test', 'island'], { folder }).tests).toMatchObject([
    { name: 'mine', passed: true },
  ]);
});

test('the exported plan runs, and --only and --skip choose among its tests', () => {
  const { folder } = cli(['export', 'coffee-plan', 'plans/mine.plan']);
  const flags = ['--only', 'uniq-room own', '--skip', 'FUN-UNIQ-ROOM', '--skip', 'FUN-HELP'];
  expect(statuses(json(['test', 'plans', ...flags], { folder }))).toEqual(['skipped', 'passed']);
});
