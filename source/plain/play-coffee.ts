import type { House } from '../coffee/house';
import { reduceCoffee, startCoffee } from '../coffee/session';
import { createStore } from '../core/state/store';
import { converse } from './converse';

export function playCoffee(house: House, origin: string): Promise<void> {
  return converse({
    store: createStore(reduceCoffee, startCoffee(house, origin)),
    actionFor: (text) => ({ type: 'line' as const, text }),
    isOver: ({ timeline }) => timeline.present.outcome !== undefined,
  });
}
