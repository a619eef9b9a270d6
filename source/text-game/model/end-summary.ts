/** How many of something a player has found, such as `rooms`. */
export type FoundCount = { readonly what: string; readonly count: number; readonly total: number };

/** All that the end card of a game shows. */
export type EndSummary = {
  readonly heading: string;
  readonly isLoss?: boolean;
  readonly text: readonly string[];
  readonly moves: number;
  readonly found: readonly FoundCount[];
};
