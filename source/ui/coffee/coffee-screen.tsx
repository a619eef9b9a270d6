import { type ReactElement, useMemo, useState } from 'react';
import { layOut } from '../../automap/layout';
import { chartOfHouse } from '../../coffee/chart';
import { ingredients } from '../../coffee/house';
import { commands } from '../../coffee/quest';
import type { CoffeeAction, CoffeeSession } from '../../coffee/session';
import { grouped } from '../../core/text/numbers';
import { tellProblems } from '../../core/reading/problem';
import { span, strong } from '../../core/text/span';
import type { Store } from '../../core/state/store';
import { shownPath } from '../../host/files/paths';
import { useNavigator } from '../contexts';
import { useStore } from '../hooks/use-store';
import { goBack } from '../keys';
import { FilePicker } from '../parts/file-picker';
import { TextGameScreen } from '../text-game/text-game-screen';
import { houseShelf } from './house-shelf';

const commandHelp = {
  title: 'Commands',
  entries: commands.map(({ letter, name, effect }) => [letter, `${name}: ${effect}`] as const),
};

const placeholder = commands
  .map(({ letter, name }) => `${letter} ${name.toLowerCase()}`)
  .join('  ');

export function CoffeeScreen({
  store,
}: {
  readonly store: Store<CoffeeSession, CoffeeAction>;
}): ReactElement {
  const { back } = useNavigator();
  const { dispatch } = store;
  const { state, transcript } = useStore(store);
  const { house, here, furthest, inventory, outcome } = state.timeline.present;
  const [isPicking, setIsPicking] = useState(false);
  const layout = useMemo(() => layOut(chartOfHouse(house, furthest)), [house, furthest]);
  const map = useMemo(() => ({ layout, here, hasPuzzle: () => false }), [layout, here]);

  if (isPicking) {
    return (
      <FilePicker
        shelf={houseShelf}
        onCancel={() => setIsPicking(false)}
        onPick={(picked, path, findings) => {
          setIsPicking(false);
          dispatch({
            type: 'open',
            house: picked,
            origin: shownPath(path),
            notes: tellProblems(findings),
          });
        }}
      />
    );
  }

  const checklist = ingredients.map((item) =>
    inventory.includes(item) ? strong(`[x] ${item}`, 'good') : span(`[ ] ${item}`, 'dim'),
  );
  const restart = (): void => dispatch({ type: 'restart' });
  return (
    <TextGameScreen
      title={['Coffee Maker Quest', state.origin]}
      status={`rooms ${grouped(furthest + 1)}/${grouped(house.length)}`}
      map={map}
      lists={[
        {
          title: 'Inventory',
          count: checklist.length,
          item: (index) => checklist[index]!,
          whenEmpty: '',
        },
      ]}
      transcript={transcript}
      commands={commandHelp}
      placeholder={placeholder}
      ending={outcome && [strong('Another go?', 'accent'), span(' Press Enter to play again.')]}
      onLine={(text) => dispatch({ type: 'line', text })}
      onTravel={(type) => dispatch({ type })}
      bindings={[
        outcome && { keys: ['enter'], hint: 'play again', help: 'Play again', run: restart },
        {
          keys: ['f4', 'ctrl+o'],
          hint: 'open',
          help: 'Open another house',
          run: () => setIsPicking(true),
        },
        { keys: ['f5', 'ctrl+r'], hint: 'restart', help: 'Start over', run: restart },
        goBack(back, 'back', 'Go to the launcher; the game waits'),
      ]}
    />
  );
}
