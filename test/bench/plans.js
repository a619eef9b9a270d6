// The built-in plan, whole, on our own game and on a Java program with and without a prompt.
import { spawnSync } from 'node:child_process';
import { folder, here, race, report, run } from './measure.js';

const testCoffee = (...flags) =>
  void run(process.execPath, [here('../../dist/cli.js'), 'test', 'coffee', ...flags]);

const tasks = { 'our own game': () => testCoffee() };
if (spawnSync('javac', ['-d', folder, here('baselines/Quest.java')]).status === 0) {
  tasks['a Java program with a prompt'] = () => testCoffee('--program', 'java -cp . Quest');
  tasks['a Java program with none'] = () => testCoffee('--program', 'java -cp . Quest bare');
} else {
  console.log('  There is no javac, so the Java program is skipped.');
}
for (const [name, time] of Object.entries(await race(tasks, 3))) {
  report(`The built-in plan on ${name}`, time / 1000, ' s', { atMost: 20 });
}
