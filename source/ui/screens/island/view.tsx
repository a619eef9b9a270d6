import { Box } from 'ink';
import { type ReactElement, useState } from 'react';
import { counted } from '../../../core/text/numbers';
import { span, strong } from '../../../core/text/span';
import { editorGame } from '../../../host/games/editor';
import { islandFiles, islandGame } from '../../../host/games/island';
import { describeTiles } from '../../../island/describe';
import type { Island } from '../../../island/island';
import { viewOf } from '../../app/view';
import { Canvas } from '../../components/canvas';
import { Line } from '../../components/line';
import { useTheme } from '../../terminal/use-terminal';
import { drawIsland } from './draw-island';
import { IslandScreen } from './island-screen';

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
  Screen: IslandScreen,
  Cover,
  Preview,
  editor: editorGame,
});
