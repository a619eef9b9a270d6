import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { cli, lines } from '../../support/cli';
import { scratch, textOf } from '../../support/files';
import { program } from '../../terminal/driver';

const plan = lines(
  '** game: coffee',
  '* RQ-1: greets',
  'Hello',
  '* RQ-2: north',
  '> N',
  'Hall',
  '* RQ-2: south',
  '> S',
  'Hall',
);

// Shell scripts stand in for programs, since they start in a few milliseconds.
const game = (greeting = 'Hello', reply = 'echo Hall') =>
  lines(`echo ${greeting}`, `while printf '> '; read line; do ${reply}; done`);

const outputs = '--csv marks.csv --reports reports --junit out.xml'.split(' ');
const command = ['test', 'my.plan', '--program', 'sh g.sh', ...outputs];

/** A folder in which ann, who passes, and bob, who does not greet, have been marked once. */
function markedClass() {
  const folder = scratch({
    'my.plan': plan,
    'class/ann/g.sh': game(),
    'class/bob/g.sh': game('Hi'),
  });
  const mark = (...flags: string[]) => cli([...command, '--each', 'class', ...flags], { folder });
  const read = (path: string) => textOf(join(folder, path));
  const write = (path: string, text: string | Buffer) => writeFileSync(join(folder, path), text);
  const sheet = () => read('marks.csv').trimEnd().split('\r\n');
  const { status, stderr } = mark();
  // Whether progress lines appear depends on how busy the machine is.
  expect([status, stderr.replace(/^\[[#-]+\] .*\n/gm, '')]).toEqual([1, '']);
  return { folder, mark, read, write, sheet };
}

describe.runIf(process.platform !== 'win32')('marking again', () => {
  test('keeps added columns, added rows and changed marks, also after Excel has saved them', () => {
    const { mark, write, sheet } = markedClass();
    write(
      'marks.csv',
      '\ufeffcomment;student;RQ-1;RQ-2;passed;problem\r\nnaïve;bob;passed;passed;1;\r\n=1+1;ann;passed;passed;2;\r\nill;cy;;;;\r\n',
    );
    write('class/ann/g.sh', game('Hi'));
    const { stderr } = mark();
    expect(sheet()).toEqual([
      '\ufeffcomment;student;RQ-1;RQ-2;passed;problem',
      'naïve;bob;passed;passed;2;',
      '=1+1;ann;failed;passed;1;',
      'ill;cy;;;;',
    ]);
    expect(stderr).toContain(
      'Kept your change in marks.csv. bob, RQ-1: "passed", where this run gives "failed".',
    );
    expect(stderr).toContain('Left 1 other row of marks.csv unchanged: cy.');
  });

  test('backs up a sheet and a report that it has no record of, before it changes them', () => {
    const { folder, mark, read, write, sheet } = markedClass();
    for (const place of ['.', 'reports'])
      rmSync(join(folder, place, '.mice-tui'), { recursive: true, force: true });
    const edited = Buffer.from(
      'student,RQ-1,RQ-2,passed,problem,note\r\nbob,passed,passed,2,,naïve\r\n',
      'latin1',
    );
    write('marks.csv', edited);
    write('reports/bob.txt', `${read('reports/bob.txt')}See me.\n`);
    const { stderr } = mark();
    expect(sheet()[1]).toBe('bob,failed,passed,1,,naïve');
    expect(stderr).toContain('The earlier marks.csv is saved as .mice-tui/earlier/marks.csv.');
    expect(readFileSync(join(folder, '.mice-tui/earlier/marks.csv'))).toEqual(edited);
    expect(read('reports/.mice-tui/earlier/bob.txt')).toContain('See me.');
    expect(stderr).not.toContain('ann.txt');
  });

  test('keeps notes around a report, and backs up a report that has notes inside it', () => {
    const { mark, read, write } = markedClass();
    write(
      'reports/ann.txt',
      `Dear Ann,\n${read('reports/ann.txt')}Well done.\n`.replaceAll('\n', '\r\n'),
    );
    write('reports/bob.txt', read('reports/bob.txt').replace('\nFAIL', '\nSee me.\nFAIL'));
    mark();
    expect(read('reports/bob.txt')).toContain('See me.');
    write('class/ann/g.sh', game('Hi'));
    write('class/bob/g.sh', game());
    const { stderr } = mark();
    expect(read('reports/ann.txt')).toMatch(/^Dear Ann,\nann\n\nFAIL[^]*\nWell done.\n$/);
    expect(read('reports/bob.txt')).not.toContain('FAIL');
    expect(read('reports/.mice-tui/earlier/bob.txt')).toContain('See me.');
    expect(stderr).toMatch(
      /Kept your notes in reports.ann.txt[^]*earlier reports.bob.txt is saved/,
    );
  });

  test('with --only changes only the marks that the chosen tests can decide', () => {
    const { mark, read, write, sheet } = markedClass();
    write('class/ann/g.sh', game('Hello', '[ $line = N ] && echo Hall || echo Wall'));
    mark('--only', 'south');
    mark('--only', 'north');
    expect(sheet().slice(1)).toEqual(['ann,passed,failed,1,', 'bob,failed,passed,1,']);
    expect(read('reports/bob.txt')).toContain('This report is incomplete');
    expect(read('reports/.mice-tui/earlier/bob.txt')).toContain('RQ-1');
  });

  test('keeps the other rows after Ctrl+C', async () => {
    const { folder, read, write, sheet } = markedClass();
    write('class/ann/g.sh', game('Hi'));
    write('class/bob/g.sh', 'sleep 99');
    rmSync(join(folder, 'reports/ann.txt'));
    const args = [program, ...command, '--each', 'class', '--timeout', '99'];
    const run = spawn(process.execPath, args, { cwd: folder });
    await vi.waitFor(() => expect(existsSync(join(folder, 'reports/ann.txt'))).toBe(true), 60_000);
    run.kill('SIGINT');
    expect(await once(run, 'exit')).toEqual([130, null]);
    expect(sheet().slice(1)).toEqual(['ann,failed,passed,1,', 'bob,failed,passed,1,']);
    expect(read('out.xml')).toContain('Not marked. Marking was stopped by SIGINT.');
  });

  test('with a broken plan records the reason for everyone, and the next run clears it', () => {
    const { mark, read, write, sheet } = markedClass();
    const before = sheet();
    write('my.plan', '> n\n');
    const { status, stdout } = mark('--json');
    expect([status, JSON.parse(stdout).error]).toEqual([2, expect.stringContaining('my.plan')]);
    expect(sheet()[1]).toMatch(/^ann,passed,passed,,"?Not marked. my.plan:1:1: error/);
    expect(read('reports/ann.txt')).toContain('Not marked.');
    expect(read('out.xml')).toContain('tests="2" failures="0" errors="2"');
    write('my.plan', plan);
    mark();
    expect(sheet()).toEqual(before);
  });

  test('with a mistyped flag leaves the sheet alone, but no passing JUnit file', () => {
    const { mark, read, sheet } = markedClass();
    const before = sheet();
    expect(mark('--skip', 'RQ-9').status).toBe(2);
    expect(sheet()).toEqual(before);
    expect(read('out.xml')).toContain('tests="1" failures="0" errors="1"');
  });

  test.each([
    [['--build', 'false'], 'does not build'],
    [['--build', 'false', '--only', 'north'], 'does not build'],
    [['--build', 'rm g.sh'], 'Cannot start'],
  ])('a single program with %j records the failure in every output', (flags, reason) => {
    const folder = join(scratch({ 'me/my.plan': plan, 'me/g.sh': game() }), 'me');
    expect(cli(command, { folder }).status).toBe(0);
    const { status, stdout } = cli([...command, ...flags, '--json'], { folder });
    expect(status).toBe(2);
    expect(JSON.parse(stdout).problem.message).toContain(reason);
    expect(textOf(join(folder, 'marks.csv'))).toContain('me,skipped,skipped,0,');
    for (const file of ['marks.csv', 'out.xml', 'reports/me.txt']) {
      expect(textOf(join(folder, file))).toContain(reason);
    }
  });
});
