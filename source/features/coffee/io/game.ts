import { isUsable, type LoadedFile, problemMessages } from '@/core/reading/problem';
import { say, type Step } from '@/core/state/reducer';
import { createStore } from '@/core/state/store';
import { printable } from '@/core/text/text';
import { displayPath, statOf } from '@/system/files/paths';
import { type Reloader, withReloading } from '@/system/files/reloading';
import { causeOf, Failure } from '@/system/process/exit';
import type { Recording, TextGame } from '@/text-game/model/conversation';
import type { House } from '../model/house';
import {
  type CoffeeAction,
  type CoffeeEffect,
  type CoffeeSession,
  reduceCoffee,
  startCoffee,
} from '../model/session';
import { houseFiles, loadHouse } from './houses';

function openingOf(file: LoadedFile<House>): Step<CoffeeSession> {
  const { value: house, path = '' } = file;
  return startCoffee(house, displayPath(path), problemMessages(file), path);
}

export const openHouse = (file: LoadedFile<House>): CoffeeAction => ({
  type: 'open',
  opening: openingOf(file),
});

/** With `--watch`, saving the house restarts the game, unless the file now has errors. */
const reloader: Reloader<CoffeeSession, CoffeeAction> = {
  paths: ({ path }) => [path],
  reload({ path }) {
    const file = houseFiles.load(path);
    return { ...file, action: isUsable(file) ? openHouse(file) : undefined };
  },
};

/** What is needed to write a game as a test plan. It rereads the file, which the plan will use. */
export function coffeeRecording({ path, lines }: CoffeeEffect): Recording<CoffeeSession> {
  const house = loadHouse(path).value;
  if (!house) {
    const problem = statOf(path) ? 'now has errors' : 'is gone';
    throw new Failure(`A plan needs its house, and ${displayPath(path)} ${problem}.`);
  }
  const opening = startCoffee(house, path);
  return {
    title: 'Coffee Maker Quest',
    name: 'coffee',
    files: { game: path },
    opening,
    reduce: reduceCoffee,
    lines,
  };
}

/** Connects the pure reducer to files. The screen, plain mode and test plans all use this store. */
export const coffeeGame: TextGame<House, CoffeeSession, CoffeeAction, { readonly watch?: true }> = {
  open(file, { outFolder, printAfterExit, recordPlan }, options) {
    const store = createStore(reduceCoffee, openingOf(file), (effect, answer) => {
      try {
        const plan = printable(recordPlan(coffeeRecording(effect), outFolder));
        printAfterExit(`Wrote ${plan}`);
        answer({ type: 'report', message: say(`Wrote the plan ${plan}`, 'good') });
      } catch (error) {
        answer({ type: 'report', message: say(causeOf(error), 'bad') });
      }
    });
    return options?.watch ? withReloading(store, reloader, file) : store;
  },
  actionFor: (text) => ({ type: 'line', text }),
  isOver: ({ timeline }) => timeline.present.outcome !== undefined,
};
