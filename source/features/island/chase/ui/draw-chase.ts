// Draws the live view's picture of the island, with marks that show what the next round can bring.
import { Tile } from '../../model/map/island';
import { offsetOf } from '../../model/rules/cells';
import type { Sprite } from '../../ui/art/scene';
import type { SpriteName } from '../../ui/art/sprites';
import type { Grid } from '../../ui/grid/grid';
import { placeOn } from '../../ui/grid/looks';
import type { Look } from '../../ui/grid/tile';
import { drawRound, type View } from '../../ui/live/draw-round';
import { forecast } from '../model/narration';
import type { Chase } from '../model/reducer';
import { historyOf, type Move, moveBetween, moves } from '../model/rules';

/** `letters` is shown when there are no sprites. A narrow tile shows only its first character. */
type Mark = { readonly letters: string; readonly sprite: Sprite };

/** The sprites of the arrows point east, so they are mirrored or turned for other moves. */
const arrowMark = (letter: string, name: SpriteName, move: Move): Mark => ({
  letters: letter + moves[move].arrow,
  sprite: {
    name,
    isMirrored: move === 'w' || move === 'n',
    isTurned: move === 'n' || move === 's',
  },
});

/** The mark for each cell. Where several apply, the one that is set last is shown. */
function marksOf({ cells, position, hint }: Chase): Map<number, Mark> {
  const marks = new Map<number, Mark>();
  if (position.ending) return marks;
  const outcomes = forecast(cells, position);
  // Waiting is the last move in the list, so its arrow replaces a fainter one.
  for (const { move, after } of outcomes) {
    if (!after || after.ending || after.cat === position.cat) continue;
    const way = moveBetween(cells, position.cat, after.cat);
    const mark = move === '.' ? arrowMark('c', 'catArrow', way) : arrowMark('?', 'faintArrow', way);
    marks.set(after.cat, mark);
  }
  for (const { move, after } of outcomes) {
    if (after?.ending !== 'eaten') continue;
    const name = move === '.' ? 'dangerFrame' : 'cross';
    marks.set(after.mouse, { letters: '××', sprite: { name } });
  }
  if (hint?.move) {
    const cell = position.mouse + offsetOf(cells, moves[hint.move].step);
    const wait: Mark = { letters: '!', sprite: { name: 'cursor' } };
    marks.set(cell, hint.move === '.' ? wait : arrowMark('!', 'hintArrow', hint.move));
  }
  return marks;
}

/** When there are no sprites, the glyph of a cheese or a hole stays visible beside the mark. */
function withMark(ground: Look, { letters, sprite }: Mark): Look {
  const own = ground.glyphs?.at(-1);
  const glyphs = own ? [`${own} ${letters}`, own + letters[0]!, own] : [letters, letters[0]!];
  return placeOn(ground, { ...ground, glyphs, bold: true }, sprite);
}

/** The marks appear when the animation of the round is over, which is when `progress` is 1. */
export function drawChase(chase: Chase, view: View): Grid {
  const { cells, position } = chase;
  const marks = view.progress === 1 ? marksOf(chase) : undefined;
  function markTile(cell: number, ground: Look): Look | undefined {
    const mark = marks?.get(cell);
    if (mark) return withMark(ground, mark);
    // Without pixel art the land has no chequered pattern, so dots help the player to count steps.
    const isBare = cells.tiles[cell] === Tile.land || position.cheeseGone.includes(cell);
    return isBare && !ground.scene ? { ...ground, glyphs: ['·'] } : undefined;
  }
  return drawRound(cells, position, historyOf(position.previous), { ...view, markTile });
}
