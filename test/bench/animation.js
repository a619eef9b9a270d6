import { setTimeout as pause } from 'node:timers/promises';
import { Session } from '../terminal/driver.js';
import { median, report } from './measure.js';
import { probed } from './probed.js';

const seconds = 8;

async function watching(map, env) {
  const probe = probed({ COLORTERM: 'truecolor', ...env });
  const args = ['island', map, '--seed', '1', '--runs', '1000000'];
  const app = new Session(args, { columns: 200, rows: 55, ...probe });
  // At the top speed an ending is not held, and every other frame moves all the charts.
  await app.press('Space', '++++++++').expectScreen('▶ ×1200');
  // The exact lifetimes are the last thing that a thread works out.
  await app.expectScreen('⠒ exact');
  await pause(2000);
  return { app, probe };
}

async function framesOf(app) {
  const [began, before] = [performance.now(), app.output.length];
  await pause(seconds * 1000);
  const written = app.output.slice(before);
  const frames = written.split('\x1b[?2026l').length - 1;
  return {
    rate: (1000 * frames) / (performance.now() - began),
    bytes: Buffer.byteLength(written) / frames,
  };
}

for (const map of ['classic', 'lagoon']) {
  const { app, probe } = await watching(map);
  const { rate, bytes } = await framesOf(app);
  report(`200×55, ${map}: frames a second`, Math.round(rate), '', { atLeast: 30 });
  report(`200×55, ${map}: a frame`, bytes / 1024, ' KB');

  await app.press('Space').expectScreen('paused');
  const written = app.output.length;
  await pause(1000);
  app.child.kill('SIGUSR2');
  await pause(200);
  const stirrings = app.output.length - written + probe.told('timers')[0];
  report(`200×55, ${map}: bytes and timers while paused`, stirrings, '', { atMost: 0 });
  await app.close();
}

// Each step glides for twelve frames, which the next step does not wait for.
const gliding = await new Session(['island', '--seed', '3'], {
  columns: 200,
  rows: 55,
  env: { COLORTERM: 'truecolor' },
}).expectScreen('70.88%');
await pause(2000);
const rates = [];
for (let round = 0; round < 7; round++) {
  const [began, before] = [performance.now(), gliding.output.length];
  let [frames, lastAt] = [0, began];
  const listener = gliding.child.onData(() => {
    [frames, lastAt] = [
      gliding.output.slice(before).split('\x1b[?2026l').length - 1,
      performance.now(),
    ];
  });
  gliding.press('Right');
  await pause(1000);
  listener.dispose();
  rates.push((1000 * frames) / (lastAt - began));
}
report('200×55, classic: frames a second in a glide', Math.round(median(rates)), '', {
  atLeast: 30,
});
await gliding.close();

const frames = 3000;
const { app, probe } = await watching('classic', { PROBE_FRAMES: String(frames) });
report(
  '200×55, classic: frames a second with no timer to wait for',
  (await framesOf(app)).rate,
  '',
);
await new Promise((resolve) => (app.status === undefined ? app.child.onExit(resolve) : resolve()));
const [before, after] = probe.told('heapMegabytes');
report(`200×55, classic: heap growth over ${frames} frames`, after - before, ' MB', { atMost: 5 });
await app.close();
