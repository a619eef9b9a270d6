import { clamp } from '../../core/text/numbers';
import { type Row, span, type Tone } from '../../core/text/span';

/** Anything above nothing shows, however little: as a sliver, if it is less than half a cell. */
export function bar(share: number, width: number, tone: Tone): Row {
  const cells = Math.max(1, width);
  const filled = '█'.repeat(clamp(Math.round(share * cells), 0, cells)) || (share > 0 ? '▏' : '');
  return [span(filled, tone), span('·'.repeat(cells - filled.length), 'border')];
}
