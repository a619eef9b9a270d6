import { spawnSync } from 'node:child_process';
import { program } from '../terminal/driver.js';
import { buildCommit, here, median, race, report, run } from './measure.js';
import { probed } from './probed.js';

const map = (name) => here(`../samples/island-odds/${name}`);
const mice = (...args) => run(process.execPath, [program, ...args]);

function compiled(compiler, args) {
  if (!spawnSync(compiler, ['--version']).error) return run(compiler, args);
  console.log(`  ${compiler} is not installed, so its baseline is skipped`);
  return undefined;
}

const hasC = compiled('cc', ['-O3', '-march=native', '-o', 'island', here('baselines/island.c')]);
const hasJava = compiled('javac', ['-d', '.', here('baselines/Island.java')]);

for (const [name, runs] of [
  ['classic.txt', '50000000'],
  ['twenty.txt', '10000000'],
]) {
  const times = await race(
    {
      ours: () => mice('simulate', map(name), '--runs', runs),
      single: () => mice('simulate', map(name), '--runs', runs, '--threads', '1'),
      ...(hasC && { c: () => run('./island', [map(name), runs]) }),
      ...(hasJava && { java: () => run('java', ['-cp', '.', 'Island', map(name), runs]) }),
    },
    3,
  );
  report(`${name}: simulations a second`, runs / times.ours / 1000, ' million');
  if (hasJava)
    report(`${name}: speed against Java`, times.java / times.ours, '×', { atLeast: 3.5 });
  if (hasC) report(`${name}: speed against C`, times.c / times.ours, '×', { atLeast: 1 });
  if (hasC) report(`${name}: speed against C, on one thread`, times.c / times.single, '×');
}

// The first release counts no lifetimes. Only the built program shows what V8 makes of the kernel.
const firstRelease = buildCommit('6af170e');
const alone = ['simulate', '--runs', '20000000', '--threads', '1'];
const counting = await race(
  { now: () => mice(...alone), before: () => run(process.execPath, [firstRelease, ...alone]) },
  15,
);
report('time with lifetimes against the first release', counting.now / counting.before, '×', {
  atMost: 1.05,
});

function peakMegabytes(...args) {
  const peaks = Array.from({ length: 3 }, () => {
    const { node, env, told } = probed();
    run(process.execPath, [...node, program, ...args], env);
    return told('peakMegabytes')[0];
  });
  return median(peaks);
}

const [short, long] = ['10000000', '100000000'].map((runs) =>
  peakMegabytes('simulate', '--runs', runs),
);
report('peak memory at 100 million simulations', long, ' MB', { atMost: 200 });
report('  against 10 million', long / short, '×', { atMost: 1.1 });

const solving = await race(
  {
    odds: () => mice('odds', map('twenty.txt')),
    escapeMap: () => mice('odds', map('twenty.txt'), '--escape-map'),
    lifetimes: () => mice('odds', map('twenty.txt'), '--json'),
    simulate: () => mice('simulate', map('twenty.txt'), '--runs', '2000000', '--threads', '1'),
  },
  7,
);
report(
  'solving twenty.txt against 2 million simulations of it',
  solving.odds / solving.simulate,
  '×',
  { atMost: 1 },
);
report('the escape map against odds', solving.escapeMap / solving.odds, '×', { atMost: 2 });
report('exact lifetimes against odds', solving.lifetimes / solving.odds, '×');
report('peak memory of solving it', peakMegabytes('odds', map('twenty.txt')), ' MB', {
  atMost: 200,
});
