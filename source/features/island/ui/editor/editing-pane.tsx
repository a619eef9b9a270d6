import { type ReactElement, useState } from 'react';
import { type Size, span } from '@/core/text/span';
import { wrap } from '@/core/text/wrap';
import { fill } from '@/ui/components/pane';
import { PicturePane } from '@/ui/components/pictures/picture-pane';
import { Notice } from '@/ui/components/text/notice';
import { Prose } from '@/ui/components/text/prose';
import { key } from '@/ui/input/bindings';
import { useKeys } from '@/ui/input/use-keys';
import { useTheme } from '@/ui/terminal/use-terminal';
import type { Editor, EditorAction } from '../../model/editor/reducer';
import { type Point, sizeOfIsland, tileAt, tileNames, widthOfIsland } from '../../model/map/island';
import { formatChance } from '../../model/odds/chance';
import { drawGrid, type Grid } from '../grid/grid';
import { lookOnIsland, placeOn } from '../grid/looks';
import type { Look } from '../grid/tile';
import { type HeatMap, heatLegend, lookOfHeat } from '../heat/draw-heat';
import { cameraFor } from '../live/camera';

/** Draws the cursor as a frame, or as brackets, so that it is visible without colour too. */
function withCursor(look: Look): Look {
  // The shortest symbol for the tile under the cursor goes between the brackets.
  const mark = (look.captions ?? look.glyphs)?.at(-1) ?? look.pattern?.[0]?.[0] ?? ' ';
  const small = mark === ' ' ? ['[]', '_'] : [`›${mark}`, mark];
  const glyphs = [`[ ${mark}  ]`, `[${mark} ]`, ...small];
  return placeOn(
    look,
    { background: 'ink', tone: 'paper', bold: true, glyphs },
    { name: 'cursor' },
  );
}

type Props = {
  readonly editor: Editor;
  /** The escape map to show in place of the island, or a message that says why there is none. */
  readonly escapes: HeatMap | string | undefined;
  readonly dispatch: (action: EditorAction) => void;
};

export function EditingPane({ editor, escapes, dispatch }: Props): ReactElement {
  const { timeline, cursor, notice, stroke } = editor;
  const island = timeline.present;
  const theme = useTheme();
  // A large map scrolls to follow the keyboard, but must not move while the pointer is painting.
  const [frozenView, freezeView] = useState<{ readonly focus: Point; readonly cursor: Point }>();
  const isFrozen = frozenView?.cursor.x === cursor.x && frozenView.cursor.y === cursor.y;
  const heat = typeof escapes === 'object' ? escapes : undefined;
  const cursorLabel = `column ${cursor.x + 1}, row ${cursor.y + 1}: ${tileNames[tileAt(island, cursor)]}`;
  const chance = heat?.values[cursor.y * widthOfIsland(island) + cursor.x] ?? NaN;

  function lookAt(point: Point): Look {
    const look = heat ? lookOfHeat(heat, point, theme) : lookOnIsland(island, point, theme);
    return point.x === cursor.x && point.y === cursor.y ? withCursor(look) : look;
  }

  const [isZoomToggled, setIsZoomToggled] = useState(false);
  useKeys([
    key('x', undefined, 'Switch a large island between a close view and the whole map', () =>
      setIsZoomToggled(!isZoomToggled),
    ),
  ]);

  /** The island is framed as in the live view. The escape map has figures instead of sprites. */
  function drawAround(focus: Point, pane: Size): Grid {
    const size = sizeOfIsland(island);
    if (heat) return drawGrid(size, pane, focus, lookAt);
    const usual = cameraFor(island, pane, theme);
    const camera = isZoomToggled ? cameraFor(island, pane, theme, !usual.isClose) : usual;
    const grid = drawGrid(size, pane, focus, lookAt, camera);
    return camera.isClose ? { ...grid, note: `${grid.note ?? ''} · x shows all` } : grid;
  }

  /** A zoom or a resize can leave the cursor outside a frozen view, which must then follow it. */
  function draw(pane: Size): Grid & { readonly focus: Point } {
    if (isFrozen) {
      const grid = drawAround(frozenView.focus, pane);
      if (grid.tileUnder(grid.middleOf(cursor))) return { ...grid, focus: frozenView.focus };
    }
    return { ...drawAround(cursor, pane), focus: cursor };
  }

  function pointAt(point: Point | undefined, focus: Point): void {
    if (!point) return;
    freezeView({ focus, cursor: point });
    dispatch({ type: 'moveTo', point });
  }

  return (
    <PicturePane
      title={escapes ? 'Escape map' : island.name}
      footer={[
        span(cursorLabel, 'dim'),
        span(Number.isNaN(chance) ? '' : ` · escape ${formatChance(chance)}`, 'good'),
        span(stroke ? ' · brush down' : '', 'warn'),
      ]}
      draw={draw}
      isFlush={!escapes}
      pointer={({ tileUnder, focus }) => ({
        press(cell) {
          if (!tileUnder(cell)) return;
          dispatch({ type: 'brushUp' });
          pointAt(tileUnder(cell), focus);
          dispatch({ type: 'brushDown' });
        },
        drag: (cell) => stroke && pointAt(tileUnder(cell), focus),
        release: () => dispatch({ type: 'brushUp' }),
        wheel: (by) => dispatch({ type: 'move', by }),
      })}
      {...fill()}
    >
      <Notice messages={notice} />
      {escapes && (
        <Prose maxLines={2}>
          {(width) =>
            typeof escapes === 'string'
              ? wrap(escapes, width, { tone: 'dim' })
              : [heatLegend(escapes.scale, width, theme)]
          }
        </Prose>
      )}
    </PicturePane>
  );
}
