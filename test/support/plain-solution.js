// Mouse Island as a student might write it, with mistakes that can be switched on. It shares no
// code with source/, not even the random generator, so that `verify` is tested independently.
//
// As a program: node plain-solution.js [MAP] [--seed N] [--mistakes A,B] [--reading N] [--counting N]
import { readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';

export const listedSlips = `diagonal-moves missing-direction mouse-rests cat-never-moves
  cat-enters-water cat-enters-bridge cat-not-reset cat-never-eats hole-does-not-protect
  cheese-does-not-feed cheese-not-restored hunger-not-reset never-starves same-simulation
  labels-swapped integer-division grid-empty grid-last-only grid-counts-cat grid-once-a-simulation
  grid-transposed grid-flipped`.split(/\s+/);

/** Mistakes that `verify` does not know, and must not put a name to. */
export const unlistedMistakes = `cat-moves-twice mouse-leans-north starves-at-50 starves-at-5
  cat-kills-neighbours cat-diagonal-only mouse-starts-east bridge-drowns`.split(/\s+/);

/** Mistakes that only running the program can show, or that are too faint for the exam island. */
export const programMistakes =
  `grid-skips-hole hole-stops-hunger hole-feeds starves-once map-in-code size-swapped
  division-throws no-file seed-ignored`.split(/\s+/);

/** Every mix of the four house rules. */
export const houseReadings = [false, true].flatMap((catWaits) =>
  [true, false].flatMap((walkInKills) =>
    [false, true].flatMap((cheeseLasts) =>
      [100, 99].map((hungerLimit) => ({ catWaits, walkInKills, cheeseLasts, hungerLimit })),
    ),
  ),
);

/** With `countsRounds`, a mouse that is eaten before it has moved has its tile counted again. */
export const readings = [{}, { catFirst: true }, { catFirst: true, countsRounds: true }].flatMap(
  (order) =>
    [false, true].flatMap((catAvoidsHole) =>
      [false, true].flatMap((mealIsHungry) =>
        houseReadings.map((reading) => ({ ...reading, ...order, catAvoidsHole, mealIsHungry })),
      ),
    ),
);

export const houseRulesLine = ({ catWaits, walkInKills, cheeseLasts, hungerLimit }) =>
  `House Rules: --blocked-cat ${catWaits ? 'wait' : 'repick'} --meeting ${walkInKills ? 'either' : 'after-cat'} --cheese ${cheeseLasts ? 'lasting' : 'once'} --hunger ${hungerLimit}`;

export const countings = [true, false].flatMap((countStart) =>
  ['always', 'land', 'never'].map((countLast) => ({ countStart, countLast })),
);

/** Chris Doty-Humphrey's sfc32. Returns whole numbers under a bound. */
function generator(seed) {
  const state = Int32Array.of(0x9e3779b9, seed / 2 ** 32, seed, 1);
  function below(bound) {
    const result = (state[0] + state[1] + state[3]++) | 0;
    state[0] = state[1] ^ (state[1] >>> 9);
    state[1] = state[2] + (state[2] << 3);
    state[2] = ((state[2] << 21) | (state[2] >>> 11)) + result;
    return Math.floor(((result >>> 0) / 2 ** 32) * bound);
  }
  for (let warmUp = 0; warmUp < 20; warmUp++) below(1);
  return below;
}

const dx = [0, 0, -1, 1, -1, 1, -1, 1];
const dy = [-1, 1, 0, 0, -1, -1, 1, 1];

/** Every mistake as a key, since a lookup in such an object costs next to nothing. */
const mistakesIn = ({ mistake, mistakes = [mistake] }) =>
  Object.fromEntries(
    [...listedSlips, ...unlistedMistakes, ...programMistakes].map((name) => [
      name,
      mistakes.includes(name),
    ]),
  );

function simulate({ rows }, options) {
  const { runs, seed, catWaits, cheeseLasts, catFirst, catAvoidsHole, countsRounds } = options;
  const has = mistakesIn(options);
  const { walkInKills = true, countStart = true, countLast = 'always' } = options;
  const map = rows.map((row) => [...row].map(Number));
  const [width, height] = [map[0].length, map.length];
  const inside = (x, y) => x >= 0 && y >= 0 && x < width && y < height;
  const tileAt = (x, y) => (inside(x, y) ? map[y][x] : 0);
  const find = (tile) => {
    const y = map.findIndex((row) => row.includes(tile));
    return y < 0 ? { x: -9, y: -9 } : { x: map[y].indexOf(tile), y };
  };
  const [mouseStart, catStart] = [find(5), find(6)];
  if (has['mouse-starts-east']) mouseStart.x++;
  const limits = { 'never-starves': Infinity, 'starves-at-50': 50, 'starves-at-5': 5 };
  const limit =
    Object.entries(limits).find(([name]) => has[name])?.[1] ?? options.hungerLimit ?? 100;
  const directions = has['diagonal-moves'] ? 8 : has['missing-direction'] ? 3 : 4;
  const catDirections = has['cat-diagonal-only'] ? 8 : directions;
  const firstDirection = has['missing-direction'] ? seed % 4 : 0;

  let below = generator(seed);
  let grid = map.map((row) => row.map(() => 0));
  let [cat, hunger, eatenCheese, seen] = [{ ...catStart }, 0, [], new Set()];

  const draw = (count) => (count === 3 ? (firstDirection + below(3)) % 4 : below(count));

  function count(x, y) {
    if (has['grid-empty'] || !inside(x, y)) return;
    if (has['grid-skips-hole'] && map[y][x] === 3) return;
    if (has['grid-once-a-simulation']) {
      if (seen.has(y * width + x)) return;
      seen.add(y * width + x);
    }
    grid[y][x]++;
  }

  function catMayEnter(x, y) {
    if (!inside(x, y)) return false;
    if (map[y][x] === 0) return has['cat-enters-water'];
    if (map[y][x] === 3) return !catAvoidsHole;
    return map[y][x] !== 2 || has['cat-enters-bridge'];
  }

  function moveCat() {
    for (let tries = catWaits ? 1 : 200; tries > 0 && cat.x >= 0; tries--) {
      const direction = draw(catDirections);
      if (!catMayEnter(cat.x + dx[direction], cat.y + dy[direction])) continue;
      cat.x += dx[direction];
      cat.y += dy[direction];
      return;
    }
  }

  function isCaught(x, y) {
    if (has['cat-never-eats']) return false;
    if (map[y][x] === 3 && !has['hole-does-not-protect']) return false;
    const reach = has['cat-kills-neighbours'] ? 2 : 0;
    return Math.abs(cat.x - x) + Math.abs(cat.y - y) <= reach;
  }

  function catCatches(mouse) {
    if (!has['cat-never-moves']) moveCat();
    if (has['cat-moves-twice']) moveCat();
    if (has['grid-counts-cat']) count(cat.x, cat.y);
    return isCaught(mouse.x, mouse.y);
  }

  function playRound(mouse) {
    mouse.hasMoved = false;
    if (catFirst && catCatches(mouse)) return 'Eaten';
    mouse.hasMoved = true;
    if (!has['mouse-rests'] || below(5) > 0) {
      const direction = has['mouse-leans-north'] && below(40) === 0 ? 0 : draw(directions);
      mouse.x += dx[direction];
      mouse.y += dy[direction];
    }
    const { x, y } = mouse;
    const tile = tileAt(x, y);
    if (tile === 0) return 'Drowns';
    if (tile === 2) return has['bridge-drowns'] ? 'Drowns' : 'Escapes';
    if (walkInKills && isCaught(x, y)) return 'Eaten';
    if (tile !== 3 || !has['hole-stops-hunger']) hunger++;
    if (tile === 3 && has['hole-feeds']) hunger = 0;
    if (tile === 4 && !eatenCheese.includes(y * width + x)) {
      if (!has['cheese-does-not-feed']) hunger = options.mealIsHungry ? 1 : 0;
      if (!cheeseLasts) eatenCheese.push(y * width + x);
    }
    if (!catFirst && catCatches(mouse)) return 'Eaten';
    if (has['starves-once']) return hunger === limit + 1 ? 'Starves' : undefined;
    return hunger > limit ? 'Starves' : undefined;
  }

  const counts = { Escapes: 0, Eaten: 0, Drowns: 0, Starves: 0 };
  for (let run = 0; run < runs; run++) {
    if (has['same-simulation']) below = generator(seed);
    if (has['grid-last-only'] && run === runs - 1) grid = map.map((row) => row.map(() => 0));
    if (has['grid-once-a-simulation']) seen = new Set();
    if (!has['cat-not-reset']) cat = { ...catStart };
    if (!has['hunger-not-reset'] && !has['starves-once']) hunger = 0;
    if (!has['cheese-not-restored']) eatenCheese = [];
    const mouse = { ...mouseStart, hasMoved: false };
    if (countStart) count(mouse.x, mouse.y);
    let ending;
    while (!(ending = playRound(mouse))) count(mouse.x, mouse.y);
    const isOnLand = ending === 'Eaten' || ending === 'Starves';
    const countsEnding = countLast === 'always' || (countLast === 'land' && isOnLand);
    if (countsEnding && (mouse.hasMoved || countsRounds)) count(mouse.x, mouse.y);
    counts[ending]++;
  }
  return { counts, grid };
}

/** The results file. `options` are runs, seed, and any of `mistake` or `mistakes`, a reading and a counting. */
export function plainResults(island, options) {
  const { runs, seed } = options;
  const has = mistakesIn(options);
  let { counts, grid } = simulate(island, options);
  if (has['labels-swapped']) counts = { ...counts, Eaten: counts.Drowns, Drowns: counts.Eaten };
  if (has['grid-transposed']) grid = grid[0].map((_, x) => grid.map((row) => row[x]));
  if (has['grid-flipped']) grid.reverse();

  const percent = (count) =>
    (has['integer-division'] ? Math.trunc(count / runs) : count / runs) * 100;
  return [
    `Map Name: ${island.name}`,
    `Number of Simulations: ${runs}`,
    `Random Seed: ${seed}`,
    ...Object.entries(counts).map(
      ([label, count]) => `Mouse ${label}: ${count} | ${percent(count).toFixed(2)}%`,
    ),
    'Tile Frequency Map:',
    'Each number represents the number of times the mouse visited the tile',
    ...grid.map((row) => row.join('\t')),
    '',
  ].join('\n');
}

const ownIsland = { name: 'My Island', runs: 500, rows: ['00200', '05140', '03162', '00000'] };

/** The whole program on a map of `{ name, runs, rows }`: its results, and the file that gets them. */
export function plainProgram(given, options) {
  const has = mistakesIn(options);
  const island = { ...(has['map-in-code'] ? ownIsland : given) };
  if (has['size-swapped'])
    island.rows = island.rows.join('').match(new RegExp(`.{${island.rows.length}}`, 'g'));
  const seed = has['seed-ignored'] ? options.ownSeed : options.seed;
  if (has['division-throws'] && 1e15 % island.runs !== 0) {
    throw new Error('Non-terminating decimal expansion');
  }
  const text = plainResults(island, { ...options, seed, runs: island.runs });
  return { text, file: has['no-file'] ? undefined : `Results - ${seed} - 2025-01-31 12-00-00.txt` };
}

function main() {
  const text = { type: 'string' };
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { seed: text, mistakes: text, reading: text, counting: text },
  });
  const ownSeed = Math.floor(Math.random() * 1e9);
  if (positionals.length === 0) process.stdout.write('Which map? ');
  const path = positionals[0] ?? readFileSync(0, 'utf8').trim();
  const [name, runs, , , ...rows] = readFileSync(path, 'utf8').trim().split('\n');
  const results = plainProgram(
    { name, runs: Number(runs), rows: rows.map((row) => row.replaceAll(' ', '')) },
    {
      ...readings[values.reading ?? 0],
      ...countings[values.counting ?? 0],
      ownSeed,
      seed: Number(values.seed ?? ownSeed),
      mistakes: values.mistakes?.split(',') ?? [],
    },
  );
  if (results.file) writeFileSync(results.file, results.text);
  else console.log(results.text);
}

if (process.argv[1] && realpathSync(process.argv[1]) === fileURLToPath(import.meta.url)) main();
