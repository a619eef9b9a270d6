// Marks whole classes with one test each, so that finding, unpacking and copying are what is timed.
import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { zipSync } from 'fflate';
import { folder, here, race, report, run } from './measure.js';
import { probed } from './probed.js';

const cli = here('../../dist/cli.js');

function write(path, content) {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), content);
}

/** Writes a zip in Canvas's form, in which every student has handed in a zip of these files. */
function download(name, size, files) {
  const work = zipSync(files);
  const uploads = Array.from({ length: size }, (_, id) => [`student${id}_${id}_1_work.zip`, work]);
  write(name, zipSync(Object.fromEntries(uploads)));
}

const script = "while printf '> '; read line; do echo Help; done";

function markScripts(size) {
  download(`${size}.zip`, size, { 'game.sh': Buffer.from(script) });
  const { node, env, told } = probed();
  const flags = ['--each', `${size}.zip`, '--program', 'sh game.sh', '--only', 'empty line'];
  const outputs = ['--csv', `${size}.csv`, '--reports', `reports-${size}`];
  const startedAt = performance.now();
  run(process.execPath, [...node, cli, 'test', 'coffee', ...flags, ...outputs], env);
  return { ms: performance.now() - startedAt, megabytes: told('peakMegabytes')[0] };
}

const [small, large] = [markScripts(20), markScripts(200)];
report('A class of 200, against one of 20: time', large.ms / small.ms, '×', { atMost: 11 });
report('The same: peak memory', large.megabytes / small.megabytes, '×', { atMost: 2 });

if (spawnSync('javac', ['-version']).status === 0) {
  const files = {
    'Quest.java': readFileSync(here('baselines/Quest.java')),
    'QuestTest.java': Buffer.from('import org.junit.Test; class QuestTest {}'),
  };
  const size = 2;
  download('java.zip', size, files);
  for (let id = 0; id < size; id++) {
    for (const [name, content] of Object.entries(files)) write(`java/${id}/${name}`, content);
  }
  const mark = (...flags) =>
    void run(process.execPath, [cli, 'test', 'coffee', '--only', 'empty line', ...flags]);
  const { detected, given } = await race(
    {
      detected: () => mark('--each', 'java.zip'),
      given: () => mark('--each', 'java', '--build', 'javac Quest.java', '--program', 'java Quest'),
    },
    3,
  );
  report('Detecting and unpacking, against given commands', detected / given, '×', { atMost: 1.1 });
} else {
  console.log('  There is no javac, so detection is not timed.');
}
