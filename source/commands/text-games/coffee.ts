import { coffeeGame } from '../../host/games/coffee';
import type { Status } from '../../host/process/status';
import type { Options } from '../flags';
import { play } from '../play';

export const run = (options: Options): Promise<Status> => play(coffeeGame, options);
