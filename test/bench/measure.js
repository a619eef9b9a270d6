import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { buildSync } from 'esbuild';

export const folder = mkdtempSync(join(tmpdir(), 'mice-tui-bench-'));

export const here = (path) => fileURLToPath(new URL(path, import.meta.url));

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export function run(command, args, env = {}, input = '') {
  const result = spawnSync(command, args, {
    input,
    cwd: folder,
    env: { ...process.env, ...env },
    encoding: 'utf8',
  });
  if (result.status !== 0) throw new Error(`${command} failed: ${result.error ?? result.stderr}`);
  return result;
}

/** Installs and builds another commit of this repository, and returns the path of its program. */
export function buildCommit(commit) {
  const copy = join(folder, commit);
  const program = join(copy, 'dist', 'cli.js');
  if (existsSync(program)) return program;
  run('git', ['clone', '--quiet', here('../..'), copy]);
  run('git', ['-C', copy, 'checkout', '--quiet', commit]);
  run('npm', ['ci', '--prefix', copy]);
  return program;
}

/** Median milliseconds of each task. They take turns, so that a busy spell slows them alike. */
export async function race(tasks, rounds) {
  const times = Object.fromEntries(Object.keys(tasks).map((name) => [name, []]));
  for (let round = 0; round < rounds; round++) {
    for (const [name, task] of Object.entries(tasks)) {
      const began = performance.now();
      const cleanUp = await task();
      times[name].push(performance.now() - began);
      if (typeof cleanUp === 'function') await cleanUp();
    }
  }
  return Object.fromEntries(Object.entries(times).map(([name, all]) => [name, median(all)]));
}

export function report(what, value, unit, { atLeast, atMost } = {}) {
  const isMet = value >= (atLeast ?? -Infinity) && value <= (atMost ?? Infinity);
  const target =
    atLeast === undefined ? atMost !== undefined && `at most ${atMost}` : `at least ${atLeast}`;
  const figure = `${Number(value.toPrecision(3))}${unit}`;
  console.log(
    `  ${what.padEnd(58)}${figure.padStart(12)}  ${target ? `${target}: ${isMet ? 'met' : 'MISSED'}` : ''}`.trimEnd(),
  );
}

let bundles = 0;

async function importFrom(resolveDir, modules) {
  const outfile = join(folder, `source-${++bundles}.mjs`);
  const contents = modules.map((module) => `export * from './${module}';`).join('\n');
  buildSync({
    stdin: { contents, resolveDir },
    outfile,
    bundle: true,
    format: 'esm',
    platform: 'node',
    mainFields: ['module', 'main'],
    // Bundled CommonJS packages still call require() for Node's own modules.
    banner: {
      js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
    },
  });
  return import(pathToFileURL(outfile));
}

/** The pure part of the source, bundled as the program is, to be measured within this process. */
export const importSource = (...modules) => importFrom(here('../../source'), modules);

/** The same of another commit. */
export const importCommit = (commit, ...modules) =>
  importFrom(join(buildCommit(commit), '../../source'), modules);
