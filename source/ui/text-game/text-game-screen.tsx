import { Box } from 'ink';
import { type ReactElement, useMemo, useState } from 'react';
import { drawMap, mapKey, type MapView } from '../../automap/draw';
import type { Message } from '../../core/state/message';
import { largest } from '../../core/text/numbers';
import type { Row } from '../../core/text/span';
import type { Stack } from '../../core/state/stack';
import type { Travel } from '../../core/state/timeline';
import { useBodySize } from '../contexts';
import { useLineEditor } from '../hooks/use-line-editor';
import type { Bindings } from '../keys';
import type { HelpSection } from '../parts/help-rows';
import { innerSize, Pane } from '../parts/pane';
import { type Backdrop, Screen } from '../parts/screen';
import { TextField } from '../parts/text-field';
import { arrange } from './arrange';
import { type ItemList, ListPanes } from './list-panes';
import { typedLines } from './story-rows';
import { useStory } from './use-story';

type Props = Omit<Backdrop, 'body'> & {
  readonly map: MapView;
  readonly lists: readonly ItemList[];
  readonly transcript: Stack<Message>;
  readonly commands: HelpSection;
  /** The game's own keys, after those that every text game has. */
  readonly bindings: Bindings;
  /** Shown in place of the command line once the game takes no more lines. */
  readonly ending?: Row | undefined;
  /** Replaces the usual prompt while the next line means something else. */
  readonly asking?: string | undefined;
  readonly placeholder?: string | undefined;
  readonly complete?: ((text: string) => readonly string[]) | undefined;
  readonly onLine: (text: string) => void;
  readonly onTravel: (way: Travel) => void;
};

/** The one screen of both text games, which differ only in what they hand to its panes. */
export function TextGameScreen(props: Props): ReactElement {
  const { map, lists, transcript, ending, asking, complete, onTravel } = props;
  const size = useBodySize();
  const [isMapLarge, setIsMapLarge] = useState(false);
  const arrangement = arrange(size, largest(lists.map(({ count }) => count)), isMapLarge);
  const story = useStory(transcript, innerSize(arrangement.story));
  const editor = useLineEditor({
    onSubmit: props.onLine,
    history: () => typedLines(transcript),
    complete,
  });
  const { width, height } = innerSize(arrangement.map);
  const mapRows = useMemo(() => drawMap(map, width, height), [map, width, height]);

  const isSideBySide = arrangement.shape === 'columns';
  const body = (
    <Box flexDirection={isSideBySide ? 'row-reverse' : 'column'}>
      <Box flexDirection={arrangement.shape === 'rows' ? 'row' : 'column'}>
        <Pane title="Map" footer={mapKey(map)} rows={mapRows} {...arrangement.map} />
        <ListPanes lists={lists} arrangement={arrangement} />
      </Box>
      <Pane
        title="Story"
        note={story.note}
        footer={story.footer}
        rows={story.rows}
        {...arrangement.story}
      />
    </Box>
  );
  const field = (
    <TextField
      editor={editor}
      width={size.width}
      prompt={asking ?? '>'}
      tone={asking ? 'warn' : 'accent'}
      placeholder={props.placeholder}
    />
  );
  return (
    <Screen
      title={props.title}
      status={props.status}
      body={body}
      field={ending ? undefined : field}
      notice={ending}
      help={(keys) => [props.commands, keys]}
      bindings={[
        ...(ending ? [] : editor.bindings),
        story.binding,
        { keys: ['f2', 'ctrl+x'], hint: 'undo', help: 'Undo', run: () => onTravel('undo') },
        { keys: ['f3', 'ctrl+y'], help: 'Redo', run: () => onTravel('redo') },
        {
          keys: ['f6', 'ctrl+t'],
          hint: 'map',
          help: 'Give the map more room, or less',
          run: () => setIsMapLarge(!isMapLarge),
        },
        ...props.bindings,
      ]}
    />
  );
}
