import type { Tone } from '@/core/text/span';
import type { ByEnding } from './tally';

export const endingTones: ByEnding<Tone> = {
  escaped: 'good',
  eaten: 'bad',
  drowned: 'accent',
  starved: 'warn',
};
