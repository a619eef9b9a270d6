import { join } from 'node:path';
import type { LoadedFile } from '@/core/reading/problem';
import { builtInWorlds } from '../io/world-files';
import { worldSource } from '../io/worlds';
import type { World } from '../model/world';

/** A line about each built-in world, in the order in which the menu lists them. */
export const builtInWorldList: readonly { name: string; description: string }[] = [
  { name: 'mousehold', description: 'Start here: a mouse, a sleeping house and two endings' },
  { name: 'playhouse', description: 'Three floors of a theatre, where you can also lose' },
  { name: 'observatory', description: 'A large map and hard riddles, with no ending' },
  { name: 'coast', description: 'The default: nine rooms to wander, with no ending' },
];

export const loadBuiltInWorld = (name: string): LoadedFile<World | undefined> =>
  worldSource.load(join(builtInWorlds, name));
