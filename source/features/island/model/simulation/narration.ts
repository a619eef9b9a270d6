// Describes a round in words, for the live view and for `trace`.
import { pluralise, formatNumber } from '@/core/text/text';
import { Tile } from '../map/island';
import { type Cells, isOnMap, neighboursOf, pointOf } from '../rules/cells';
import { isSheltered, type Arena, type Outcome, type Position } from '../rules/round';

/** In the order of `compass`. */
const compassNames = ['north', 'east', 'south', 'west'];
const smallNumbers = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];
/** Every description has a warning once the mouse is this many rounds from starving. */
const warningRounds = 10;

export const hasCat = (cells: Cells): boolean => isOnMap(cells, cells.catStart);

export const directionOf = (cells: Cells, from: number, to: number): string =>
  compassNames[neighboursOf(cells, from).indexOf(to)]!;

/** The Manhattan distance, which ignores any water in the way. */
export function distanceBetween(cells: Cells, one: number, other: number): number {
  const [a, b] = [pointOf(cells, one), pointOf(cells, other)];
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}

/** Whether the round ended with the mouse's own step, so that the cat had no turn. */
function endsOnMouseMove(arena: Arena, before: Position, { ending, mouse }: Outcome): boolean {
  const isWalkIn = mouse === before.cat && arena.rulebook.catchesWalkIns;
  return ending === 'drowned' || ending === 'escaped' || (ending === 'eaten' && isWalkIn);
}

function describeMouse(arena: Arena, before: Position, after: Outcome): string {
  const { mouse, ending } = after;
  const goes = `The mouse goes ${directionOf(arena, before.mouse, mouse)}`;
  if (ending === 'escaped') return `${goes} onto the bridge, and escapes!`;
  if (ending === 'drowned') return `${goes} into the water, and drowns.`;
  if (endsOnMouseMove(arena, before, after)) return `${goes}, straight into the cat, and is eaten.`;
  if (after.hunger === 0) return `${goes} and eats the cheese.`;
  if (isSheltered(arena, mouse)) return `${goes} and hides in the hole.`;
  return mouse === before.cat ? `${goes}, between the cat's paws.` : `${goes}.`;
}

function describeCat(arena: Arena, before: Position, { mouse, cat, ending }: Outcome): string {
  const goes = cat === before.cat ? 'is blocked' : `goes ${directionOf(arena, before.cat, cat)}`;
  const distance = distanceBetween(arena, mouse, cat);
  if (ending === 'eaten') return `The cat ${goes}, catches the mouse and eats it.`;
  if (distance === 0) return `The cat ${goes} and pounces, but the hole keeps the mouse safe.`;
  const wasInReach = distanceBetween(arena, mouse, before.cat) === 1 && !isSheltered(arena, mouse);
  if (wasInReach) return `A near miss: the cat is right beside it, but ${goes}.`;
  const tiles = `${smallNumbers[distance] ?? formatNumber(distance)} ${distance === 1 ? 'tile' : 'tiles'}`;
  return `The cat ${goes}, ${tiles} away.`;
}

function describeHunger({ rulebook }: Arena, { hunger, ending }: Outcome): string | undefined {
  const left = rulebook.hunger + 1 - hunger;
  const hungryRounds = pluralise(hunger, 'round');
  if (ending === 'starved') return `The mouse starves, after ${hungryRounds} without food.`;
  if (ending || hunger === 0) return undefined;
  if (left <= warningRounds) return `The mouse must eat within ${pluralise(left, 'round')}.`;
  const isWorthSaying = 2 * hunger >= rulebook.hunger && hunger % 10 === 0;
  return isWorthSaying ? `The mouse is hungry, after ${hungryRounds} without food.` : undefined;
}

function describeStart(arena: Arena): string {
  const goal = arena.tiles.includes(Tile.bridge)
    ? 'in search of a bridge'
    : 'with no bridge to find';
  return `The mouse wanders ${goal}. ${hasCat(arena) ? 'Water, the cat' : 'Water'} or hunger can end it.`;
}

/** `before` is undefined for round 0, in which nothing has moved yet. */
export function describeRound(arena: Arena, before: Position | undefined, after: Outcome): string {
  if (!before) return describeStart(arena);
  const catMoves = hasCat(arena) && !endsOnMouseMove(arena, before, after);
  return [
    describeMouse(arena, before, after),
    catMoves && describeCat(arena, before, after),
    describeHunger(arena, after),
  ]
    .filter(Boolean)
    .join(' ');
}
