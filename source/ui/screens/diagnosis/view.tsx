import { Box } from 'ink';
import type { ReactElement } from 'react';
import { span } from '../../../core/text/span';
import { printable } from '../../../core/text/text';
import { diagnosisGame, type Glimpse } from '../../../host/games/diagnosis';
import { viewOf } from '../../app/view';
import { Line } from '../../components/line';
import { List } from '../../components/list';
import { fill } from '../../components/pane';
import { DiagnosisScreen } from './diagnosis-screen';
import { Steps } from './setup-page';

function Preview({ value: lines }: { readonly value: Glimpse }): ReactElement {
  return (
    <Box {...fill()} flexDirection="column">
      <List count={lines.length}>{(index) => <Line row={[span(printable(lines[index]!))]} />}</List>
    </Box>
  );
}

export const view = viewOf(diagnosisGame, { Screen: DiagnosisScreen, Cover: Steps, Preview });
