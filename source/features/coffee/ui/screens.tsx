import { Box } from 'ink';
import type { ReactElement } from 'react';
import { isUsable, type LoadedFile } from '@/core/reading/problem';
import { pluralise } from '@/core/text/text';
import type { AppContext, LauncherEntry } from '@/features/feature';
import { fill } from '@/ui/components/pane';
import { Lines } from '@/ui/components/text/line';
import { Prose } from '@/ui/components/text/prose';
import { PickerScreen } from '@/ui/picker/picker-screen';
import { ProblemsScreen } from '@/ui/picker/problems-screen';
import { coffeeGame, openHouse } from '../io/game';
import { houseFiles } from '../io/houses';
import { drawCup } from '../model/cup';
import { type House, ingredients } from '../model/house';
import { CoffeeScreen } from './coffee-screen';

/** The picture that the launcher shows beside this game. */
function Cover(): ReactElement {
  return (
    <Box {...fill()} flexDirection="column" alignItems="center" justifyContent="center">
      <Lines rows={drawCup({ inventory: ingredients })} />
    </Box>
  );
}

/** The file picker's preview. It names only the first room, so as not to spoil the game. */
function Preview({ value: house }: { readonly value: House }): ReactElement {
  return (
    <>
      <Prose bold>{`A house of ${pluralise(house.length, 'room')}\n`}</Prose>
      <Prose tone="dim">{`You start in the ${house[0]!.adjective} room.\n`}</Prose>
    </>
  );
}

const [slot, title] = ['coffee', 'Coffee Maker Quest'];

function pickHouse({ navigator }: AppContext, onPick: (file: LoadedFile<House>) => void): void {
  navigator.push(
    <PickerScreen title={title} files={houseFiles} Preview={Preview} onPick={onPick} />,
  );
}

/** Opens the game. The navigator keeps it under `slot`, so that the launcher can resume it. */
export function showCoffee(
  app: AppContext,
  file: LoadedFile<House>,
  options?: { readonly watch?: true },
): void {
  app.navigator.open(
    () => {
      const store = coffeeGame.open(file, app.host, options);
      return { ...store, isOver: () => coffeeGame.isOver!(store.snapshot().state) };
    },
    (store) => (
      <CoffeeScreen
        store={store}
        onOpen={() => pickHouse(app, (picked) => store.dispatch(openHouse(picked)))}
      />
    ),
    slot,
  );
}

const pickFile = (app: AppContext): void => pickHouse(app, (file) => showCoffee(app, file));

export const coffeeEntry: LauncherEntry = {
  group: 'Play',
  slot,
  title,
  about: 'Somewhere in this house are coffee, cream and sugar. Find all three before you drink.',
  Cover,
  start(app) {
    const file = houseFiles.load();
    if (isUsable(file)) return showCoffee(app, file);
    app.navigator.push(
      <ProblemsScreen title={title} problemList={file} onOpenAnother={() => pickFile(app)} />,
    );
  },
  pickFile,
};
