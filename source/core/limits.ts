export const megabyte = 1024 * 1024;

export const limits = {
  fileBytes: 8 * megabyte,
  /** A million counts of up to 16 digits and a space, and a map name as long as a file. */
  resultsBytes: 48 * megabyte,
  /** Three files of 8 MB, each of which can triple on its way from Windows-1252 to UTF-8. */
  saveBytes: 96 * megabyte,
  islandSide: 1000,
  simulations: 10_000_000_000,
  hunger: 10_000,
  rooms: 10_000,
  jsonDepth: 32,
  threads: 256,
} as const;
