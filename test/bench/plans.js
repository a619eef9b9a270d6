// Times the built-in plan on our own game, on a Java program with and without a prompt, and on a
// class. The class is also marked by release 206d107, which linked files instead of copying them.
import { spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildCommit, folder, here, race, report, run } from './measure.js';

const students = ['ann', 'bob', 'cy'];
const source = here('baselines/Quest.java');
const current = here('../../dist/cli.js');

const testCoffee = (cli, ...flags) => void run(process.execPath, [cli, 'test', 'coffee', ...flags]);

/** An ordinary submission: a git repository with 20 commits, which also holds a 2 MB jar. */
function submit(path) {
  cpSync(source, join(path, 'Quest.java'));
  writeFileSync(join(path, 'library.jar'), randomBytes(2_000_000));
  const git = (...args) =>
    run('git', ['-C', path, '-c', 'user.name=a', '-c', 'user.email=a', ...args]);
  git('init');
  for (let version = 1; version <= 20; version++) {
    writeFileSync(join(path, 'notes.txt'), `Version ${version}`);
    git('add', '.');
    git('commit', '-m', 'Work');
  }
}

function marker(name, command, cli = current) {
  return () => testCoffee(cli, '--each', name, '--build', 'javac Quest.java', '--program', command);
}

submit(join(folder, 'alone', 'ann'));
for (const student of students) submit(join(folder, 'class', student));

const hasJava = spawnSync('javac', ['-version']).status === 0;
const tasks = {
  'our own game': () => testCoffee(current),
  ...(hasJava && {
    'a Java program with a prompt': marker('alone', 'java Quest'),
    'a Java program with none': marker('alone', 'java Quest bare'),
    class: marker('class', 'java Quest'),
    release: marker('class', 'java Quest', buildCommit('206d107')),
  }),
};
const { class: forClass, release, ...alone } = await race(tasks, 3);
for (const [name, time] of Object.entries(alone)) {
  report(`The built-in plan on ${name}`, time / 1000, ' s', { atMost: 20 });
}
if (hasJava) {
  const ratio = forClass / students.length / alone['a Java program with a prompt'];
  report('A student in a class, against one alone', ratio, '×', { atMost: 1 });
  report('A class, against release 206d107', forClass / release, '×', { atMost: 1.25 });
} else {
  console.log('  There is no javac, so the Java program is skipped.');
}
