import { Session } from '../terminal/driver.js';
import { importSource, race, report } from './measure.js';

const env = { COLORTERM: 'truecolor' };

/** Resolves with the next frame. */
function frameAfter(app, key) {
  const before = app.output.length;
  return app
    .press(key)
    .until(({ output }) => output.length > before && output.endsWith('\x1b[?2026l'));
}

const { levels, generateIsland } = await importSource(
  'features/island/chase/model/levels.ts',
  'features/island/chase/model/generate.ts',
);

// A hint has the most to search at the start of a level. Its time includes the frame that shows
// it. A restart removes the hint again, which draws one frame and searches nothing.
const ratios = [];
for (let level = 1; level <= levels.length; level++) {
  const app = await new Session(['chase', String(level)], { env }).expectScreen('? help');
  const { hint, frame } = await race(
    { hint: () => frameAfter(app, 'h'), frame: () => frameAfter(app, 'r') },
    21,
  );
  ratios.push(hint / frame);
  await app.close();
}
report('80×24: the slowest hint, in frames', Math.max(...ratios), '×', { atMost: 2 });

// Some seeds need many more candidates than others, so the slowest of 500 is the one to start.
const seeds = Array.from({ length: 500 }, (_, seed) => String(seed));
const times = await race(
  Object.fromEntries(seeds.map((seed) => [seed, () => generateIsland(seed)])),
  1,
);
const slowest = seeds.reduce((a, b) => (times[a] > times[b] ? a : b));
const { start } = await race(
  {
    async start() {
      const app = await new Session(['chase', '--seed', slowest], { env }).expectScreen('Round 0');
      return () => app.close();
    },
  },
  5,
);
report('generating the slowest of 500 seeds', times[slowest], ' ms');
report('--seed with that seed, from the start to the first frame', start, ' ms', { atMost: 1000 });
