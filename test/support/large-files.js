// Files of any size, for the tests of the limits and for the benchmarks.
const repeated = (count, lineFor) => Array.from({ length: count }, (_, index) => lineFor(index));

export function islandOf(width, height, runs = 10) {
  const rows = repeated(height, (y) =>
    repeated(width, (x) => (x === width >> 1 && y === height >> 1 ? 5 : 1)).join(' '),
  );
  return ['Large', runs, width, height, ...rows].join('\n');
}

/** Rooms in rows of a hundred, each joined to its neighbours. */
export function mapOf(rooms, description = 'A room much like the last.', visited = false) {
  const exit = (isOpen, number) => (isOpen && number >= 1 && number <= rooms ? number : 0);
  return repeated(rooms, (at) => {
    const exits = [
      exit(at % 100 > 0, at),
      exit(true, at - 99),
      exit(at % 100 < 99, at + 2),
      exit(true, at + 101),
    ];
    return `${at + 1}~Room ${at + 1}~${visited}~${exits}~${description}`;
  }).join('\n');
}

export const itemsOf = (items) =>
  repeated(items, (at) => `Item ${at}~A thing.~${(at % 100) + 1}`).join('\n');

export const puzzlesOf = (puzzles) =>
  repeated(puzzles, (at) => `Puzzle ${at}~What is ${at}?~${at}~3`).join('\n');

export const houseOf = (rooms) =>
  JSON.stringify(
    repeated(rooms, (at) => ({
      adjective: `A${at}`,
      furnishing: `F${at}`,
      item: ['COFFEE', 'CREAM', 'SUGAR'][at % 3],
    })),
    null,
    2,
  );

/** A map, items and a story: a corridor cut by locks, each with its key just before it. */
export function lockedWorldOf(rooms, locks) {
  const doors = repeated(locks, (at) => Math.floor(((at + 1) * (rooms - 1)) / locks));
  const map = repeated(
    rooms,
    (at) =>
      `${at + 1}~Room ${at + 1}~False~${at},0,${at + 1 < rooms ? at + 2 : 0},0~A room much like the last.`,
  );
  const items = doors.map((door, at) => `Key ${at}~A key.~${Math.max(1, door - 1)}`);
  const story = doors.map((door, at) => `lock~${door}~east~has Key ${at}~It is locked.`);
  return [map, items, [...story, `end~in ${rooms}~Out at last.`]].map((lines) => lines.join('\n'));
}

/** Moves that each enter a new room of `mapOf`, whose rows are of 100. */
export const movesThroughMap = (count) =>
  Array.from({ length: count }, (_, move) =>
    move % 100 === 99 ? 's\n' : move % 200 < 100 ? 'e\n' : 'w\n',
  ).join('');
