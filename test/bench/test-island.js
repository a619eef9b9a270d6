// Power, fairness and speed of `test island`, against test/support/plain-solution.js.
import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { countings, readings } from '../support/plain-solution.js';
import { brokenBy, inProcess } from '../support/planted-island.js';
import { program } from '../terminal/driver.js';
import { folder, here, importSource, race, report, run } from './measure.js';

const mistakes = Object.keys(brokenBy);
const failedIn = (requirements) =>
  requirements.filter(({ status }) => status === 'failed').map(({ id }) => id);

/**
 * The readings under which these are all mistakes. Lasting cheese needs no restoring, and the hole
 * needs no protection from a cat that avoids it.
 */
const readingsWith = (some) =>
  readings.filter(
    ({ cheeseLasts, catAvoidsHole }) =>
      !(cheeseLasts && some.includes('cheese-not-restored')) &&
      !(catAvoidsHole && some.includes('hole-does-not-protect')),
  );

function testIsland(cwd, ...flags) {
  const args = [program, 'test', 'island', '--json', ...flags];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, {
    cwd,
    maxBuffer: Infinity,
  });
  if (status > 1) throw new Error(`test island failed: ${stderr}`);
  return JSON.parse(stdout);
}

function makeClass(name, students, fill) {
  const place = join(folder, name);
  for (const [index, student] of students.entries()) {
    mkdirSync(join(place, student), { recursive: true });
    fill(join(place, student), student, index);
  }
  return place;
}

// One mistake each, as real programs that the built command marks as a class.
const planted = makeClass('planted', mistakes, (home, mistake, index) => {
  copyFileSync(here('../support/plain-solution.js'), join(home, 'solution.mjs'));
  const possible = readingsWith([mistake]);
  const reading = readings.indexOf(possible[(index * 7) % possible.length]);
  const flags = `--mistakes ${mistake} --reading ${reading} --counting ${index % countings.length}`;
  writeFileSync(join(home, 'run.sh'), `exec "${process.execPath}" solution.mjs ${flags} "$@"\n`);
});
const { students } = testIsland(folder, '--each', planted, '--program', 'sh run.sh --seed {seed}');
const misjudged = students.filter(
  ({ name, requirements }) => failedIn(requirements).join() !== brokenBy[name],
);
report(
  `of ${mistakes.length} mistakes, fail their requirement and no other`,
  students.length - misjudged.length,
  '',
  { atLeast: mistakes.length },
);
for (const { name, requirements } of misjudged) {
  console.log(`    ${name} failed ${failedIn(requirements).join(', ') || 'nothing'}`);
}

// The larger numbers are marked within this process, which saves starting Node some 20 times for each.
const source = await importSource(
  ...['trial-suite', 'trial-run', 'fit'].map(
    (name) => `features/marking/island-trials/model/${name}`,
  ),
  'features/marking/model/run-suite',
  'features/marking/model/requirements',
  'features/island/model/map/read-island',
);
const examText = readFileSync(here('../../fixtures/islands/exam.txt'), 'utf8');
const testFit = source.answerFit;
const setting = {
  exam: source.readIsland({ file: 'exam', text: examText }).value,
  strictness: {},
  mapName: 'map.txt',
  takesSeed: true,
  concurrency: 1,
  testFit: async (question) => testFit(question),
};

async function failuresOf(options) {
  const suite = source.trialSuite({ ...setting, runProgram: inProcess(options, source.trialSeed) });
  const results = [];
  for await (const result of source.runSuite(suite, {}, new AbortController().signal)) {
    results.push(result);
  }
  return failedIn(source.matrixOf(results));
}

let draw = 1;
/** Park and Miller's generator, so that every run plants the same mistakes. */
const anyOf = (list) => list[(draw = (draw * 48_271) % 2_147_483_647) % list.length];

const mixed = { programs: 100, withTrue: 0, withFalse: 0 };
for (let seed = 0; seed < mixed.programs; seed++) {
  const some = new Set();
  while (some.size < 2 + (seed % 2)) some.add(anyOf(mistakes));
  const broken = [...some].map((mistake) => brokenBy[mistake]);
  const failed = await failuresOf({
    ...anyOf(readingsWith([...some])),
    ...anyOf(countings),
    seed,
    mistakes: [...some],
  });
  if (failed.some((id) => broken.includes(id))) mixed.withTrue++;
  if (failed.some((id) => !broken.includes(id))) mixed.withFalse++;
}
const ofMixed = `of ${mixed.programs} with two or three mistakes`;
report(`${ofMixed}, a true failure`, (100 * mixed.withTrue) / mixed.programs, '%', { atLeast: 95 });
report(`${ofMixed}, a false failure`, (100 * mixed.withFalse) / mixed.programs, '%', { atMost: 5 });

// Every reading, with a way of counting drawn at random.
const right = readings.length;
let accused = 0;
for (const [index, reading] of readings.entries()) {
  const failed = await failuresOf({ ...reading, ...anyOf(countings), seed: 1000 + index });
  if (failed.length > 0) accused++;
}
report(`of ${right} right programs, any failure`, (100 * accused) / right, '%', { atMost: 1 });

if (spawnSync('javac', ['--version']).error) {
  console.log('  There is no javac, so the Java program is skipped.');
} else {
  const names = ['ada', 'bo', 'cy', 'di'];
  const java = makeClass('java', names, (home) =>
    run('javac', ['-d', home, here('baselines/Island.java')]),
  );
  const command = ['--program', 'java Island {map}'];
  function expectRight(marked) {
    const failed = marked.flatMap(({ requirements }) => failedIn(requirements));
    if (failed.length > 0) throw new Error(`Island.java failed ${failed.join(', ')}`);
  }
  const times = await race(
    {
      simulate: () => void run(process.execPath, [program, 'simulate', '--runs', '5e8']),
      one: () => expectRight([testIsland(join(java, names[0]), ...command)]),
      class: () => expectRight(testIsland(folder, '--each', java, ...command).students),
    },
    1,
  );
  report('a Java program, against 500 million simulations', times.one / times.simulate, '×', {
    atMost: 1,
  });
  report(
    `each of a class of ${names.length}, against one alone`,
    times.class / names.length / times.one,
    '×',
    { atMost: 1 },
  );
}
