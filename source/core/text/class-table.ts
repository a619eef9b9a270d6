import { largest } from './numbers';
import { type Row, type Span, span } from './span';
import { listOf } from './text';
import { pad, widthOf } from './width';

/** One line of a class table: a student for `test`, or a results file for `verify`. */
export type ClassEntry = {
  /** The caller pads the verdict to a fixed width, so that the names line up. */
  readonly verdict: Span;
  readonly name: string;
  readonly summary: Row;
  readonly isFailing: boolean;
};

/** One very long name must not push every summary off the screen. */
const maxNameWidth = 60;

/** Takes the names in advance, so that each line can be printed as soon as its result is known. */
export function classTable(names: readonly string[]): (entry: ClassEntry) => Row {
  const width = Math.min(maxNameWidth, largest(names.map(widthOf)));
  return ({ verdict, name, summary }) => [verdict, span(`${pad(name, width)}  `), ...summary];
}

/** Lists the first few students or files in a message, and counts the rest. */
export function firstFew(names: readonly string[], shown = 3, conjunction = 'and'): string {
  const rest = names.length > shown ? [`${names.length - shown} more`] : [];
  return listOf([...names.slice(0, shown), ...rest], conjunction);
}
