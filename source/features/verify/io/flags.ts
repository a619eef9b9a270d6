import { ruleFlags } from '@/features/island/io/flags';
import { csvFlag, type Flag, sharedFlags, switchFlag } from '@/system/cli/flags';

const alpha: Flag<number> = {
  help: 'Share of right files that may be called inconsistent (default: 0.01)',
  value: {
    placeholder: 'P',
    expected: 'a number from 0.000001 to 0.5, such as 0.001',
    parse(text) {
      const value = text.endsWith('%') ? Number(text.slice(0, -1)) / 100 : Number(text);
      return value >= 1e-6 && value <= 0.5 ? value : undefined;
    },
  },
};

const { junit, threads, json } = sharedFlags;

export const verifyFlags = {
  strict: switchFlag("For marking: one reading of the rules, and the map's number of simulations"),
  pool: switchFlag('The files are runs of one program: judge their sum'),
  alpha,

  csv: csvFlag('file', 'verdict'),
  junit,
  threads,
  ...ruleFlags,
  json,
};
