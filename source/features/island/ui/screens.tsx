import { Box } from 'ink';
import { type ReactElement, useState } from 'react';
import { counted } from '@/core/text/numbers';
import { span, strong } from '@/core/text/span';
import { editorGame } from '../io/open-editor';
import { islandFiles, islandGame } from '../io/open-live';
import { describeTiles } from '../model/map/describe';
import type { Island } from '../model/map/island';
import { viewOf } from '@/ui/navigation/view';
import { Canvas } from '@/ui/components/pictures/canvas';
import { Line } from '@/ui/components/text/line';
import { useTheme } from '@/ui/terminal/use-terminal';
import { drawIsland } from './grid/draw-island';
import { LiveScreen } from './live/live-screen';

function IslandPicture({ island }: { readonly island: Island }): ReactElement {
  const theme = useTheme();
  return <Canvas draw={(size) => drawIsland(island, size, theme)} />;
}

function Cover(): ReactElement | undefined {
  const [island] = useState(() => islandFiles.load(undefined).value);
  return island && <IslandPicture island={island} />;
}

function Preview({ value: island }: { readonly value: Island }): ReactElement {
  return (
    <>
      <Box flexDirection="column" alignItems="center" flexShrink={0}>
        <Line
          row={[strong(island.name), span(` · ${counted(island.runs, 'simulation')}`, 'dim')]}
        />
        <Line row={[span(describeTiles(island), 'dim')]} />
      </Box>
      <IslandPicture island={island} />
    </>
  );
}

export const view = viewOf(islandGame, {
  Screen: LiveScreen,
  Cover,
  Preview,
  editor: editorGame,
});
