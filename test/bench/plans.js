// The built-in plan, whole: on our own game, on a Java program with and without a prompt, and on a class.
import { spawnSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { folder, here, race, report, run } from './measure.js';

const students = ['ann', 'bob', 'cy'];
const source = here('baselines/Quest.java');

const testCoffee = (...flags) =>
  void run(process.execPath, [here('../../dist/cli.js'), 'test', 'coffee', ...flags]);

/** Each program has a folder to itself, since every game starts in a copy of that folder. */
function marker(name, members, command) {
  for (const student of members) cpSync(source, join(folder, name, student, 'Quest.java'));
  return () => testCoffee('--each', name, '--build', 'javac Quest.java', '--program', command);
}

const hasJava = spawnSync('javac', ['-version']).status === 0;
const tasks = {
  'our own game': () => testCoffee(),
  ...(hasJava && {
    'a Java program with a prompt': marker('alone', ['ann'], 'java Quest'),
    'a Java program with none': marker('alone', ['ann'], 'java Quest bare'),
    class: marker('class', students, 'java Quest'),
  }),
};
const { class: forClass, ...alone } = await race(tasks, 3);
for (const [name, time] of Object.entries(alone)) {
  report(`The built-in plan on ${name}`, time / 1000, ' s', { atMost: 20 });
}
if (hasJava) {
  const ratio = forClass / students.length / alone['a Java program with a prompt'];
  report('A student in a class, against one alone', ratio, '×', { atMost: 1 });
} else {
  console.log('  There is no javac, so the Java program is skipped.');
}
