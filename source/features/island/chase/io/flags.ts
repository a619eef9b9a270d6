import { sharedFlags, switchFlag } from '@/system/cli/flags';

export const chaseFlags = {
  seed: { ...sharedFlags.seed, help: 'Play the island that this seed generates' },
  solve: switchFlag('Print the shortest solutions instead of playing'),
  json: { ...sharedFlags.json, help: 'Print the shortest solutions as one JSON document' },
};
