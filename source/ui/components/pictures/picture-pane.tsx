import type { ReactElement } from 'react';
import { Pane, type PaneProps } from '../pane';
import { Canvas, type CanvasProps, type Picture } from './canvas';

type Props<Drawn extends Picture> = PaneProps & Omit<CanvasProps<Drawn>, 'frame'>;

/**
 * A pane filled by a picture, which can also set the pane's note and footer. Any children go above
 * the picture.
 */
export function PicturePane<Drawn extends Picture>(props: Props<Drawn>): ReactElement {
  const { draw, pointer, children, ...pane } = props;
  return (
    <Canvas
      draw={draw}
      pointer={pointer}
      frame={(canvas, picture) => (
        <Pane {...pane} note={picture?.note ?? pane.note} footer={picture?.footer ?? pane.footer}>
          {children}
          {canvas}
        </Pane>
      )}
    />
  );
}
