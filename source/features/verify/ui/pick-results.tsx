import { Box } from 'ink';
import type { ReactElement } from 'react';
import { span } from '@/core/text/span';
import { printable } from '@/core/text/text';
import type { AppContext } from '@/features/feature';
import { List } from '@/ui/components/list';
import { fill } from '@/ui/components/pane';
import { Line } from '@/ui/components/text/line';
import { PickerScreen } from '@/ui/picker/picker-screen';
import { resultsFiles, type ResultsPreview } from '../io/results-files';

function Preview({ value: lines }: { readonly value: ResultsPreview }): ReactElement {
  return (
    <Box {...fill()} flexDirection="column">
      <List count={lines.length}>{(index) => <Line row={[span(printable(lines[index]!))]} />}</List>
    </Box>
  );
}

/** Lets the user choose a results file, or a folder with the results of a class. */
export function pickResults({ navigator }: AppContext, onPick: (path?: string) => void): void {
  navigator.push(
    <PickerScreen
      title="Open results"
      files={resultsFiles}
      Preview={Preview}
      onPick={({ path }) => onPick(path)}
    />,
  );
}
