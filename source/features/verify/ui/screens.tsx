import { Box } from 'ink';
import type { ReactElement } from 'react';
import { span } from '@/core/text/span';
import { printable } from '@/core/text/text';
import type { AppContext, LauncherEntry } from '@/features/feature';
import { pickIsland } from '@/features/island/ui/screens';
import { List } from '@/ui/components/list';
import { fill } from '@/ui/components/pane';
import { Line } from '@/ui/components/text/line';
import { PickerScreen } from '@/ui/picker/picker-screen';
import { openVerify, type VerifyStore } from '../io/open-verify';
import { resultsFiles, type ResultsPreview } from '../io/results-files';
import type { VerifySubject } from '../model/reducer';
import { Steps, type VerifyLinks } from './setup-page';
import { VerifyScreen } from './verify-screen';

function Preview({ value: lines }: { readonly value: ResultsPreview }): ReactElement {
  return (
    <Box {...fill()} flexDirection="column">
      <List count={lines.length}>{(index) => <Line row={[span(printable(lines[index]!))]} />}</List>
    </Box>
  );
}

const [slot, title] = ['verify', 'Diagnose results'];

function pickResults({ navigator }: AppContext, take: (path: string | undefined) => void): void {
  navigator.push(
    <PickerScreen
      title={title}
      files={resultsFiles}
      Preview={Preview}
      onPick={({ path }) => take(path)}
    />,
  );
}

/** Each picker leads on to whatever is still missing, and the last to the diagnosis. */
function linksFor(app: AppContext, store: VerifyStore): VerifyLinks {
  const links: VerifyLinks = {
    pickResults: () => pickResults(app, (results) => goOn({ results })),
    pickMap: () => pickIsland(app, ({ value, path }) => goOn({ map: { island: value, path } })),
    diagnose: () => goOn(),
  };
  function goOn(change?: VerifySubject): void {
    store.dispatch({ type: 'diagnose', change });
    const { results, map } = store.snapshot().state.subject;
    if (results === undefined) links.pickResults();
    else if (!map) links.pickMap();
  }
  return links;
}

function start(app: AppContext, results?: string): void {
  app.navigator.open(
    () => openVerify(results, app.host),
    (store) => <VerifyScreen store={store} links={linksFor(app, store)} />,
    slot,
  );
}

export const verifyEntry: LauncherEntry = {
  group: 'Check',
  slot,
  title,
  key: 'v',
  about: 'Find the mistake in a Mouse Island program from its results file, or mark a class.',
  Cover: () => <Steps />,
  start,
  pickFile: (app) => pickResults(app, (results) => start(app, results)),
};
