import type { ReactElement } from 'react';
import { say } from '../../core/state/message';
import { type Row, span } from '../../core/text/span';
import { newestFirst } from '../../core/state/stack';
import type { Colours } from '../../host/process/display';
import { cellAt, pointOf } from '../../island/board';
import { type Point, Tile } from '../../island/island';
import type { Watch } from '../../island/watch/watch';
import { type Size, useTerminal } from '../contexts';
import { noticeRows } from '../parts/message-rows';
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
      tone: 'trail',
      bold: true,
      glyphs: stepped < trailLength / 3 ? ['••', '•'] : ['··', '·'],
    };
  };
}

type Picture = {
  readonly title: string;
  readonly rows: readonly Row[];
  readonly note?: string | undefined;
  readonly footer?: Row;
};

function pictureOf(
  watch: Watch,
  view: GridView,
  { odds, refusal }: OddsState,
  size: Size,
  colours: Colours,
): Picture {
  const { board, tally, timeline, showing } = watch;
  if (view === 'island') {
    const { rows, note, tile } = drawGrid(
      board,
      size,
      pointOf(board, timeline.present.mouse),
      liveLooks(watch, colours),
    );
    return {
      title: showing === 'replay' ? 'Replay' : 'Island',
      rows,
      note,
      footer: legend(tile.width, size.width - 2),
    };
  }
  if (view === 'seen') {
    return {
      title: 'Heat map: seen',
      ...drawHeat(board, size, (tile) => tally.visits[tile]! / Math.max(1, tally.simulations)),
    };
  }
  const title = 'Heat map: exact';
  if (odds) return { title, ...drawHeat(board, size, (tile) => odds.meanVisits[tile]!) };
  return { title, rows: refusal ? wrap(refusal, size.width) : [[span('Solving…', 'dim')]] };
}

type Props = Size & {
  readonly watch: Watch;
  readonly view: GridView;
  readonly exact: OddsState;
  /** The header has no room for it. */
  readonly showsSeed: boolean;
};

export function GridPane({ watch, view, exact, showsSeed, ...size }: Props): ReactElement {
  const { colours } = useTerminal().theme;
  const { notice, results, run } = watch;
  const inner = innerSize(size);
  const above = noticeRows(
    results && 'failure' in results ? [say(results.failure, 'bad'), ...notice] : notice,
    inner,
  );
  const { rows, note, ...labels } = pictureOf(
    watch,
    view,
    exact,
    { ...inner, height: inner.height - above.length },
    colours,
  );
  const notes = [showsSeed && `seed ${run.seed}`, note].filter(Boolean).join(' · ');
  return <Pane {...labels} note={notes} rows={[...above, ...rows]} {...size} />;
}
