import { limits } from '../limits';
import { counted, grouped } from '../../core/text/numbers';
import { capitalise } from '../../core/text/text';
import { oneIn } from '../odds/chance';
import type { ByEnding } from '../tally';
import type { CountFit } from './fit';

const thingsToCheck: ByEnding<string> = {
  escaped:
    'Check that stepping on any bridge ends the simulation, and that x and y are not swapped.',
  eaten:
    'Check that the cat moves once a round, stays off water and bridges, and cannot catch a mouse in a hole.',
  drowned:
    'Check that the mouse takes each of four directions equally often, and that both animals go back to their starting tiles.',
  starved:
    'Check that hunger goes back to 0 on eating and at the start of every simulation, and that the cheese is put back.',
};

export function describeMisfit({ ending, seen, expected, chance }: CountFit): string {
  if (expected === 0 && chance === 0) {
    return `${grouped(seen)} ${ending}, which cannot happen on this island.`;
  }
  const about = expected < 10 ? expected.toPrecision(2) : grouped(expected);
  return `${grouped(seen)} ${ending} where about ${about} are expected. ${capitalise(oneIn(chance))} correct runs is that far off.`;
}

/** One wrong rule shifts all four counts, so the advice is for the count that is furthest off. */
export function adviceFor(misfits: readonly CountFit[]): string {
  const surprise = ({ seen, expected }: CountFit): number =>
    Math.abs(seen - expected) / Math.sqrt(expected + 1);
  return thingsToCheck[misfits.toSorted((a, b) => surprise(b) - surprise(a))[0]!.ending];
}

export function describeBlindSpot(share: number, simulations: number): string {
  const points = Number((share * 100).toPrecision(2));
  const more = Math.min(simulations * 100, limits.simulations);
  const hidden = `An error of up to about ${points} percentage points could hide in ${counted(simulations, 'simulation')}, so this is no proof.`;
  return more > simulations ? `${hidden} Run ${grouped(more)} for a sharper answer.` : hidden;
}
