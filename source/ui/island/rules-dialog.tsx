import { type ReactElement, useState } from 'react';
import { capitalise } from '../../core/text/text';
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
  readonly onApply: (rules: Rules) => void;
  readonly onCancel: () => void;
};

export function RulesDialog({ over, rules, onApply, onCancel }: Props): ReactElement {
  const [draft, setDraft] = useState(rules);
  const [asksHunger, setAsksHunger] = useState(false);
  const selection = useState(0);

  function change(name: RuleName): void {
    if (name === 'hunger') return setAsksHunger(true);
    setDraft({
      ...draft,
      [name]: houseRules[name].variants.find((value) => value !== draft[name]),
    });
  }

  if (asksHunger) {
    const question = askFor('Hunger', houseRules.hunger, draft.hunger, (hunger) => {
      setDraft({ ...draft, hunger });
      setAsksHunger(false);
    });
    return <PromptDialog over={over} {...question} onCancel={() => setAsksHunger(false)} />;
  }
  const selected = ruleNames[selection[0]];
  const apply = (): void =>
    rulesAsFlags(draft) === rulesAsFlags(rules) ? onCancel() : onApply(draft);
  return (
    <MenuDialog
      over={over}
      title="House rules"
      text={selected ? `${capitalise(meaningOf(draft, selected))}.` : 'Play by these rules.'}
      width={58}
      selection={selection}
      items={[
        ...ruleNames.map((name) => ({
          label: houseRules[name].title,
          aside: String(draft[name]),
          choose: () => change(name),
        })),
        { label: 'Apply', choose: apply },
      ]}
      onCancel={onCancel}
    />
  );
}
