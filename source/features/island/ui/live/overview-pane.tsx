import type { BoxProps } from 'ink';
import { type ReactElement, useMemo } from 'react';
import { memoize } from '@/core/state/memoize';
import { type Row, type Size, span, type Span } from '@/core/text/span';
import type { Theme } from '@/system/process/theme';
import { PicturePane } from '@/ui/components/pictures/picture-pane';
import { useTheme } from '@/ui/terminal/use-terminal';
import type { LiveState } from '../../model/live/state';
import { type Point, sizeOfIsland, type Terrain, Tile, tileAt } from '../../model/map/island';
import { pointOf } from '../../model/rules/cells';
import { hasCat } from '../../model/simulation/narration';
import { halfBlock } from '../art/bitmap';
import type { Ink } from '../art/sprites';
import { hasPixels } from '../grid/looks';
import { blockToFit, shrinkIsland } from '../grid/shrink-island';

/** The colour and the letter of each tile, indexed by its digit. */
const overviewInks: readonly Ink[] = ['A', 'g', 't', 'B', 'y', 'w', 'r'];
const overviewLetters = '~.=O*MC';

/** Draws the island scaled down to fit the pane, with the animals at their current places. */
function drawOverview(
  { board, timeline }: LiveState,
  shrink: (block: number) => Terrain,
  pane: Size,
  theme: Theme,
): Row[] {
  const rowsPerLine = hasPixels(theme) ? 2 : 1;
  const rows = pane.height * rowsPerLine;
  const block = blockToFit(board, { width: pane.width, height: rows });
  const small = shrink(block);
  const position = timeline.present;
  const isAt = (cell: number, { x, y }: Point): boolean => {
    const at = pointOf(board, cell);
    return Math.floor(at.x / block) === x && Math.floor(at.y / block) === y;
  };
  const { width, height } = sizeOfIsland(small);
  const corner = { x: (width - pane.width) >> 1, y: (height - rows) >> 1 };

  function tileShown(x: number, y: number): Tile {
    const point = { x: corner.x + x, y: corner.y + y };
    if (isAt(position.mouse, point)) return Tile.mouse;
    if (isAt(position.cat, point) && hasCat(board)) return Tile.cat;
    const tile = tileAt(small, point);
    const isGone =
      tile === Tile.mouse ||
      tile === Tile.cat ||
      (tile === Tile.cheese && position.cheeseGone.some((cell) => isAt(cell, point)));
    return isGone ? Tile.land : tile;
  }

  function cellShown(x: number, line: number): Span {
    const inkAt = (y: number): Ink => overviewInks[tileShown(x, y)]!;
    if (rowsPerLine === 2) return halfBlock(inkAt(2 * line), inkAt(2 * line + 1));
    const tile = tileShown(x, line);
    return { text: overviewLetters[tile]!, inverse: tile === Tile.mouse || tile === Tile.cat };
  }
  return Array.from({ length: pane.height }, (_, line) =>
    Array.from({ length: pane.width }, (_, x) => cellShown(x, line)),
  );
}

/** A small map of the whole island, shown beside the close view. */
export function OverviewPane({ live, ...box }: BoxProps & { live: LiveState }): ReactElement {
  const { run, board } = live;
  const theme = useTheme();
  const shrink = useMemo(
    () => memoize((block: number) => shrinkIsland(run.island, block)),
    [run.island],
  );

  const entry = (ink: Ink, name: string): Row => [halfBlock('g', ink), span(name, 'dim')];
  const key = [...entry('w', ' mouse '), ...entry('r', ' cat')];
  return (
    <PicturePane
      title="Overview"
      draw={(pane) => ({ rows: drawOverview(live, shrink, pane, theme) })}
      footer={hasPixels(theme) && hasCat(board) ? key : undefined}
      isFlush
      {...box}
    />
  );
}
