import { largest } from './numbers';
import { type Row, type Span, span } from './span';
import { pad, widthOf } from './width';

/** One line of a class table: a student for `test`, or a results file for `verify`. */
export type ClassEntry = {
  /** It is padded, so that the names line up. */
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
