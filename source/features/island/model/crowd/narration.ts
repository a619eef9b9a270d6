import { capitalise, formatNumber, listOf, pluralise } from '@/core/text/text';
import { hasCat } from '../simulation/narration';
import { type ByEnding, endings } from '../simulation/tally';
import { newOutcomes } from './crowd';
import type { CrowdState } from './reducer';

const verbs: ByEnding<readonly [one: string, many: string]> = {
  escaped: ['escapes', 'escape'],
  eaten: ['is eaten', 'are eaten'],
  drowned: ['drowns', 'drown'],
  starved: ['starves', 'starve'],
};

function describeStart({ board, run, shown }: CrowdState): string {
  if (shown.walking === 1) return 'One mouse sets out.';
  const mice = `${shown.walking < run.runs ? 'the first ' : ''}${formatNumber(shown.walking)} mice`;
  return `${capitalise(mice)} set out together${hasCat(board) ? ', each with a cat of its own' : ''}.`;
}

/** Describes the round that is shown, such as "3 escape and 41 drown. 812 mice walk on." */
export function describeCrowdRound(state: CrowdState): string {
  const { shown } = state;
  if (shown.round === 0) return describeStart(state);
  const outcomes = newOutcomes(shown);
  const events = endings
    .filter((ending) => outcomes[ending] > 0)
    .map((ending) => pluralise(outcomes[ending], ...verbs[ending]));
  const rest =
    shown.walking > 0
      ? `${pluralise(shown.walking, 'mouse walks', 'mice walk')} on.`
      : 'No mouse is left.';
  return events.length > 0 ? `${listOf(events)}. ${rest}` : rest;
}
