import { type ReactElement, useCallback, useMemo, useRef, useState } from 'react';
import type { Size } from '@/core/text/span';
import type { PaneProps } from '@/ui/components/pane';
import { PicturePane } from '@/ui/components/pictures/picture-pane';
import { useKeys } from '@/ui/input/use-keys';
import { drawMap, panned, roomAt } from '../model/automap/draw';
import { mapKey, type MapView, type Pan } from '../model/automap/view';

type Props = Omit<PaneProps, 'title'> & {
  readonly map: MapView;
  readonly onRoom?: ((room: number) => void) | undefined;
};

const steps: Record<string, Pan> = {
  'shift+left': { x: -1, y: 0 },
  'shift+up': { x: 0, y: -1 },
  'shift+down': { x: 0, y: 1 },
  'shift+right': { x: 1, y: 0 },
};

/** The map can be panned, and comes back to the player with the next step. */
export function MapPane({ map, onRoom, ...box }: Props): ReactElement {
  const [moved, move] = useState<Pick<MapView, 'here' | 'zoom' | 'pan'>>();
  if (moved && (moved.here !== map.here || moved.zoom !== map.zoom)) move(undefined);
  const view = useMemo(() => ({ ...map, pan: moved?.pan }), [map, moved]);
  const drawnAt = useRef<Size>({ width: 0, height: 0 });
  const draw = useCallback(
    (size: Size) => {
      drawnAt.current = size;
      return { ...size, rows: drawMap(view, size.width, size.height), footer: mapKey(view) };
    },
    [view],
  );

  function pan(step: Pan): void {
    const { width, height } = drawnAt.current;
    move({ here: map.here, zoom: map.zoom, pan: panned(view, width, height, step) });
  }

  useKeys([
    {
      keys: Object.keys(steps),
      label: 'Shift+←↑↓→',
      help: 'Pan the map',
      run: (name) => pan(steps[name]!),
    },
  ]);
  return (
    <PicturePane
      title="Map"
      draw={draw}
      pointer={({ width, height }) => ({
        wheel: pan,
        press({ x, y }) {
          const room = roomAt(view, width, height, x, y);
          if (room !== undefined) onRoom?.(room);
        },
      })}
      {...box}
    />
  );
}
