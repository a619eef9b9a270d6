import { readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { cli, json, lines } from '../../support/cli';
import { scratch, textOf } from '../../support/files';
import { game, plan, statuses } from '../../support/submissions';

describe.runIf(process.platform !== 'win32')('a class', () => {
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
    const { status, stdout } = cli([...each, '--timeout', '2', ...outputs], { folder });
    expect(status).toBe(1);
    expect(textOf(join(folder, 'marks.csv')).split('\r\n')).toEqual([
      'student,RQ-1,RQ-2,passed,problem',
      "'=ann,passed,passed,2,",
      'bob,failed,skipped,0,',
      'cy,skipped,skipped,0,The program does not build: cp *.src g.sh ended with status 1.',
      'di,skipped,skipped,0,Cannot start sh g.sh: it ended with status 3 at once.',
      'ed,passed,failed,1,',
      'flo,skipped,skipped,0,"Cannot unpack flo.zip: it is damaged, or is not a zip. Ask for a new zip of the sources."',
      '',
    ]);
    expect(JSON.parse(stdout).students[1]).toMatchObject({
      name: 'bob',
      requirements: [{ id: 'RQ-1', status: 'failed' }, { needs: ['RQ-1'] }],
    });
    expect(textOf(join(folder, 'class/reports/bob.txt'))).toMatch(
      /It does not greet.[^]*Received +Go away/,
    );
    expect(textOf(join(folder, 'class/reports/di.txt'))).toContain('oops');
    expect(textOf(join(folder, 'out.xml'))).toContain(
      'tests="9" failures="2" errors="3" skipped="1"',
    );
    expect(readdirSync(join(folder, 'class/bob'))).toEqual(['b.src']);
  });

  test("--reports refuses a student's folder, and its own folder is not marked as a student", () => {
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
});

test.each([
  [
    ['coffee', '--skip', 'fun-hlp'],
    /No test has the requirement "FUN-HLP". Did you mean "FUN-HELP"/,
  ],
  [['coffee', '--only', 'teapot'], /No test has "teapot" in its name/],
  [['coffee', '--strict'], /--strict is only for "mice-tui test island"/],
  [['coffee', '--build', 'make'], /--build needs a program to test/],
  [['coffee', '--student', 'ann'], /--student needs --each/],
  [['coffee', '--each', '.', '--project', '.'], /but not both/],
  [['coffee', '--project', 'nowhere'], /Cannot read nowhere/],
  [['island'], /"test island" needs a program to test. Add --project/],
  [['coffee', '--each', '.', '--program', 'x'], /holds no submissions/],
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
