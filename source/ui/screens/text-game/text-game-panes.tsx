import { Box } from 'ink';
import { type ReactElement, useState } from 'react';
import type { MapView } from '../../../automap/draw';
import type { Message } from '../../../core/state/message';
import type { Stack } from '../../../core/state/stack';
import type { Travel } from '../../../core/state/undoable';
import { fill } from '../../components/pane';
import { useKeys } from '../../input/use-keys';
import { useShape } from '../../terminal/use-terminal';
import { type ItemList, ItemPane, ItemStrip } from './item-panes';
import { MapPane } from './map-pane';
import { StoryPane } from './story-pane';

type Props = {
  readonly map: MapView;
  readonly onRoom?: (room: number) => void;
  readonly lists: readonly ItemList[];
  readonly transcript: Stack<Message>;
  readonly onTravel: (way: Travel) => void;
};

/** The panes and the keys that both text games have. */
export function TextGamePanes({ map, onRoom, lists, transcript, onTravel }: Props): ReactElement {
  const { isNarrow, isWide } = useShape();
  const [isMapLarge, setIsMapLarge] = useState(false);
  useKeys([
    { keys: ['f2', 'ctrl+x'], hint: 'undo', help: 'Undo', run: () => onTravel('undo') },
    { keys: ['f3', 'ctrl+y'], help: 'Redo', run: () => onTravel('redo') },
    {
      keys: ['f6', 'ctrl+t'],
      hint: 'map',
      help: 'Give the map more room, or less',
      run: () => setIsMapLarge(!isMapLarge),
    },
  ]);

  return (
    <Box {...fill()} flexDirection={isWide ? 'row-reverse' : 'column'}>
      <Box
        {...fill(isMapLarge ? 4 : isWide ? 1.6 : 1.25)}
        flexDirection={isNarrow || isWide ? 'column' : 'row'}
      >
        <MapPane map={map} onRoom={onRoom} {...fill()} />
        {isNarrow ? (
          <ItemStrip lists={lists} />
        ) : (
          <Box {...(isWide ? { height: 8 } : { width: 22, flexDirection: 'column' })}>
            {lists.map((list) => (
              <ItemPane key={list.title} list={list} />
            ))}
          </Box>
        )}
      </Box>
      <StoryPane transcript={transcript} {...fill()} />
    </Box>
  );
}
