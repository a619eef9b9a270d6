import { countFlag, sharedFlags, textFlag } from '@/system/cli/flags';

export const defaultTimeout = 10;

export const testFlags = {
  program: textFlag('COMMAND', 'a command', 'Test this program in place of ours'),
  timeout: countFlag(
    3600,
    `How long the program may take over one reply (default: ${defaultTimeout})`,
    'SECONDS',
  ),
  json: sharedFlags.json,
  junit: sharedFlags.junit,
};
