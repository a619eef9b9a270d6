import { refuse, type Step } from '../core/state/reducer';
import { say } from '../core/state/message';
import { didYouMean } from '../core/text/nearest';
import { fold, quote } from '../core/text/text';
import { changePlace, type Game, type Item, itemsSeenHere, placeOf } from './game';

export const namesOf = (items: readonly Item[]): string[] => items.map(({ name }) => name);

/** Each move of an item copies its room's list, so in a vast heap there is no memory for undo. */
const isHeap = (items: readonly Item[]): boolean => items.length > 5000;

function indexOfItem(items: readonly Item[], typed: string): number {
  const wanted = fold(typed);
  return items.findIndex(({ name }) => fold(name) === wanted);
}

export function explore(game: Game): Step<Game> {
  const { items, explored } = placeOf(game);
  const text =
    items.length > 0 ? `You find: ${namesOf(items).join(', ')}.` : 'You find nothing here.';
  return { state: explored ? game : changePlace(game, { explored: true }), says: [say(text)] };
}

export function pickUp(game: Game, typed: string): Step<Game> {
  const { items } = placeOf(game);
  const index = indexOfItem(items, typed);
  const item = items[index];
  if (!item) {
    if (indexOfItem(game.inventory, typed) >= 0) return refuse(game, 'You have that already.');
    const hint = didYouMean(typed, namesOf(itemsSeenHere(game)));
    return refuse(game, `There is no ${quote(typed)} here.${hint}`);
  }
  const carrying = { ...game, inventory: [...game.inventory, { ...item, seen: true }] };
  return {
    state: changePlace(carrying, { items: items.toSpliced(index, 1) }),
    says: [say(`You pick up: ${item.name}.`, 'good')],
    isFinal: isHeap(items),
  };
}

function withCarried(
  game: Game,
  typed: string,
  act: (item: Item, index: number) => Step<Game>,
): Step<Game> {
  const index = indexOfItem(game.inventory, typed);
  if (index >= 0) return act(game.inventory[index]!, index);
  const hint =
    indexOfItem(itemsSeenHere(game), typed) >= 0
      ? ' Pick it up first.'
      : didYouMean(typed, namesOf(game.inventory));
  return refuse(game, `You are not carrying ${quote(typed)}.${hint}`);
}

export function drop(game: Game, typed: string): Step<Game> {
  return withCarried(game, typed, (item, index) => {
    const lighter = { ...game, inventory: game.inventory.toSpliced(index, 1) };
    return {
      state: changePlace(lighter, { items: [...placeOf(game).items, item] }),
      says: [say(`You drop: ${item.name}.`)],
      isFinal: isHeap(placeOf(game).items),
    };
  });
}

export function inspect(game: Game, typed: string): Step<Game> {
  return withCarried(game, typed, (item) => ({ state: game, says: [say(item.description)] }));
}

export function listInventory(game: Game): Step<Game> {
  const names = namesOf(game.inventory);
  const text = names.length > 0 ? `You carry: ${names.join(', ')}.` : 'You carry nothing.';
  return { state: game, says: [say(text)] };
}
