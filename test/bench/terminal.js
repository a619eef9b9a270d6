import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { program, Session } from '../terminal/driver.js';
import { folder, median, race, report, run } from './measure.js';
import { probed } from './probed.js';

const node = process.execPath;

const starts = await race(
  {
    node: () => run(node, ['-e', '0']),
    version: () => run(node, [program, '--version']),
    simulate: () => run(node, [program, 'simulate']),
    async launcher() {
      const app = await new Session([]).expectScreen('? help');
      return () => app.close();
    },
  },
  31,
);
report("the launcher's first frame against node -e 0", starts.launcher / starts.node, '×', {
  atMost: 6,
});
report('--version against node -e 0', starts.version / starts.node, '×', { atMost: 2.5 });
report('1,000 simulations against node -e 0', starts.simulate / starts.node, '×', { atMost: 2.5 });

// Coverage lists every script that was loaded.
const coverage = join(folder, 'coverage');
for (const command of ['--version', 'simulate'])
  run(node, [program, command], { NODE_V8_COVERAGE: coverage });
const loaded = readdirSync(coverage).flatMap(
  (name) => JSON.parse(readFileSync(join(coverage, name))).result,
);
const withReact = loaded.filter(
  ({ url }) =>
    url.startsWith('file:') && /["']react\.\w/.test(readFileSync(fileURLToPath(url), 'utf8')),
);
report('chunks with React that those two load', withReact.length, '', { atMost: 0 });

/** The median time to the next frame, and the most bytes in one. */
async function answers(app, keys) {
  const [times, sizes] = [[], []];
  for (const key of keys) {
    const [began, before] = [performance.now(), app.output.length];
    await app
      .press(key)
      .until(({ output }) => output.length > before && output.endsWith('\x1b[?2026l'));
    times.push(performance.now() - began);
    sizes.push(Buffer.byteLength(app.output.slice(before)));
  }
  return { time: median(times), bytes: Math.max(...sizes) };
}

for (const [columns, rows] of [
  [80, 24],
  [200, 55],
]) {
  const app = await new Session(['coffee'], { columns, rows }).expectScreen('F1 help');
  const { time, bytes } = await answers(app, 'x'.repeat(60));
  report(`${columns}×${rows}: key to frame, typing`, time, ' ms');
  report(`${columns}×${rows}: bytes for a typed character`, bytes, '', { atMost: 400 });
  await app.close();

  const probe = probed();
  const island = await new Session(['island', '--seed', '1'], {
    columns,
    rows,
    ...probe,
  }).expectScreen('70.88%');
  await island.press('Space', 'n').expectScreen('Paused');
  const stepping = await answers(island, Array(30).fill(['Right', 'Left']).flat());
  report(`${columns}×${rows}: key to frame, stepping the island`, stepping.time, ' ms');
  const written = island.output.length;
  await pause(1000);
  island.child.kill('SIGUSR2');
  await pause(200);
  report(
    `${columns}×${rows}: bytes and timers while idle`,
    island.output.length - written + probe.told('timers')[0],
    '',
    { atMost: 0 },
  );
  report(
    `${columns}×${rows}: full-screen clears`,
    island.output.match(/\x1b\[[23]J/g)?.length ?? 0,
    '',
    { atMost: 0 },
  );
  await island.close();
}

const far = await new Session(['island', '--runs', '1000000000']).expectScreen('70.88%');
await far.press('Space').expectScreen('Paused');
// Padded with zeros, so that both numbers take as many keys.
const opening = (number) => () =>
  far
    .press('g', number.replaceAll(',', '').padStart(9, '0'), 'Enter')
    .expectScreen(`simulation ${number} of`);
const openings = await race({ first: opening('1'), far: opening('900,000,000') }, 201);
report('opening simulation 900,000,000 against the first', openings.far / openings.first, '×');
await far.press('f').expectScreen('Finishing');
const views = ['Heat map: seen', 'Heat map: exact', '╭─ Island', '╭─ Replay'];
const switching = await race({ view: () => far.press('h').until(changesView(far)) }, 31);
report('key to frame while a billion are being finished', switching.view, ' ms');
await far.close();

function changesView(app) {
  const viewOf = () => views.find((view) => app.screen.includes(view));
  const before = viewOf();
  return () => viewOf() !== before;
}

const probe = probed({ PROBE_FRAMES: '20000' });
const animation = new Session(['island', '--runs', '1000000'], probe);
await new Promise((resolve) => animation.child.onExit(resolve));
const [before, after] = probe.told('heapMegabytes');
report('heap growth over 20,000 animation frames', after - before, ' MB', { atMost: 5 });
await animation.close();
