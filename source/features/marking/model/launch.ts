import { type Row, span, strong } from '@/core/text/span';
import { printable } from '@/core/text/text';

/** How a program was built and started. Reports show it, so that anyone can repeat it. */
export type Launch = {
  /** Where both commands run, relative to the student's folder. */
  readonly directory: string;
  readonly build?: string | undefined;
  readonly program: string;
  /** The answers to the program's opening questions. */
  readonly inputs: readonly string[];
  /** The name under which a Mouse Island opens its map, if its code gives one. */
  readonly mapName?: string | undefined;
  /** The sources that were converted to UTF-8, in our copy, before the build. */
  readonly converted?: readonly string[];
};

export function launchRows(launch: Launch | undefined): Row[] {
  if (!launch) return [];
  const lines = {
    Directory: launch.directory,
    'Made UTF-8': launch.converted?.join(', '),
    Build: launch.build,
    Program: launch.program,
    Input: launch.inputs.map((input) => `"${input}"`).join(' '),
    Map: launch.mapName,
  };
  const rows = Object.entries(lines).flatMap(([label, text]) =>
    text ? [[span(`  ${label}`.padEnd(14), 'dim'), span(printable(text))]] : [],
  );
  return [[], [strong('Commands')], ...rows];
}
