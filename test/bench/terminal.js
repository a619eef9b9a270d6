import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { mapOf, movesThroughMap } from '../support/large-files.js';
import { program, Session } from '../terminal/driver.js';
import { buildCommit, folder, race, report, run } from './measure.js';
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

/** Resolves with the next frame. */
function frameAfter(app, key) {
  const before = app.output.length;
  return app
    .press(key)
    .until(({ output }) => output.length > before && output.endsWith('\x1b[?2026l'));
}

const release = buildCommit('1a6cf4c');

/** Times a key in this build and in the last release, by turns, and returns this build's app. */
async function keyToFrame(what, args, options, prepare, keyAt) {
  const apps = {
    now: new Session(args, options),
    then: new Session([release, ...args], { ...options, command: node }),
  };
  for (const app of Object.values(apps)) await prepare(app);
  const pressing = (app) => {
    let count = 0;
    return () => frameAfter(app, keyAt(count++));
  };
  const { now, then } = await race({ now: pressing(apps.now), then: pressing(apps.then) }, 60);
  await apps.then.close();
  report(`${what}: key to frame`, now, ' ms');
  report(`${what}: against the last release`, now / then, '×', { atMost: 1.5 });
  return apps.now;
}

for (const [columns, rows] of [
  [80, 24],
  [200, 55],
]) {
  const app = await keyToFrame(
    `${columns}×${rows}, typing`,
    ['coffee'],
    { columns, rows },
    (each) => each.expectScreen('F1 help'),
    () => 'x',
  );
  const before = app.output.length;
  await frameAfter(app, 'x');
  report(
    `${columns}×${rows}: bytes for a typed character`,
    Buffer.byteLength(app.output.slice(before)),
    '',
    { atMost: 400 },
  );
  await app.close();

  const probe = probed();
  const island = await keyToFrame(
    `${columns}×${rows}, stepping the island`,
    ['island', '--seed', '1'],
    { columns, rows, ...probe },
    async (each) => {
      // The last release opens playing, and a step pauses both.
      await each.expectScreen(/70\.88%|Escape +\S* +8%/);
      await each.press('n', 'Right').expectScreen(/paused/i);
      await pause(2000);
    },
    (count) => (count % 2 ? 'Left' : 'Right'),
  );
  // What the last step set going has to end first.
  await pause(500);
  const written = island.output.length;
  await pause(1000);
  island.child.kill('SIGURG');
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

const largeMap = join(folder, 'largeMap.txt');
const moves = movesThroughMap(500);
writeFileSync(largeMap, mapOf(10_000));
const pasting = await race(
  {
    plain: () => run(node, [program, 'adventure', largeMap], {}, `1\n${moves}`),
    async pasted() {
      const app = await new Session(['adventure', largeMap]).expectScreen('Main Menu');
      await app.press('1').paste(moves).expectScreen('rooms 501/');
      return () => app.close();
    },
  },
  3,
);
report('500 pasted moves in 10,000 rooms, from the start', pasting.pasted / 1000, ' s');
report('the same against plain mode', pasting.pasted / pasting.plain, '×', { atMost: 10 });

const far = await new Session(['island', '--runs', '1000000000']).expectScreen(/Escape +\S* +8%/);
// Padded with zeros, so that both numbers take as many keys.
const opening = (number) => () =>
  far
    .press('g', number.replaceAll(',', '').padStart(9, '0'), 'Enter')
    .expectScreen(`mouse ${number} of`);
const openings = await race({ first: opening('1'), far: opening('900,000,000') }, 201);
report('opening simulation 900,000,000 against the first', openings.far / openings.first, '×');
await far.press('f').expectScreen('Finishing');
const views = ['Heat map: seen', 'Heat map: exact', 'Escape map', '╭─ Island', '╭─ Preview'];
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
(await animation.expectScreen('paused')).press('Space', '++++');
await new Promise((resolve) => animation.child.onExit(resolve));
const [before, after] = probe.told('heapMegabytes');
report('heap growth over 20,000 animation frames', after - before, ' MB', { atMost: 5 });
await animation.close();
