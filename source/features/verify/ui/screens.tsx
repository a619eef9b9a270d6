import { Box } from 'ink';
import type { ReactElement } from 'react';
import { span } from '@/core/text/span';
import { printable } from '@/core/text/text';
import { diagnosisGame, type ResultsPreview } from '../io/open-verify';
import { viewOf } from '@/ui/navigation/view';
import { Line } from '@/ui/components/text/line';
import { List } from '@/ui/components/list';
import { fill } from '@/ui/components/pane';
import { VerifyScreen } from './verify-screen';
import { Steps } from './setup-page';

function Preview({ value: lines }: { readonly value: ResultsPreview }): ReactElement {
  return (
    <Box {...fill()} flexDirection="column">
      <List count={lines.length}>{(index) => <Line row={[span(printable(lines[index]!))]} />}</List>
    </Box>
  );
}

export const view = viewOf(diagnosisGame, { Screen: VerifyScreen, Cover: Steps, Preview });
