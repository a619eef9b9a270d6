import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { folder } from './measure.js';

let probes = 0;

/** The flags and environment that load the probe, and a way to read what it has told. */
export function probed(env = {}) {
  const file = join(folder, `probe-${++probes}`);
  const facts = () =>
    existsSync(file)
      ? readFileSync(file, 'utf8')
          .trim()
          .split('\n')
          .map((line) => JSON.parse(line))
      : [];
  return {
    node: ['--expose-gc', '--import', new URL('probe.js', import.meta.url).href],
    env: { PROBE_FILE: file, ...env },
    told: (key) => facts().flatMap((fact) => fact[key] ?? []),
  };
}
