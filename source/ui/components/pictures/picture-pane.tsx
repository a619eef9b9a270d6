import type { ReactElement } from 'react';
import { Pane, type PaneProps } from '../pane';
import { Canvas, type CanvasProps, type Picture } from './canvas';

type Props<Drawn extends Picture> = PaneProps & Omit<CanvasProps<Drawn>, 'frame'>;

/** A pane that a picture fills and labels. Any children stand above the picture. */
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
