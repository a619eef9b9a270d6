import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { openProgram } from '@/features/marking/runner/open-program';
import { runInCopy } from '@/features/marking/runner/run-to-end';
import { submissionAt } from '@/features/marking/runner/submission';
import { cli, json, lines } from '../../support/cli';
import { scratch, textOf } from '../../support/files';
import { game, plan, statuses } from '../../support/submissions';
import { program } from '../../terminal/driver';

const { signal } = new AbortController();

/** Builds the program of a folder, and returns a function that runs it and gives its output. */
async function prepared(folder: string, command: string, build?: string) {
  const opened = openProgram(submissionAt(folder), { command, inputs: [], build });
  onTestFinished(opened.close);
  const built = await opened.prepare(signal);
  return async (files = {}) => {
    const { output, errorOutput } = await runInCopy(built, files, { seconds: 60, signal });
    return output + errorOutput;
  };
}

/** Every path under a folder, with its size and the time of its last change. */
const stateOf = (folder: string) =>
  fs.readdirSync(folder, { recursive: true }).map((name) => {
    const { size, ctimeMs } = fs.lstatSync(join(folder, name));
    return [name, size, ctimeMs];
  });

describe.runIf(process.platform !== 'win32')('the copy in which a program runs', () => {
  test('nothing that a program or its build writes reaches an original', () => {
    const targets =
      '../notes.txt ../bo/g.sh ../../top.txt big.bin .git/HEAD node_modules/a/b.js ' +
      'outer.txt shared/words.txt dangling inner rooms.config';
    const root = scratch({
      'my.plan': plan,
      'top.txt': 'mine',
      'lib/words.txt': 'Hello',
      'class/notes.txt': 'mine',
      'class/bo/g.sh': game(),
      'class/al/write.sh': `for file in ${targets}; do echo spoilt >> $file; done`,
      'class/al/g.sh': game('sh write.sh; cat shared/words.txt'),
      'class/al/big.bin': '',
      'class/al/own.txt': '',
      'class/al/.git/HEAD': '',
      'class/al/node_modules/a/b.js': '',
    });
    const al = join(root, 'class/al');
    fs.truncateSync(join(al, 'big.bin'), 70_000_000);
    fs.symlinkSync('../notes.txt', join(al, 'outer.txt'));
    fs.symlinkSync('../../top.txt', join(al, 'rooms.config'));
    fs.symlinkSync(join(root, 'lib'), join(al, 'shared'));
    fs.symlinkSync(join(root, 'new.txt'), join(al, 'dangling'));
    fs.symlinkSync(join(al, 'own.txt'), join(al, 'inner'));
    const before = stateOf(root);
    const flags = ['--build', 'sh write.sh; echo spoilt > ../notes.txt', '--program', 'sh g.sh'];
    const { students } = json(['test', 'my.plan', '--each', 'class', ...flags], { folder: root });
    expect(students.flatMap(statuses)).toEqual(Array(4).fill('passed'));
    expect(stateOf(root)).toEqual(before);
  });

  test('each run finds the folder as the build left it', async () => {
    const folder = scratch({ a: 'old\n', b: 'old\n', 'c/d': 'old\n', 'e/f': 'old\n' });
    const look = 'ls -AF . .. c; cat a b c/d e/f built';
    const spoil = 'echo new > a; chmod +x b; rm -r c e built; touch e .x ../y';
    const run = await prepared(folder, `${look}; ${spoil}`, 'echo built > built');
    const first = await run();
    expect(first).toMatch(/(old\n){4}built\n$/);
    expect(await run({ a: 'supplied\n', extra: '' })).toMatch(/extra[^]*supplied/);
    expect(await run()).toBe(first);
  });

  test('links within the folder stay links, and links that loop are left out', async () => {
    const root = scratch({ 'work/lib/real': 'one\n', 'other/file': 'two\n' });
    fs.symlinkSync('lib/real', join(root, 'work/alias'));
    fs.symlinkSync('..', join(root, 'work/up'));
    fs.symlinkSync('../other', join(root, 'work/other'));
    fs.symlinkSync('.', join(root, 'other/again'));
    const run = await prepared(join(root, 'work'), 'echo new > lib/real; cat alias; ls . other');
    expect(await run()).toBe('new\n.:\nalias\nlib\nother\n\nother:\nfile\n');
  });

  test('files keep their times, so that make does not trust an old binary', async () => {
    const folder = scratch({ 'a.c': '', 'z.out': '' });
    fs.utimesSync(join(folder, 'z.out'), 1000, 1000);
    expect(await (await prepared(folder, 'ls -t'))()).toBe('a.c\nz.out\n');
  });

  test.each([
    'cat ../lib/words.txt',
    'cat "../lib/words.txt"',
    "cat './../lib/words.txt'",
    'cat ../lib/*.txt',
    'cat ../w*.txt',
    'cat "../two words.txt"',
    'cat <../lib/words.txt',
    'cd src && cat ../../lib/words.txt',
    'sh ../lib/run.sh',
    'sh path.sh .:../lib/words.txt:x',
    'sh option.sh -I../lib',
  ])('the command %s reads the real file', async (command) => {
    const parent = `it's a "$class"`;
    const root = scratch({
      [`${parent}/lib/words.txt`]: 'Hello',
      [`${parent}/words.txt`]: 'Hello',
      [`${parent}/two words.txt`]: 'Hello',
      [`${parent}/lib/run.sh`]: 'cat "$(dirname "$0")/words.txt"',
      [`${parent}/al/path.sh`]: 'cat "$(echo "$1" | cut -d: -f2)"',
      [`${parent}/al/option.sh`]: 'cat "${1#-I}/words.txt"',
      [`${parent}/al/src/a`]: '',
    });
    expect(await (await prepared(join(root, parent, 'al'), command))()).toBe('Hello');
  });

  test.each([
    ['echo new > ../out', 'cat ../out'],
    ['rm -f ../out; echo new | sort -o ../out', 'cat ../out'],
    ['echo new | tee ../absent', 'cat ../absent'],
    ['echo new > out', 'cat ../al/out'],
    ['echo new > out', 'cd .. && cat al/out'],
    ['echo new > out', 'find .. -name out -exec cat {} +'],
  ])('what the build %s writes is read by %s', async (build, command) => {
    const root = scratch({ out: 'stale\n', 'al/out': 'stale\n' });
    const before = stateOf(root);
    expect(await (await prepared(join(root, 'al'), command, build))()).toBe('new\n');
    expect(stateOf(root)).toEqual(before);
  });

  test('a folder over 1 GB is refused, for that student only', () => {
    const folder = scratch({ 'my.plan': plan, 'class/al/.git/big': '', 'class/bo/g.sh': game() });
    fs.truncateSync(join(folder, 'class/al/.git/big'), 1024 ** 3 + 1);
    const flags = ['--each', 'class', '--program', 'sh g.sh'];
    const [al, bo] = json(['test', 'my.plan', ...flags], { folder }).students;
    expect(JSON.stringify(al.problem)).toContain('folder is over 1 GB');
    expect(statuses(bo)).toEqual(['passed', 'passed']);
  });

  test('a run ends though a child that cannot be found holds its output open', async () => {
    // The child is in another session and another folder, and its parent has gone.
    const child = `spawn('sleep', ['600'], { detached: true, stdio: 'inherit', cwd: '/' })`;
    const folder = scratch({
      'g.cjs': `console.log(require('child_process').${child}.pid); process.exit()`,
    });
    const pid = Number(await (await prepared(folder, `'${process.execPath}' g.cjs`))());
    expect(pid).toBeGreaterThan(1);
    process.kill(pid);
  });

  test.each([
    [['SIGQUIT'], 131],
    [['SIGHUP'], 129],
    [['SIGALRM'], 142],
    [['SIGINT', 'SIGQUIT'], expect.toBeOneOf([130, 131])],
  ])('after %j, neither the program nor its copies are left', async (signals, status) => {
    const folder = scratch({ 'my.plan': plan });
    const [temporary, note] = [scratch(), join(scratch(), 'pid')];
    const flags = ['--program', `echo $$ > '${note}'; exec sleep 600`, '--timeout', '99'];
    const env = { ...process.env, TMPDIR: temporary };
    const run = spawn(process.execPath, [program, 'test', 'my.plan', ...flags], {
      cwd: folder,
      env,
    });
    await vi.waitFor(() => expect(textOf(note)).toMatch(/\n/), 60_000);
    for (const name of signals) run.kill(name);
    expect(await once(run, 'exit')).toEqual([status, null]);
    expect(fs.readdirSync(temporary)).toEqual([]);
    // A killed process may be listed as a zombie until its new parent has collected it.
    const state = () => spawnSync('ps', ['-o', 'stat=', textOf(note).trim()]).stdout.toString();
    await vi.waitFor(() => expect(state()).toMatch(/^(Z|$)/), 10_000);
  });
});

test('many copies at once add no listeners, about which Node would print a warning', async () => {
  const before = process.listenerCount('exit');
  const opened = openProgram(submissionAt(scratch()), { command: 'game', inputs: [] });
  const built = await opened.prepare(signal);
  const copies = Array.from({ length: 12 }, () => built.takeCopy({}));
  expect(process.listenerCount('exit')).toBe(before);
  opened.close();
  expect(copies.filter(({ folder }) => fs.existsSync(folder))).toEqual([]);
});

test.runIf(process.platform === 'win32')('a batch file starts on Windows', async () => {
  const run = await prepared(scratch({ 'game.cmd': '@echo Hello %1' }), 'game.cmd there');
  expect(await run()).toMatch(/^Hello "?there/);
});

describe.runIf(process.platform !== 'win32')('starting a program', () => {
  test('a file in the folder starts without ./', async () => {
    const folder = scratch({ game: lines('#!/bin/sh', 'echo Hello') });
    fs.chmodSync(join(folder, 'game'), 0o755);
    expect(await (await prepared(folder, 'game'))()).toBe('Hello\n');
  });

  test('a path through a file is a program that cannot start', () => {
    const folder = scratch({ bin: '' });
    expect(cli(['test', 'coffee', '--program', 'bin/game'], { folder })).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^mice-tui: Cannot start bin\/game: .*\n$/),
    });
  });

  test('a program that cannot start gets one message, with its error output', () => {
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

  test('text on standard error is pointed out, and a program, but not its build, is asked for UTF-8', () => {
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
      { status: 'passed', remarks: [expect.stringContaining('it ran with its own file')] },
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
});
