import type { House } from '../model/house';
import { type CoffeeAction, type CoffeeSession, reduceCoffee, startCoffee } from '../model/session';
import { tellProblems } from '@/core/reading/problem';
import type { GameDefinition, GameFile } from '@/core/state/host';
import { createStore } from '@/core/state/store';
import { printable } from '@/core/text/text';
import { housePath, loadHouse } from './houses';
import { listings } from '@/system/files/listing';
import { shownPath } from '@/system/files/paths';
import { recordCoffee } from '@/features/plans/io/record';
import { causeOf } from '@/system/process/failure';

export const openHouse = (file: GameFile<House>): CoffeeAction & { type: 'open' } => ({
  type: 'open',
  house: file.value,
  origin: shownPath(file.path ?? ''),
  notes: tellProblems(file),
  path: file.path,
});

export const coffeeGame: GameDefinition<House, CoffeeSession, CoffeeAction> = {
  files: {
    noun: 'a house',
    list: listings.houses,
    load(named) {
      const path = housePath(named);
      return { ...loadHouse(path), path };
    },
  },
  open(file, { outFolder, noteForExit }) {
    const { house, origin, notes, path } = openHouse(file);
    return createStore(reduceCoffee, startCoffee(house, origin, notes, path), (effect, answer) => {
      try {
        const plan = printable(recordCoffee(effect, outFolder));
        noteForExit(`Wrote ${plan}`);
        answer({ type: 'scripted', path: plan });
      } catch (error) {
        answer({ type: 'failed', reason: causeOf(error) });
      }
    });
  },
  reloader: {
    paths: ({ path }) => [path!],
    reload({ path }) {
      const { value, ...problemList } = loadHouse(path!);
      return { ...problemList, action: value && openHouse({ ...problemList, value, path }) };
    },
  },
  conversation: {
    actionFor: (text) => ({ type: 'line', text }),
    isOver: ({ timeline }) => timeline.present.outcome !== undefined,
  },
};
