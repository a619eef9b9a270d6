// The Check screen. It shows a form, then the progress of the run, and then the outcome.
import { Box } from 'ink';
import type { ReactElement } from 'react';
import { span } from '@/core/text/span';
import { printable } from '@/core/text/text';
import type { AppContext, LauncherEntry } from '@/features/feature';
import { pickResults } from '@/features/verify/ui/pick-results';
import { Pane } from '@/ui/components/pane';
import { Bar } from '@/ui/components/pictures/bar';
import { Screen } from '@/ui/components/screen';
import { ScrollPane } from '@/ui/components/scroll-pane';
import { LiveText } from '@/ui/components/text/live-text';
import { useStore } from '@/ui/components/use-store';
import { goBack } from '@/ui/input/bindings';
import { useKeys } from '@/ui/input/use-keys';
import { openCheck } from '../io/open-check';
import type { CheckPage, CheckSettings } from '../model/check';
import { type CheckContext, subjectNames } from './check-fields';
import { CheckForm, Instructions, programSteps } from './check-form';
import { OutcomePage } from './outcome-page';

const [slot, title] = ['check', 'Check a program'];

type ProgressProps = Extract<CheckPage, { kind: 'progress' }> & { readonly stop: () => void };

function ProgressPage({ share, title, lines, stop }: ProgressProps): ReactElement {
  useKeys([goBack(stop, 'stop', 'Stop the tests')]);
  return (
    <>
      <Pane title={title} flexShrink={0}>
        <Box>
          <Bar share={share} tone="accent" />
          <LiveText row={[span(`${Math.floor(share * 100)}%`.padStart(5))]} />
        </Box>
      </Pane>
      <ScrollPane title="So far" isKeyless rows={({ height }) => lines.slice(-height)} />
    </>
  );
}

function describeSubject({ subject, map, strict, pool }: CheckSettings): string {
  if (subject !== 'results' || !map) return subjectNames[subject];
  return [`on ${map.island.name}`, strict && 'strict', pool && 'pooled']
    .filter(Boolean)
    .join(' · ');
}

function CheckScreen({ context }: { readonly context: CheckContext }): ReactElement {
  const { settings, page } = useStore(context.store).state;
  const place = settings.subject === 'results' ? settings.results : settings.place?.path;
  return (
    <Screen title={title} subtitle={place && printable(place)} status={describeSubject(settings)}>
      {page.kind === 'form' && <CheckForm notice={page.notice} context={context} />}
      {page.kind === 'progress' && <ProgressPage {...page} stop={context.store.edit} />}
      {page.kind === 'outcome' && <OutcomePage outcome={page.outcome} context={context} />}
    </Screen>
  );
}

function start(app: AppContext, settings?: Partial<CheckSettings>): void {
  app.navigator.open(
    () => openCheck(app.host, settings),
    (store) => <CheckScreen context={{ app, store }} />,
    slot,
  );
}

export const checkEntry: LauncherEntry = {
  slot,
  title,
  group: 'Check',
  key: 't',
  about: 'Test your own program, mark a class, or check the results of a Mouse Island.',
  Cover: () => <Instructions steps={programSteps} />,
  start,
  pickFile: (app) => pickResults(app, (results) => start(app, { subject: 'results', results })),
};
