// What counting lifetimes costs: this kernel against the first release's, which counts none. Whole
// processes vary by more than the target, so the two take short turns within this one.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildSync } from 'esbuild';
import { folder, here, race, report, run } from './measure.js';

const archive = join(folder, 'released.tar');
run('git', [
  '-C',
  here('../..'),
  'archive',
  '--prefix=released/',
  '-o',
  archive,
  '6af170e',
  'source',
]);
run('tar', ['-xf', archive]);

async function kernelIn(source, name) {
  const outfile = join(folder, `kernel-${name}.mjs`);
  const contents = ['kernel', 'board', 'rules']
    .map((file) => `export * from './island/${file}';`)
    .join('\n');
  const nodePaths = [here('../../node_modules')];
  buildSync({
    stdin: { contents, resolveDir: source },
    outfile,
    bundle: true,
    format: 'esm',
    nodePaths,
  });
  const { createKernel, createBoard, defaultRules } = await import(pathToFileURL(outfile));
  const lines = readFileSync(here('../samples/island-odds/classic.txt'), 'utf8').trim().split('\n');
  const rows = lines.slice(4).map((line) => line.replace(/\s/g, ''));
  const kernel = createKernel(createBoard({ rows }, defaultRules), '1');
  let done = 0;
  return () => kernel.run(done + 1, (done += 20_000));
}

const times = await race(
  {
    before: await kernelIn(join(folder, 'released', 'source'), 'before'),
    now: await kernelIn(here('../../source'), 'now'),
  },
  500,
);
report('time with lifetimes against the first release', times.now / times.before, '×', {
  atMost: 1.05,
});
