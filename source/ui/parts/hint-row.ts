import { type Row, span, strong } from '../../core/text/span';
import { rowWidth } from '../../core/text/width';
import { type Binding, labelOf } from '../keys';

/** The keys that work now. When they do not all fit, the last two (the way out, and help) stay. */
export function hintRow(bindings: readonly Binding[], width: number): Row {
  const hints = bindings.flatMap(({ keys, label, hint }): Row[] =>
    hint ? [[strong(label ?? labelOf(keys[0]!), 'accent'), span(` ${hint}`)]] : [],
  );
  const joined = (): Row =>
    hints.flatMap((hint, index) => [span(index > 0 ? ' · ' : ' ', 'dim'), ...hint]);
  while (rowWidth(joined()) > width && hints.length > 2) hints.splice(-3, 1);
  return joined();
}
