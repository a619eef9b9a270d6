/** How many things of one kind, such as rooms, the player has found. */
export type FoundCount = { readonly what: string; readonly count: number; readonly total: number };

/** What the card at the end of a game shows. */
export type EndSummary = {
  readonly heading: string;
  readonly isLoss?: boolean;
  readonly text: readonly string[];
  readonly moves: number;
  readonly found: readonly FoundCount[];
};
