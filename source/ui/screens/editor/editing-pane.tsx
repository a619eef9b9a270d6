import { type ReactElement, useCallback, useState } from 'react';
import { span } from '../../../core/text/span';
import type { Editor, EditorAction } from '../../../island/editor/editor';
import { type Point, tileAt, tileNames } from '../../../island/island';
import { Notice } from '../../components/notice';
import { fill } from '../../components/pane';
import { PicturePane } from '../../components/picture-pane';
import { type Size, useTheme } from '../../terminal/use-terminal';
import { drawIsland } from '../island/draw-island';
import type { Look } from '../island/grid';

/** Brackets as well as a black tile, so that the cursor shows without colour too. */
function withCursor(look: Look): Look {
  const mark = look.glyphs?.at(-1) ?? look.pattern?.[0]?.[0] ?? ' ';
  const small = mark === ' ' ? ['[]', '_'] : [`›${mark}`, mark];
  return {
    back: 'ink',
    tone: 'paper',
    bold: true,
    glyphs: [`[ ${mark}  ]`, `[${mark} ]`, ...small],
  };
}

type Props = { readonly editor: Editor; readonly dispatch: (action: EditorAction) => void };

export function EditingPane({ editor, dispatch }: Props): ReactElement {
  const { timeline, cursor, notice, stroke } = editor;
  const island = timeline.present;
  const { colours } = useTheme();
  // A large map follows the keys, but holds still under the pointer.
  const [held, hold] = useState<{ readonly focus: Point; readonly cursor: Point }>();
  const focus = held?.cursor.x === cursor.x && held.cursor.y === cursor.y ? held.focus : cursor;
  const draw = useCallback(
    (size: Size) =>
      drawIsland(island, size, colours, focus, (look, { x, y }) =>
        x === cursor.x && y === cursor.y ? withCursor(look) : look,
      ),
    [island, colours, focus, cursor],
  );

  function pointAt(point: Point | undefined): void {
    if (!point) return;
    hold({ focus, cursor: point });
    dispatch({ type: 'moveTo', point });
  }

  const under = `column ${cursor.x + 1}, row ${cursor.y + 1}: ${tileNames[tileAt(island, cursor)]}`;
  return (
    <PicturePane
      title={island.name}
      footer={[span(under, 'dim'), span(stroke ? ' · brush down' : '', 'warn')]}
      draw={draw}
      pointer={({ tileUnder }) => ({
        press(cell) {
          if (!tileUnder(cell)) return;
          dispatch({ type: 'brushUp' });
          pointAt(tileUnder(cell));
          dispatch({ type: 'brushDown' });
        },
        drag: (cell) => stroke && pointAt(tileUnder(cell)),
        release: () => dispatch({ type: 'brushUp' }),
        wheel: (by) => dispatch({ type: 'move', by }),
      })}
      {...fill()}
    >
      <Notice messages={notice} />
    </PicturePane>
  );
}
