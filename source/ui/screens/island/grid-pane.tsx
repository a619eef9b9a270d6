import type { ReactElement } from 'react';
import { say } from '../../../core/state/message';
import { wrap } from '../../../core/text/wrap';
import { newestFirst } from '../../../core/state/stack';
import type { Colours } from '../../../host/process/display';
import { cellAt, pointOf } from '../../../island/board';
import { type Point, Tile } from '../../../island/island';
import type { Watch } from '../../../island/watch/watch';
import type { Picture } from '../../components/canvas';
import { Notice } from '../../components/notice';
import { fill } from '../../components/pane';
import { PicturePane } from '../../components/picture-pane';
import { type Size, useTheme } from '../../terminal/use-terminal';
import { drawGrid, type Look } from './grid';
import { drawHeat } from './heat';
import { endingLooks, legend, lookOfTile, looks, paints } from './looks';

export const gridViews = ['island', 'seen', 'exact'] as const;

export type GridView = (typeof gridViews)[number];

const trailLength = 16;

function liveLooks({ board, timeline }: Watch, colours: Colours): (point: Point) => Look {
  const { mouse, cat, cheeseGone, ending } = timeline.present;
  const ages = new Map<number, number>();
  let age = 0;
  for (const past of newestFirst(timeline.past)) {
    if (!ages.has(past.mouse)) ages.set(past.mouse, age);
    if (++age === trailLength) break;
  }
  const gone = new Set(cheeseGone);
  return (point) => {
    const cell = cellAt(board, point);
    const tile = gone.has(cell) ? Tile.land : (board.tiles[cell] as Tile);
    if (cell === mouse && ending) return endingLooks[ending];
    if (cell === mouse && tile === Tile.hole)
      return {
        ...looks.mouse,
        glyphs: cell === cat ? ['C(M)', 'MC', 'M'] : ['(<:3))', '(M)', 'M'],
      };
    if (cell === mouse) return looks.mouse;
    if (cell === cat) return looks.cat;
    const look = lookOfTile(tile, point, colours);
    const stepped = ages.get(cell);
    if (stepped === undefined || tile !== Tile.land) return look;
    return {
      ...look,
      tone: paints.trail,
      bold: true,
      glyphs: stepped < trailLength / 3 ? ['••', '•'] : ['··', '·'],
    };
  };
}

function pictureOf(watch: Watch, view: GridView, size: Size, colours: Colours): Picture {
  const { board, tally, timeline, exact } = watch;
  if (view === 'island') {
    const grid = drawGrid(
      board,
      size,
      pointOf(board, timeline.present.mouse),
      liveLooks(watch, colours),
    );
    return { ...grid, footer: legend(grid.tile.width, size.width - 2) };
  }
  if (view === 'seen') {
    return drawHeat(board, size, (tile) => tally.visits[tile]! / Math.max(1, tally.simulations));
  }
  if (exact.odds) return drawHeat(board, size, (tile) => exact.odds!.meanVisits[tile]!);
  return { rows: wrap(exact.refusal ?? 'Solving…', size.width) };
}

type Props = { readonly watch: Watch; readonly view: GridView; readonly note: string | undefined };

export function GridPane({ watch, view, note }: Props): ReactElement {
  const { colours } = useTheme();
  const { notice, results, showing } = watch;
  const live = showing === 'replay' ? 'Replay' : 'Island';
  return (
    <PicturePane
      title={view === 'island' ? live : `Heat map: ${view}`}
      note={note}
      draw={(size) => pictureOf(watch, view, size, colours)}
      {...fill()}
    >
      <Notice
        messages={
          results && 'failure' in results ? [say(results.failure, 'bad'), ...notice] : notice
        }
      />
    </PicturePane>
  );
}
