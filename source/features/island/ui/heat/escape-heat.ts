import type { Terrain } from '../../model/map/island';
import type { ExactOdds } from '../../model/odds/exact-odds';
import type { Heat } from './draw-heat';
import { escapeScale } from './scales';

/** The escape map, or why there is none. */
export function escapeHeat(island: Terrain, { escapes, refusal }: ExactOdds): Heat | string {
  if (!escapes) return refusal ?? 'Solving…';
  if ('refusal' in escapes) return escapes.refusal;
  return { island, values: escapes.escapeFrom, scale: escapeScale(escapes.escapeFrom) };
}
