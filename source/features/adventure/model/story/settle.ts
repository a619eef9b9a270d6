import { say } from '@/core/state/message';
import type { Step } from '@/core/state/reducer';
import { changePlace, changePlot, type Game, itemsIn, namesOf } from '../game';
import { holds } from './condition';
import { factLookupOf } from './standing';

/** Lets the story answer what just happened: hidden items come to light, and the game may end. */
export function settle(step: Step<Game>): Step<Game> {
  const { story, plot } = step.state;
  const lookup = factLookupOf(step.state);
  const known = new Set(plot.revealed);
  const revealed = story.hidden
    .filter(({ item, condition }) => !known.has(item) && holds(condition, lookup))
    .map(({ item }) => item);
  const ending = story.endings.findIndex(({ condition }) => holds(condition, lookup));
  if (revealed.length === 0 && ending < 0) return step;

  const state = changePlot(step.state, {
    revealed: [...plot.revealed, ...revealed],
    ending: ending < 0 ? undefined : ending,
  });
  const items = itemsIn(state);
  if (ending >= 0 || items.length === itemsIn(step.state).length) return { ...step, state };
  return {
    ...step,
    state: changePlace(state, { explored: true }),
    says: [...(step.says ?? []), say(`You find: ${namesOf(items).join(', ')}.`, 'good')],
  };
}
