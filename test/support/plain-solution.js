// Mouse Island as a student might write it, with mistakes that can be switched on. It shares no
// code with source/, not even the random generator, so that `verify` is tested against a stranger.

export const listedSlips = `diagonal-moves missing-direction mouse-rests cat-never-moves
  cat-enters-water cat-enters-bridge cat-not-reset cat-never-eats hole-does-not-protect
  cheese-does-not-feed cheese-not-restored hunger-not-reset never-starves same-simulation
  labels-swapped integer-division grid-empty grid-last-only grid-counts-cat grid-once-a-simulation
  grid-transposed grid-flipped`.split(/\s+/);

/** Mistakes that `verify` does not know, and must not put a name to. */
export const unlistedMistakes = `cat-moves-twice mouse-leans-north starves-at-50 starves-at-5
  cat-kills-neighbours cat-diagonal-only mouse-starts-east bridge-drowns`.split(/\s+/);

export const readings = [false, true].flatMap((catWaits) =>
  [true, false].flatMap((walkInKills) =>
    [false, true].flatMap((cheeseLasts) =>
      [100, 99].map((hungerLimit) => ({ catWaits, walkInKills, cheeseLasts, hungerLimit })),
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

function simulate({ rows }, options) {
  const { runs, seed, catWaits, cheeseLasts } = options;
  // A name that has been a key is compared by identity, which makes the runs several times faster.
  const [mistake] = Object.keys({ [options.mistake]: true });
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
  if (mistake === 'mouse-starts-east') mouseStart.x++;
  const limits = { 'never-starves': Infinity, 'starves-at-50': 50, 'starves-at-5': 5 };
  const limit = limits[mistake] ?? options.hungerLimit ?? 100;
  const directions = { 'diagonal-moves': 8, 'missing-direction': 3 }[mistake] ?? 4;
  const catDirections = mistake === 'cat-diagonal-only' ? 8 : directions;
  const firstDirection = mistake === 'missing-direction' ? seed % 4 : 0;

  let below = generator(seed);
  let grid = map.map((row) => row.map(() => 0));
  let [cat, hunger, eatenCheese, seen] = [{ ...catStart }, 0, [], new Set()];

  const draw = (count) => (count === 3 ? (firstDirection + below(3)) % 4 : below(count));

  function count(x, y) {
    if (mistake === 'grid-empty' || !inside(x, y)) return;
    if (mistake === 'grid-once-a-simulation') {
      if (seen.has(y * width + x)) return;
      seen.add(y * width + x);
    }
    grid[y][x]++;
  }

  function catMayEnter(x, y) {
    if (!inside(x, y)) return false;
    if (map[y][x] === 0) return mistake === 'cat-enters-water';
    return map[y][x] !== 2 || mistake === 'cat-enters-bridge';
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
    if (mistake === 'cat-never-eats') return false;
    if (map[y][x] === 3 && mistake !== 'hole-does-not-protect') return false;
    const reach = mistake === 'cat-kills-neighbours' ? 2 : 0;
    return Math.abs(cat.x - x) + Math.abs(cat.y - y) <= reach;
  }

  function playRound(mouse) {
    if (mistake !== 'mouse-rests' || below(5) > 0) {
      const direction = mistake === 'mouse-leans-north' && below(40) === 0 ? 0 : draw(directions);
      mouse.x += dx[direction];
      mouse.y += dy[direction];
    }
    const { x, y } = mouse;
    const tile = tileAt(x, y);
    if (tile === 0) return 'Drowns';
    if (tile === 2) return mistake === 'bridge-drowns' ? 'Drowns' : 'Escapes';
    if (walkInKills && isCaught(x, y)) return 'Eaten';
    hunger++;
    if (tile === 4 && !eatenCheese.includes(y * width + x)) {
      if (mistake !== 'cheese-does-not-feed') hunger = 0;
      if (!cheeseLasts) eatenCheese.push(y * width + x);
    }
    if (mistake !== 'cat-never-moves') moveCat();
    if (mistake === 'cat-moves-twice') moveCat();
    if (mistake === 'grid-counts-cat') count(cat.x, cat.y);
    if (isCaught(x, y)) return 'Eaten';
    return hunger > limit ? 'Starves' : undefined;
  }

  const counts = { Escapes: 0, Eaten: 0, Drowns: 0, Starves: 0 };
  for (let run = 0; run < runs; run++) {
    if (mistake === 'same-simulation') below = generator(seed);
    if (mistake === 'grid-last-only' && run === runs - 1) grid = map.map((row) => row.map(() => 0));
    if (mistake === 'grid-once-a-simulation') seen = new Set();
    if (mistake !== 'cat-not-reset') cat = { ...catStart };
    if (mistake !== 'hunger-not-reset') hunger = 0;
    if (mistake !== 'cheese-not-restored') eatenCheese = [];
    const mouse = { ...mouseStart };
    if (countStart) count(mouse.x, mouse.y);
    let ending;
    while (!(ending = playRound(mouse))) count(mouse.x, mouse.y);
    const isOnLand = ending === 'Eaten' || ending === 'Starves';
    if (countLast === 'always' || (countLast === 'land' && isOnLand)) count(mouse.x, mouse.y);
    counts[ending]++;
  }
  return { counts, grid };
}

/** The results file. `options` are runs, seed, and any of a mistake, a reading and a counting. */
export function plainResults(island, options) {
  const { runs, seed, mistake } = options;
  let { counts, grid } = simulate(island, options);
  if (mistake === 'labels-swapped')
    counts = { ...counts, Eaten: counts.Drowns, Drowns: counts.Eaten };
  if (mistake === 'grid-transposed') grid = grid[0].map((_, x) => grid.map((row) => row[x]));
  if (mistake === 'grid-flipped') grid.reverse();

  const percent = (count) =>
    (mistake === 'integer-division' ? Math.trunc(count / runs) : count / runs) * 100;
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
