// What the player can see and reach. These lists leave out what is hidden or in the dark, so
// whatever is shown to a player must come from them, and never from `placeOf`.

import { conditionTester } from './conditions';
import { hasStory, namesOf, placeOf, type Game, type Item } from './game';
import type { Darkness, Scenery } from './story/story';

/** The `dark` record that now holds in a room, if any. */
export function darknessIn(game: Game, room = game.here): Darkness | undefined {
  const holds = conditionTester(game);
  return game.story.darkness.find((dark) => dark.room === room && holds(dark.condition, room));
}

/** The items that can be taken in a room, whether or not the player has found them yet. */
export function itemsIn(game: Game, room = game.here): readonly Item[] {
  const { items } = placeOf(game, room);
  if (items.length === 0 || darknessIn(game, room)) return [];
  if (game.story.hidden.length === game.plot.revealed.length) return items;
  const hidden = new Set(game.story.hidden.map(({ item }) => item));
  for (const item of game.plot.revealed) hidden.delete(item);
  return items.filter(({ name }) => !hidden.has(name));
}

/** With a story, items are in sight on entry. Without one, the player must explore to find them. */
export function itemsSeenHere(game: Game, room = game.here): readonly Item[] {
  const items = itemsIn(game, room);
  const { explored, visited } = placeOf(game, room);
  return explored || (visited && hasStory(game)) ? items : items.filter(({ seen }) => seen);
}

export const hasUnfoundItems = (game: Game): boolean =>
  itemsSeenHere(game).length < itemsIn(game).length;

export const sceneryHere = (game: Game): Scenery[] =>
  darknessIn(game) ? [] : game.story.scenery.filter(({ room }) => room === game.here);

export const scenerySeenHere = (game: Game): Scenery[] =>
  placeOf(game).explored ? sceneryHere(game) : [];

/** The names of everything that a command can act on. */
export const nearbyNames = (game: Game): string[] =>
  namesOf([...game.inventory, ...itemsIn(game), ...sceneryHere(game)]);

/** The names that a reply may show. An item that has not been found yet is left out. */
export const namesInSight = (game: Game): string[] =>
  namesOf([...game.inventory, ...itemsSeenHere(game), ...sceneryHere(game)]);

/** The reply about a thing in a dark room. It must not reveal whether the thing is there. */
export const tooDark = 'It is too dark to see anything here.';

export const howToLook = (game: Game): string =>
  darknessIn(game) ? tooDark : 'Type explore to list what is here.';
