import { setTimeout as pause } from 'node:timers/promises';
import { Session } from '../terminal/driver.js';
import { median, race, report } from './measure.js';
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
  app.child.kill('SIGURG');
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

// On famine most mice live for a hundred rounds, so nearly all of the crowd walks in every step.
for (const [columns, rows] of [
  [80, 24],
  [200, 55],
]) {
  const args = ['island', 'famine', '--seed', '1', '--runs', '10000'];
  const options = { columns, rows, env: { COLORTERM: 'truecolor' } };
  const one = await new Session(args, options).expectScreen('paused');
  const crowd = await new Session([...args, '--crowd'], options).expectScreen('⠒ exact');
  await one.press('v').expectScreen('⠒ exact');
  await one.press('v', 'Right').expectScreen('Round 1');
  await pause(1000);

  /** Times a key until its first frame. The glide and the key `after` are not timed. */
  const pressing = (app, key, after) => async () => {
    const before = app.output.length;
    await app.press(key).until(({ output }) => output.includes('\x1b[?2026l', before));
    return async () => {
      if (after) app.press(after);
      await pause(600);
    };
  };
  // Each forward step plays a new round, because the step back is undone.
  const tasks = {
    frame: pressing(one, 'Left', 'Right'),
    forwards: pressing(crowd, 'Right'),
    back: pressing(crowd, 'Left', 'Right'),
  };
  const { frame, ...steps } = await race(tasks, 15);
  for (const [direction, time] of Object.entries(steps)) {
    report(`${columns}×${rows}: 10,000 mice step ${direction}`, time / frame, ' frames', {
      atMost: 2,
    });
  }
  await Promise.all([one.close(), crowd.close()]);
}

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
