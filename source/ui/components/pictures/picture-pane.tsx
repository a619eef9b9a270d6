import type { ReactElement } from 'react';
import { Pane, type PaneProps } from '../pane';
import { type CanvasProps, type Picture, useCanvas } from './canvas';

type Props<Drawn extends Picture> = PaneProps & CanvasProps<Drawn>;

/**
 * A pane filled by a picture, which can also set the pane's note and footer. Any children go above
 * the picture.
 */
export function PicturePane<Drawn extends Picture>(props: Props<Drawn>): ReactElement {
  const { draw, pointer, children, ...pane } = props;
  const [canvas, picture] = useCanvas({ draw, pointer });
  return (
    <Pane {...pane} note={picture?.note ?? pane.note} footer={picture?.footer ?? pane.footer}>
      {children}
      {canvas}
    </Pane>
  );
}
