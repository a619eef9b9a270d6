import { clamp } from '../../core/numbers';
import { type Row, span, type Tone } from '../../core/span';

/** Anything above nothing shows, however little. */
export function bar(share: number, width: number, tone: Tone): Row {
  const cells = Math.max(1, width);
  const filled = clamp(Math.round(share * cells), share > 0 ? 1 : 0, cells);
  return [span('█'.repeat(filled), tone), span('·'.repeat(cells - filled), 'border')];
}
