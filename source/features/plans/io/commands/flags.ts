import { wholeNumber } from '@/core/text/numbers';
import type { Flag } from '@/system/cli/flags';

export const defaultTimeout = 10;

const program: Flag<string> = {
  help: 'Test this program in place of ours',
  value: { placeholder: 'COMMAND', expected: 'a command', parse: (text) => text || undefined },
};

const timeout: Flag<number> = {
  help: `How long the program may take over one reply (default: ${defaultTimeout})`,
  value: { placeholder: 'SECONDS', ...wholeNumber(1, 3600) },
};

export const planFlags = { program, timeout };
