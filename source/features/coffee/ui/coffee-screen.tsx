import { type ReactElement, useMemo } from 'react';
import type { Store } from '@/core/state/store';
import { span, type Span, strong } from '@/core/text/span';
import { formatNumber } from '@/core/text/text';
import { layOut } from '@/text-game/model/automap/layout';
import { EndCard } from '@/text-game/ui/end-card';
import { lineOptions, textGameKeys } from '@/text-game/ui/keys';
import { TextGamePanes } from '@/text-game/ui/text-game-panes';
import { CommandLine } from '@/ui/components/command-line';
import { Screen } from '@/ui/components/screen';
import { Line } from '@/ui/components/text/line';
import { useStore } from '@/ui/components/use-store';
import { goBack, type HelpSection, key } from '@/ui/input/bindings';
import { useKeys } from '@/ui/input/use-keys';
import { useNavigator } from '@/ui/navigation/navigator';
import { drawCup, questSummary } from '../model/cup';
import { chartOfHouse, ingredients } from '../model/house';
import { questCommands } from '../model/quest';
import type { CoffeeAction, CoffeeSession } from '../model/session';

const help: HelpSection = {
  title: 'Commands',
  entries: questCommands.map(({ letter, name, effect }) => [letter, `${name}: ${effect}`] as const),
  isBeforeKeys: true,
};

const placeholder = questCommands
  .map(({ letter, name }) => `${letter} ${name.toLowerCase()}`)
  .join('  ');

type Props = { readonly store: Store<CoffeeSession, CoffeeAction>; readonly onOpen: () => void };

/** The game screen. It draws the store's state, and dispatches keys and typed lines to it. */
export function CoffeeScreen({ store, onOpen }: Props): ReactElement {
  const { back } = useNavigator();
  const { dispatch } = store;
  const { state, ...output } = useStore(store);
  const quest = state.timeline.present;
  const { house, here, furthest, inventory, outcome } = quest;
  const layout = useMemo(() => layOut(chartOfHouse(house, furthest)), [house, furthest]);
  const map = useMemo(() => ({ layout, here, hasPuzzle: () => false }), [layout, here]);
  const ending = questSummary(quest);
  const { undo, redo, restart, script } = textGameKeys(dispatch);
  const playAgain = {
    ...restart,
    keys: ['enter'],
    hint: 'play again',
    help: 'Play again',
    hasPriority: true,
  };
  const leave = goBack(back, 'back', 'Go to the launcher; the game waits');
  const openAnother = key('f4 ctrl+o', 'open', 'Open another house', onOpen);
  useKeys([ending && playAgain, undo, redo, openAnother, restart, script, leave], { help });

  function checkbox(index: number): Span {
    const item = ingredients[index]!;
    return inventory.includes(item) ? strong(`[x] ${item}`, 'good') : span(`[ ] ${item}`, 'dim');
  }

  return (
    <Screen
      title="Coffee Maker Quest"
      subtitle={state.origin}
      status={`rooms ${formatNumber(furthest + 1)}/${formatNumber(house.length)}`}
      footer={
        outcome ? (
          <Line row={[strong('Another go?', 'accent'), span(' Press Enter to play again.')]} />
        ) : (
          <CommandLine placeholder={`one letter: ${placeholder}`} {...lineOptions(store)} />
        )
      }
    >
      <TextGamePanes
        map={map}
        lists={[
          {
            title: 'Inventory',
            count: ingredients.length,
            item: checkbox,
            picture: drawCup(quest),
          },
        ]}
        output={output}
        endCard={
          ending && (
            <EndCard ending={ending} picture={drawCup(quest)} offers={[playAgain, undo, leave]} />
          )
        }
      />
    </Screen>
  );
}
