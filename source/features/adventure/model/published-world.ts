import type { Seed } from '@/core/state/random';
import type { World } from './world';

/** What `mice-tui publish` stores in a web page, as JSON, for the page's script to play. */
export type PublishedWorld = {
  readonly world: World;
  readonly seed: Seed | undefined;
  /** A hash of the world, by which the page notices that a saved game is from another version. */
  readonly edition: string;
};
