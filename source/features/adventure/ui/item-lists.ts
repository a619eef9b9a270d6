import { span } from '@/core/text/span';
import type { ItemList } from '@/text-game/ui/item-panes';
import { type Game, placeOf } from '../model/game';
import { locksAndPuzzles } from '../model/play/map-views';
import type { SessionAction } from '../model/session/state';
import { darknessIn, itemsSeenHere, scenerySeenHere } from '../model/sight';

/** The Inventory and Here panes. A click picks up a loose item, and inspects anything else. */
export function itemLists(game: Game, dispatch: (action: SessionAction) => void): ItemList[] {
  const { inventory } = game;
  const [items, scenery] = [itemsSeenHere(game), scenerySeenHere(game)];
  // List the newest item first, so that the one just taken is always visible.
  const carried = (index: number): string => inventory.at(-1 - index)!.name;
  const nameHere = (index: number): string => (items[index] ?? scenery[index - items.length]!).name;
  return [
    {
      title: 'Inventory',
      count: inventory.length,
      item: (index) => span(carried(index)),
      whenEmpty: 'empty',
      onClick: (index) => dispatch({ type: 'inspect', name: carried(index) }),
    },
    {
      title: 'Here',
      count: items.length + scenery.length,
      item: (index) => span(nameHere(index), index < items.length ? undefined : 'dim'),
      whenEmpty: darknessIn(game)
        ? 'too dark'
        : placeOf(game).explored
          ? 'nothing'
          : 'not explored',
      onClick: (index) =>
        dispatch({ type: index < items.length ? 'pickUp' : 'inspect', name: nameHere(index) }),
    },
  ];
}

/** The pane of locks and puzzles that an author sees beside the whole map. */
export function obstacleList(game: Game): ItemList {
  const lines = locksAndPuzzles(game);
  return {
    title: 'Locks and puzzles',
    count: lines.length,
    item: (index) => span(lines[index]!),
    whenEmpty: 'none',
  };
}
