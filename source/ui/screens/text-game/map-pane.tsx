import { type ReactElement, useCallback } from 'react';
import { drawMap, mapKey, type MapView, roomAt } from '../../../automap/draw';
import type { PaneProps } from '../../components/pane';
import { PicturePane } from '../../components/picture-pane';
import type { Size } from '../../terminal/use-terminal';

type Props = Omit<PaneProps, 'title'> & {
  readonly map: MapView;
  readonly onRoom?: ((room: number) => void) | undefined;
};

export function MapPane({ map, onRoom, ...box }: Props): ReactElement {
  const draw = useCallback(
    (size: Size) => ({ ...size, rows: drawMap(map, size.width, size.height), footer: mapKey(map) }),
    [map],
  );
  return (
    <PicturePane
      title="Map"
      draw={draw}
      pointer={({ width, height }) => ({
        press({ x, y }) {
          const room = roomAt(map, width, height, x, y);
          if (room !== undefined) onRoom?.(room);
        },
      })}
      {...box}
    />
  );
}
