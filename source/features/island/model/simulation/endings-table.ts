import { byEnding, endings, type Totals } from './tally';

/** Counts simulations by result: four times the index of the last round, plus that of the ending. */
export type EndingsTable = {
  readonly add: (result: number) => void;
  readonly totals: () => Totals;
};

const shortResults = 1024 * endings.length;

export function createEndingsTable(): EndingsTable {
  // An array that can be replaced costs the kernel a tenth of its speed, so only long lives use one.
  const short = new Float64Array(shortResults);
  let long = new Float64Array(0);

  function addLong(result: number): void {
    if (result >= long.length) {
      const longer = new Float64Array(2 * result);
      longer.set(long);
      long = longer;
    }
    long[result]!++;
  }

  return {
    add: (result) => (result < short.length ? void short[result]!++ : addLong(result)),
    totals() {
      const outcomes = new Float64Array(endings.length);
      const isCounted = (count: number): boolean => count > 0;
      const last = Math.max(short.findLastIndex(isCounted), long.findLastIndex(isCounted));
      const lifetimes = new Float64Array((last >> 2) + 1);
      for (const counts of [short, long]) {
        for (let result = Math.min(last, counts.length - 1); result >= 0; result--) {
          outcomes[result & 3]! += counts[result]!;
          lifetimes[result >> 2]! += counts[result]!;
        }
      }
      return {
        outcomes: byEnding((_, index) => outcomes[index]!),
        lifetimes,
      };
    },
  };
}
