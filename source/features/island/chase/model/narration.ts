// Puts the chase into words, for the screen and for plain mode.
import { type Message, say } from '@/core/state/reducer';
import { Tile } from '../../model/map/island';
import type { Cells } from '../../model/rules/cells';
import { directionOf, hasCat } from '../../model/simulation/narration';
import { allMoves, type Move, playRound, type Position } from './rules';

function describeMouse(cells: Cells, before: Position, after: Position): string {
  if (after.mouse === before.mouse) return 'You wait.';
  const goes = `You go ${directionOf(cells, before.mouse, after.mouse)}`;
  if (after.ending === 'escaped') return `${goes} onto the bridge, and escape!`;
  if (after.mouse === before.cat) return `${goes}, straight into the cat!`;
  if (after.cheeseGone.length > before.cheeseGone.length) return `${goes} and eat the cheese.`;
  return cells.tiles[after.mouse] === Tile.hole ? `${goes} into the hole.` : `${goes}.`;
}

function describeCat(cells: Cells, before: Position, after: Position): string {
  if (after.cat === before.cat) return after.ending || !hasCat(cells) ? '' : 'The cat is stuck.';
  const goes = `The cat goes ${directionOf(cells, before.cat, after.cat)}`;
  return after.ending ? `${goes} and eats you!` : `${goes}.`;
}

/** Describes the round that led to a position. */
export function describeRound(cells: Cells, after: Position): Message {
  const before = after.previous!;
  const text = `${describeMouse(cells, before, after)} ${describeCat(cells, before, after)}`;
  return say(text.trim(), after.ending && (after.ending === 'eaten' ? 'bad' : 'good'));
}

/** What each move would lead to. `after` is undefined if water is in the way. */
export const forecast = (
  cells: Cells,
  position: Position,
): { readonly move: Move; readonly after: Position | undefined }[] =>
  allMoves.map((move) => ({ move, after: playRound(cells, position, move) }));

/** Sums up a possible round in two or three words. */
export function describeForecast(cells: Cells, after: Position | undefined): string {
  if (!after) return 'water';
  if (after.ending) return after.ending === 'eaten' ? 'you are eaten' : 'you escape';
  if (!hasCat(cells)) return 'safe';
  const { cat } = after.previous!;
  return cat === after.cat ? 'cat is stuck' : `cat goes ${directionOf(cells, cat, after.cat)}`;
}
