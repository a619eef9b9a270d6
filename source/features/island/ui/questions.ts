import { wholeNumber } from '@/core/text/numbers';
import { capitalise, formatNumber } from '@/core/text/text';
import type { Choice, Overlay, Question } from '@/ui/navigation/navigation';
import { askFor } from '@/ui/navigation/questions';
import { searchStart } from '../model/live/jobs';
import type { LiveState } from '../model/live/state';
import { limits } from '../model/map/island';
import {
  houseRules,
  meaningOf,
  type RuleName,
  ruleNames,
  type Rules,
  rulesAsFlags,
} from '../model/rules/rules';
import { type Ending, endings } from '../model/simulation/tally';

export const askRuns = (defaultValue: number, onChoose: (runs: number) => void): Question =>
  askFor('Simulations', wholeNumber(1, limits.simulations), defaultValue, onChoose);

export const askEnding = (live: LiveState, onChoose: (sought: Ending) => void): Choice => ({
  kind: 'choice',
  title: 'Find',
  text:
    searchStart(live) > live.run.runs
      ? 'This is the last mouse, so there are no later ones to search.'
      : `The first mouse from number ${formatNumber(searchStart(live))} on that ends up:`,
  items: endings.map((sought) => ({ label: capitalise(sought), choose: () => onChoose(sought) })),
});

/** The house rules dialog. Each change reopens it with the new draft, until the user applies it. */
export function askRules(
  ask: (overlay: Overlay) => void,
  rules: Rules,
  onChoose: (rules: Rules) => void,
): void {
  function show(draft: Rules, selected: number): void {
    function change(name: RuleName, place: number): void {
      const changeTo = (value: unknown): void => show({ ...draft, [name]: value }, place);
      if (name === 'hunger') {
        const question = askFor('Hunger', houseRules.hunger, draft.hunger, changeTo);
        return ask({ ...question, onCancel: () => show(draft, place) });
      }
      const variants: readonly string[] = houseRules[name].variants;
      changeTo(variants[(variants.indexOf(draft[name]) + 1) % variants.length]);
    }

    const items = ruleNames.map((name, place) => ({
      label: houseRules[name].title,
      aside: String(draft[name]),
      about: `${capitalise(meaningOf(draft, name))}.`,
      choose: () => change(name, place),
    }));
    const apply = (): void => void (rulesAsFlags(draft) !== rulesAsFlags(rules) && onChoose(draft));
    const last = { label: 'Apply', about: 'Play by these rules.', choose: apply };
    ask({ kind: 'choice', title: 'House rules', selected, items: [...items, last] });
  }
  show(rules, 0);
}
