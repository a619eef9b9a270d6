// Loaded into the program with --import, to report on it from within. Each answer is a line
// of JSON.
import { appendFileSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';

const { PROBE_FILE, PROBE_FRAMES } = process.env;
const tell = (facts) => appendFileSync(PROBE_FILE, `${JSON.stringify(facts)}\n`);

if (isMainThread) {
  process.on('exit', () => tell({ peakMegabytes: process.resourceUsage().maxRSS / 1024 }));
  // The program quits on most signals, but ignores this one.
  process.on('SIGURG', () =>
    tell({ timers: process.getActiveResourcesInfo().filter((kind) => kind === 'Timeout').length }),
  );
}

// Runs the animation flat out, and weighs the heap after a warm-up and after the frames asked for.
if (isMainThread && PROBE_FRAMES) {
  const warmUp = 1000;
  const { setInterval } = globalThis;
  let frames = 0;
  globalThis.setInterval = (tick) =>
    setInterval(() => {
      tick();
      if (![warmUp, warmUp + Number(PROBE_FRAMES)].includes(++frames)) return;
      globalThis.gc();
      tell({ heapMegabytes: process.memoryUsage().heapUsed / 2 ** 20 });
      if (frames > warmUp) process.exit(0);
    }, 1);
}
