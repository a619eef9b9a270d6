import { sharedFlags } from '@/system/cli/flags';

export const coffeeFlags = { watch: sharedFlags.watch };
