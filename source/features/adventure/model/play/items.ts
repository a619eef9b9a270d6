import { refuse, say, type Step } from '@/core/state/reducer';
import { didYouMean } from '@/core/text/nearest';
import { fold, quote } from '@/core/text/text';
import {
  changePlace,
  changePlot,
  type Game,
  type Item,
  itemsIn,
  itemsSeenHere,
  namesOf,
  placeOf,
  sceneryHere,
  scenerySeenHere,
} from '../game';
import { withoutArticle } from '../language/names';
import { settle } from '../story/settle';

export const everything = ['all', 'everything'];

const heapSize = 5000;

/**
 * Moving an item copies two lists, so with thousands of items undo is turned off to save memory.
 */
const isHeap = (game: Game): boolean =>
  Math.max(placeOf(game).items.length, game.inventory.length) > heapSize;

const listed = (things: readonly { name: string }[]): string => namesOf(things).join(', ');

function named<T extends { name: string }>(things: readonly T[], typed: string): T | undefined {
  const wanted = fold(typed);
  return things.find(({ name }) => fold(name) === wanted);
}

function without(items: readonly Item[], gone: readonly Item[]): Item[] {
  const isGone = new Set(gone);
  return items.filter((item) => !isGone.has(item));
}

export function explore(game: Game): Step<Game> {
  const [items, scenery] = [itemsIn(game), sceneryHere(game)];
  const none = scenery.length > 0 ? 'You find nothing to take.' : 'You find nothing here.';
  return {
    state: placeOf(game).explored ? game : changePlace(game, { explored: true }),
    says: [
      say(items.length > 0 ? `You find: ${listed(items)}.` : none),
      ...(scenery.length > 0 ? [say(`You can inspect: ${listed(scenery)}.`)] : []),
    ],
  };
}

function take(game: Game, items: readonly Item[]): Step<Game> {
  const inventory = game.inventory.concat(items.map((item) => ({ ...item, seen: true })));
  return settle({
    state: changePlace({ ...game, inventory }, { items: without(placeOf(game).items, items) }),
    says: [say(`You pick up: ${listed(items)}.`, 'good')],
    isFinal: isHeap(game),
  });
}

function takeAll(game: Game): Step<Game> {
  if (placeOf(game).items.length > heapSize)
    return refuse(game, 'There is too much here to take at once.');
  const { state, says = [] } = explore(game);
  if (itemsIn(game).length === 0) return { state, says };
  const taken = take(state, itemsIn(game));
  return { ...taken, says: [...(placeOf(game).explored ? [] : says), ...taken.says!] };
}

export function pickUp(game: Game, typed: string): Step<Game> {
  const item = named(itemsIn(game), typed);
  if (item) return take(game, [item]);
  if (named(game.inventory, typed)) return refuse(game, 'You have that already.');
  if (named(sceneryHere(game), typed))
    return refuse(game, 'That stays here, but you can inspect it.');
  if (everything.includes(fold(typed))) return takeAll(game);
  const hint = didYouMean(withoutArticle(typed), namesOf(itemsSeenHere(game)));
  return refuse(game, `There is no ${quote(typed)} here.${hint}`);
}

function notCarried(game: Game, typed: string): Step<Game> {
  const hint = named(itemsSeenHere(game), typed)
    ? ' Pick it up first.'
    : named(sceneryHere(game), typed)
      ? ' It stays here, but you can inspect it.'
      : didYouMean(withoutArticle(typed), namesOf([...game.inventory, ...scenerySeenHere(game)]));
  return refuse(game, `You are not carrying ${quote(typed)}.${hint}`);
}

export function drop(game: Game, typed: string): Step<Game> {
  const item = named(game.inventory, typed);
  const isAll = !item && everything.includes(fold(typed)) && !named(itemsSeenHere(game), typed);
  if (!item && !isAll) return notCarried(game, typed);
  const items = item ? [item] : game.inventory;
  if (items.length === 0) return refuse(game, 'You carry nothing.');
  const lighter = { ...game, inventory: without(game.inventory, items) };
  return {
    state: changePlace(lighter, { items: placeOf(game).items.concat(items) }),
    says: [say(`You drop: ${listed(items)}.`)],
    isFinal: isHeap(game),
  };
}

/** Where some things in the prose can be inspected, a player will try the others too. */
function isOnlyMentioned(game: Game, typed: string): boolean {
  const words = fold(withoutArticle(typed));
  const isItem = placeOf(game).items.some(({ name }) => fold(name).includes(words));
  const prose = game.rooms[game.here]!.descriptions;
  return (
    game.story.scenery.length > 0 && !isItem && prose.some((text) => fold(text).includes(words))
  );
}

export function inspect(game: Game, typed: string): Step<Game> {
  const item = named(game.inventory, typed);
  const told = item ? [item.description] : named(sceneryHere(game), typed)?.paragraphs;
  if (told) return { state: game, says: told.map((text) => say(text)) };
  return isOnlyMentioned(game, typed)
    ? refuse(game, `You notice nothing more about ${quote(typed)}.`)
    : notCarried(game, typed);
}

export function use(game: Game, typed: string): Step<Game> {
  const name = named(game.inventory, typed)?.name;
  if (name === undefined) return notCarried(game, typed);
  const effect = game.story.uses.find(({ item, room }) => item === name && room === game.here);
  if (!effect) return refuse(game, `You find no use for ${quote(name)} here.`);
  const { used } = game.plot;
  const says = [say(effect.text, 'good')];
  if (used.includes(name)) return { state: game, says };
  return settle({ state: changePlot(game, { used: [...used, name] }), says });
}

export function listInventory(game: Game): Step<Game> {
  const text =
    game.inventory.length > 0 ? `You carry: ${listed(game.inventory)}.` : 'You carry nothing.';
  return { state: game, says: [say(text)] };
}
