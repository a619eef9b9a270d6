import type { Status } from '@/system/process/status';
import type { FlagName, Options } from '@/app/commands/flags';

export type Command = {
  /** Empty for the launcher. */
  readonly name: string;
  /** As help shows them: one in brackets may be left out, and one with dots repeated. */
  readonly operands: readonly string[];
  readonly summary: string;
  readonly flags: readonly FlagName[];
  readonly examples: readonly string[];
  /** Each command is its own chunk of the bundle, so only the full-screen ones load React. */
  readonly load: () => Promise<{ run: (options: Options) => Status | Promise<Status> }>;
};
