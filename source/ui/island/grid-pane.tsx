import type { ReactElement } from 'react';
import { span } from '../../core/span';
import { newestFirst } from '../../core/stack';
import type { Colours } from '../../host/display';
import { cellAt, pointOf } from '../../island/board';
import { type Point, Tile } from '../../island/island';
import type { Watch } from '../../island/watch';
import { type Size, useTerminal } from '../contexts';
import { innerSize, Pane } from '../parts/pane';
import { wrap } from '../parts/wrap';
import { drawGrid, type Look } from './grid';
import { drawHeat } from './heat';
import { endingLooks, legend, lookOfTile, looks } from './looks';
import type { OddsState } from './use-odds';

export const gridViews = ['island', 'seen', 'exact'] as const;

export type GridView = (typeof gridViews)[number];

const trailLength = 16;

function liveLooks({ board, timeline }: Watch, colours: Colours): (point: Point) => Look {
  const { mouse, cat, eaten, ending } = timeline.present;
  const ages = new Map<number, number>();
  let age = 0;
  for (const past of newestFirst(timeline.past)) {
    if (!ages.has(past.mouse)) ages.set(past.mouse, age);
    if (++age === trailLength) break;
  }
  const gone = new Set(eaten);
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
      tone: 'trail',
      bold: true,
      glyphs: stepped < trailLength / 3 ? ['••', '•'] : ['··', '·'],
    };
  };
}

type Props = Size & { readonly watch: Watch; readonly view: GridView; readonly exact: OddsState };

export function GridPane({ watch, view, exact, ...size }: Props): ReactElement {
  const { colours } = useTerminal().theme;
  const { board, tally, timeline, isReplay } = watch;
  const inner = innerSize(size);
  const focus = pointOf(board, timeline.present.mouse);
  if (view === 'island') {
    const { rows, note, tile } = drawGrid(board, inner, focus, liveLooks(watch, colours));
    return (
      <Pane
        title={isReplay ? 'Replay' : 'Island'}
        note={note}
        footer={legend(tile.width, size.width - 6)}
        rows={rows}
        {...size}
      />
    );
  }
  const title = view === 'seen' ? 'Heat map: visits so far' : 'Heat map: exact';
  const { odds, refusal } = exact;
  if (view === 'exact' && !odds) {
    const rows = refusal
      ? wrap(`This island is too large to solve exactly: ${refusal}.`, inner.width)
      : [[span('Solving…', 'dim')]];
    return <Pane title={title} rows={rows} {...size} />;
  }
  const { rows, note, scale } = drawHeat(board, inner, focus, (tile) =>
    view === 'seen'
      ? tally.visits[tile]! / Math.max(1, tally.simulations)
      : odds!.meanVisits[tile]!,
  );
  return <Pane title={title} note={note} footer={scale} rows={rows} {...size} />;
}
