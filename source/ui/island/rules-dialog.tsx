import { type ReactElement, useState } from 'react';
import {
  houseRules,
  meaningOf,
  type RuleName,
  ruleNames,
  type Rules,
  rulesAsFlags,
} from '../../island/rules';
import { MenuDialog } from '../parts/menu-dialog';
import { PromptDialog } from '../parts/prompt-dialog';
import { askFor } from '../parts/questions';
import type { Backdrop } from '../parts/screen';

type Props = {
  readonly over: Backdrop;
  readonly rules: Rules;
  /** Called as the dialog closes, with the same object if nothing was changed. */
  readonly onClose: (rules: Rules) => void;
};

export function RulesDialog({ over, rules, onClose }: Props): ReactElement {
  const [draft, setDraft] = useState(rules);
  const [asksHunger, setAsksHunger] = useState(false);

  function change(name: RuleName): void {
    if (name === 'hunger') return setAsksHunger(true);
    setDraft({
      ...draft,
      [name]: houseRules[name].readings.find((value) => value !== draft[name]),
    });
  }

  if (asksHunger) {
    const question = askFor('Hunger', houseRules.hunger, draft.hunger, (hunger) => {
      setDraft({ ...draft, hunger });
      setAsksHunger(false);
    });
    return <PromptDialog over={over} {...question} onCancel={() => setAsksHunger(false)} />;
  }
  return (
    <MenuDialog
      over={over}
      title="House rules"
      text="Enter changes a rule. Esc goes back, and the rules then apply."
      width={78}
      items={ruleNames.map((name) => ({
        label: houseRules[name].title.padEnd(11),
        detail: meaningOf(draft, name),
        choose: () => change(name),
      }))}
      onCancel={() => onClose(rulesAsFlags(draft) === rulesAsFlags(rules) ? rules : draft)}
    />
  );
}
