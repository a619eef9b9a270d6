import { Box } from 'ink';
import type { ReactElement } from 'react';
import { span } from '@/core/text/span';
import { counted, grouped, printable } from '@/core/text/text';
import { fill, Pane } from '@/ui/components/pane';
import { Bar } from '@/ui/components/pictures/bar';
import { Screen } from '@/ui/components/screen';
import { Figure } from '@/ui/components/text/figure';
import { useStore } from '@/ui/components/use-store';
import { goBack } from '@/ui/input/bindings';
import { useKeys } from '@/ui/input/use-keys';
import type { VerifyStore } from '../io/open-verify';
import type { DiagnosisProgress } from '../model/diagnosis';
import { FindingsPage } from './findings-page';
import { SetupPage, type VerifyLinks } from './setup-page';

function ProgressPage({
  share,
  filesDone,
  files,
  stop,
}: DiagnosisProgress & { readonly stop: () => void }): ReactElement {
  useKeys([goBack(stop, 'stop', 'Stop testing')]);
  return (
    <Box {...fill()} alignItems="center" justifyContent="center">
      <Pane
        title="Testing"
        note={files > 1 ? `${grouped(filesDone)} of ${counted(files, 'file')}` : undefined}
        width={40}
      >
        <Box>
          <Bar share={share} tone="accent" />
          <Figure row={[span(`${Math.floor(share * 100)}%`.padStart(5))]} />
        </Box>
      </Pane>
    </Box>
  );
}

type Props = { readonly store: VerifyStore; readonly links: VerifyLinks };

export function VerifyScreen({ store, links }: Props): ReactElement {
  const state = useStore(store).state;
  const { subject, progress, diagnoses } = state;
  const { results, map, strict, pool } = subject;
  return (
    <Screen
      title="Diagnosis"
      place={results && printable(results)}
      status={[map && `on ${map.island.name}`, strict && 'strict', pool && 'pooled']
        .filter(Boolean)
        .join(' · ')}
    >
      {progress && <ProgressPage {...progress} stop={() => store.dispatch({ type: 'choose' })} />}
      {diagnoses && (
        <FindingsPage diagnoses={diagnoses} island={map!.island} store={store} links={links} />
      )}
      {!progress && !diagnoses && <SetupPage state={state} store={store} links={links} />}
    </Screen>
  );
}
