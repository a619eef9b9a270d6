import { Box, type BoxProps } from 'ink';
import { type ReactElement, type ReactNode, useMemo, useState } from 'react';
import { paneSizeFor, fill } from '@/ui/components/pane';
import { key } from '@/ui/input/bindings';
import { useKeys } from '@/ui/input/use-keys';
import { useBreakpoints } from '@/ui/terminal/use-terminal';
import { type MapPlace, mapSize } from '../model/automap/draw';
import type { MapView } from '../model/automap/view';
import { type ItemList, ItemPane, ItemStrip } from './item-panes';
import { MapPane } from './map-pane';
import { StoryPane, type GameOutput } from './story-pane';

type Props = {
  readonly map: MapView;
  readonly onMapClick?: (place: MapPlace) => void;
  readonly lists: readonly ItemList[];
  readonly output: GameOutput;
  /** The whole world is shown, so the map starts large and zoomed out. */
  readonly isMapWhole?: boolean;
  /** Replaces the map and the lists when the game has ended. */
  readonly endCard: ReactNode;
};

/** Lays out a text game. The map takes the space it needs, but the story keeps a minimum share. */
export function TextGamePanes({
  map,
  onMapClick,
  lists,
  output,
  isMapWhole,
  endCard,
}: Props): ReactElement {
  const { isNarrow, isWide, isShort } = useBreakpoints();
  const [isMapLarge, setIsMapLarge] = useState(false);
  const [isZoomToggled, setIsZoomToggled] = useState(false);
  const isCompact = isZoomToggled !== Boolean(isMapWhole);
  const view = useMemo(
    (): MapView => ({ ...map, zoom: isCompact ? 'compact' : 'near' }),
    [map, isCompact],
  );
  const wanted = useMemo(() => paneSizeFor(mapSize(view)), [view]);
  useKeys([
    !endCard &&
      key('f7 ctrl+g', 'zoom', 'Zoom the map out, or in', () => setIsZoomToggled(!isZoomToggled)),
    !endCard &&
      key('f6 ctrl+t', 'map', 'Give the map more room, or less', () => setIsMapLarge(!isMapLarge)),
  ]);

  const isLarge = isMapLarge || isMapWhole || Boolean(endCard);
  const storyShare = isLarge ? (endCard ? '30%' : '22%') : isCompact || isWide ? '38%' : '47%';
  const listsBox: BoxProps = isWide
    ? { height: '25%', minHeight: 8 }
    : { width: lists.length > 1 ? 24 : 34, flexDirection: 'column' };
  const minHeightOf = ({ count }: ItemList): number => (count > 1 ? 4 : 3);
  const listBox = (list: ItemList): BoxProps =>
    isWide ? {} : { flexBasis: Math.min(list.count, 12) + 2, minHeight: minHeightOf(list) };
  // Seven rows fit a map with one row of rooms, but the lists stacked beside it may need more.
  const listsHeight = lists.reduce((sum, list) => sum + minHeightOf(list), 0);
  const minHeight = isShort ? 6 : Math.max(7, listsHeight);
  // The large `flexShrink` makes the map give up space before the story does.
  const mapBox = isWide
    ? { flexShrink: 1000, width: wanted.width, minWidth: 64 }
    : { flexShrink: 1000, minHeight, height: isNarrow ? '53%' : wanted.height };
  return (
    <Box {...fill()} flexDirection={isWide ? 'row-reverse' : 'column'}>
      <Box {...(isLarge ? fill() : mapBox)} flexDirection={isNarrow || isWide ? 'column' : 'row'}>
        {endCard || (
          <>
            <MapPane map={view} onClick={onMapClick} {...fill()} />
            {isNarrow ? (
              <ItemStrip lists={lists} />
            ) : (
              <Box {...listsBox}>
                {lists.map((list) => (
                  <ItemPane key={list.title} list={list} {...listBox(list)} />
                ))}
              </Box>
            )}
          </>
        )}
      </Box>
      <StoryPane
        output={output}
        hasEnded={Boolean(endCard)}
        flexBasis={storyShare}
        minHeight={3}
        flexGrow={isLarge ? 0 : 1}
      />
    </Box>
  );
}
