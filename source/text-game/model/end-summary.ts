/** How many of something a player has found, such as `rooms`. */
export type Tally = { readonly what: string; readonly count: number; readonly total: number };

/** All that the end card of a game shows. */
export type Ending = {
  readonly heading: string;
  readonly text: readonly string[];
  readonly moves: number;
  readonly found: readonly Tally[];
};
