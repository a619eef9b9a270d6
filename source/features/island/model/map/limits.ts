export const limits = {
  islandSide: 1000,
  simulations: 10_000_000_000,
  hunger: 10_000,
} as const;
