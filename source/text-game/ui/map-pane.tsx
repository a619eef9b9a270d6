import { type ReactElement, useCallback, useMemo, useRef, useState } from 'react';
import type { Size } from '@/core/text/span';
import type { PaneProps } from '@/ui/components/pane';
import { PicturePane } from '@/ui/components/pictures/picture-pane';
import { type Binding, key } from '@/ui/input/bindings';
import { useKeys } from '@/ui/input/use-keys';
import { arrowSteps, useScrollKeys } from '@/ui/input/use-scroll-keys';
import { drawMap, panned, placeAt, type MapPlace } from '../model/automap/draw';
import { floorName, mapLegend, type MapView, type Pan, shownFloor } from '../model/automap/view';

type Props = Omit<PaneProps, 'title'> & {
  readonly map: MapView;
  readonly onClick?: (place: MapPlace) => void;
};

/** The floor and pan that the player chose, with the room and zoom at which they chose them. */
type ChosenView = Pick<MapView, 'here' | 'zoom' | 'pan'> & { readonly level: number };

/** The player can pan the map or look at another floor. Both are reset when they change rooms. */
export function MapPane({ map, onClick, ...box }: Props): ReactElement {
  const [chosen, setChosen] = useState<ChosenView>();
  const { here, zoom, layout } = map;
  if (chosen && chosen.here !== here) setChosen(undefined);
  else if (chosen && chosen.zoom !== zoom) setChosen({ here, zoom, level: chosen.level });
  const view = useMemo(() => {
    const floor = map.layout.floors.find(({ level }) => level === chosen?.level);
    return { ...map, floor, pan: chosen?.pan };
  }, [map, chosen]);
  const floor = shownFloor(view);
  const drawnAt = useRef<Size>({ width: 0, height: 0 });
  const draw = useCallback(
    (size: Size) => {
      drawnAt.current = size;
      return { ...size, rows: drawMap(view, size.width, size.height), footer: mapLegend(view) };
    },
    [view],
  );

  function pan(step: Pan): void {
    setChosen({ here, zoom, level: floor.level, pan: panned(view, drawnAt.current, step) });
  }

  function showNextFloor(): void {
    const { level } = layout.floors[layout.floors.indexOf(floor) + 1] ?? layout.floors[0]!;
    setChosen({ here, zoom, level });
  }

  useKeys([
    layout.floors.length > 1 &&
      key('f4 ctrl+f', undefined, 'Show the next floor of the map', showNextFloor),
  ]);
  const shortcut: Binding = {
    keys: Object.keys(arrowSteps).map((arrow) => `shift+${arrow}`),
    label: 'Shift+←↑↓→',
    help: 'Pan the map',
    run: (name) => pan(arrowSteps[name.replace('shift+', '')]!),
  };
  const { focusProps } = useScrollKeys('Map', shortcut, pan);
  return (
    <PicturePane
      title="Map"
      // The hint line has no room for this key at 80 columns.
      note={layout.floors.length > 1 ? `${floorName(layout, floor)} · F4 next` : undefined}
      draw={draw}
      pointer={({ width, height }) => ({
        wheel: pan,
        press({ x, y }) {
          const place = placeAt(view, { width, height }, x, y);
          if (place) onClick?.(place);
        },
      })}
      {...focusProps}
      {...box}
    />
  );
}
