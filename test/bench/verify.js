// Power, fairness and speed of `verify`, against test/support/plain-solution.js.
import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  countings,
  houseReadings,
  houseRulesLine,
  listedSlips,
  plainResults,
  readings,
  unlistedMistakes,
} from '../support/plain-solution.js';
import { program } from '../terminal/driver.js';
import { folder, here, importSource, race, report, run } from './measure.js';

const { readIsland } = await importSource('features/island/model/map/read-island');

const pathOf = (name) =>
  here(
    name === 'twenty' ? '../samples/island-odds/twenty.txt' : `../../fixtures/islands/${name}.txt`,
  );
const islandOf = (name) =>
  readIsland({ file: name, text: readFileSync(pathOf(name), 'utf8') }).value;

let seed = 0;

/** Writes a results file for each entry, and returns the entries with their paths. */
function written(name, entries) {
  const [island, place] = [islandOf(name), join(folder, `class-${seed}`)];
  mkdirSync(place);
  return entries.map((entry) => {
    const file = join(place, `${++seed}.txt`);
    const text = plainResults(island, { ...entry, seed });
    writeFileSync(file, entry.isPinned ? text + houseRulesLine(entry) : text);
    return { ...entry, file, place };
  });
}

function verify(path, name, ...flags) {
  const args = [program, 'verify', path, pathOf(name), '--json', ...flags];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { maxBuffer: Infinity });
  if (status > 1) throw new Error(`verify failed: ${stderr}`);
  return JSON.parse(stdout);
}

function judged(name, files, ...flags) {
  const { results } = verify(files[0].place, name, ...flags);
  const byFile = new Map(results.map((one) => [one.file, one]));
  return files.map((entry) => ({ ...entry, ...byFile.get(entry.file) }));
}

const each = (mistakes, copies) =>
  mistakes.flatMap((mistake) => Array(copies).fill({ mistake, runs: 100_000 }));
const isCaught = ({ verdict }) => verdict === 'inconsistent';
const isNamed = ({ slips, mistake }) => slips.some(({ code }) => code === mistake);
const inEveryFile = (files, holds) =>
  listedSlips.filter((slip) => files.filter(({ mistake }) => mistake === slip).every(holds)).length;

const examFiles = written('exam', each(listedSlips, 3));
const exam = judged('exam', examFiles);
report('exam: slips caught in each of 3 files', inEveryFile(exam, isCaught), '', { atLeast: 22 });
report('exam: slips named in each of 3 files', inEveryFile(exam, isNamed), '', { atLeast: 21 });
const missed = exam.filter((file) => !isCaught(file)).map(({ mistake }) => mistake);
if (missed.length > 0) console.log(`    missed: ${missed.join(', ')}`);
const strictExam = judged('exam', examFiles, '--strict');
report('exam: slips caught with --strict', inEveryFile(strictExam, isCaught), '', { atLeast: 22 });
const unlistedFiles = written('exam', each(unlistedMistakes, 1));
const blamed = judged('exam', unlistedFiles).filter(({ slips }) => slips.length > 0);
report(
  `exam: names given to ${unlistedFiles.length} files with other mistakes`,
  blamed.length,
  '',
  { atMost: 0 },
);

const classic = judged('classic', written('classic', each(listedSlips, 3)));
const isCaughtOrListed = (file) => isCaught(file) || file.undetectable.includes(file.mistake);
report('classic: slips caught in each of 3 files', inEveryFile(classic, isCaught), '', {
  atLeast: 17,
});
report(
  'classic: caught, or else listed as undetectable',
  inEveryFile(classic, isCaughtOrListed),
  '',
  {
    atLeast: 22,
  },
);

// A file that names its reading has no other to fall back on, which is the harder case.
const programs = houseReadings.flatMap((reading) =>
  countings.map((counting) => ({ ...reading, ...counting })),
);
const rightFiles = (runs, count) =>
  Array.from({ length: count }, (_, index) => ({
    ...programs[(index * 7 + runs) % programs.length],
    runs,
    isPinned: (index + Math.floor(index / programs.length)) % 2 === 0,
  }));
const sizes = [10, 30, 100, 1000];
const small = sizes.flatMap((runs) => rightFiles(runs, 192));
const right = Object.entries({
  classic: [...small, ...rightFiles(1e4, 192), ...rightFiles(1e5, 96), ...rightFiles(1e6, 12)],
  exam: [...small, ...rightFiles(1e4, 96), ...rightFiles(1e5, 16), ...rightFiles(1e6, 2)],
  warren: [...small, ...rightFiles(1e4, 96)],
  lagoon: [...small, ...rightFiles(1e4, 96)],
}).flatMap(([name, entries]) => judged(name, written(name, entries)));
const accused = (files) => (100 * files.filter(isCaught).length) / files.length;
report(`right files accused, of ${right.length}`, accused(right), '%', { atMost: 1 });
for (const runs of [...sizes, 1e4, 1e5, 1e6]) {
  const files = right.filter((file) => file.runs === runs);
  report(`  of ${files.length} with ${runs} simulations`, accused(files), '%');
}
report(
  '  of those that name their reading',
  accused(right.filter(({ isPinned }) => isPinned)),
  '%',
);

// The other readings are not house rules, so a file cannot name them.
const otherReadings = readings.slice(houseReadings.length);
const otherFiles = (runs, step) =>
  otherReadings
    .filter((_, index) => index % step === 0)
    .map((reading, index) => ({ ...reading, ...countings[index % countings.length], runs }));
const others = Object.entries({
  classic: [...otherFiles(100, 1), ...otherFiles(1e4, 1), ...otherFiles(1e5, 5)],
  exam: [...otherFiles(1000, 1), ...otherFiles(1e5, 7)],
}).flatMap(([name, entries]) => judged(name, written(name, entries)));
report(`right files of other readings accused, of ${others.length}`, accused(others), '%', {
  atMost: 1,
});

const [rightFile] = written('exam', each([undefined], 1));
const subtleFile = examFiles.find(({ mistake }) => mistake === 'cat-enters-bridge');
const mixed = [...listedSlips.filter((_, index) => index % 2 === 0), unlistedMistakes[0]];
const [{ place }] = written('twenty', [
  ...each(mixed, 1),
  ...rightFiles(100_000, 40 - mixed.length).map((entry) => ({ ...entry, isPinned: false })),
]);
const times = await race(
  {
    simulate: () => run(process.execPath, [program, 'simulate', '--runs', '1e8']),
    'a right file on exam': () => verify(rightFile.file, 'exam'),
    'a faint slip on exam': () => verify(subtleFile.file, 'exam'),
    'an unknown mistake on exam': () => verify(unlistedFiles[0].file, 'exam'),
    '40 files on twenty.txt': () => verify(place, 'twenty'),
  },
  3,
);
for (const [what, time] of Object.entries(times).slice(1)) {
  const atMost = what.startsWith('40') ? 8 : 1;
  report(`${what}, against 100 million simulations`, time / times.simulate, '×', { atMost });
}
