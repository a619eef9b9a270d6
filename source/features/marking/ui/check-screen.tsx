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
import { Figure } from '@/ui/components/text/figure';
import { useStore } from '@/ui/components/use-store';
import { goBack } from '@/ui/input/bindings';
import { useKeys } from '@/ui/input/use-keys';
import { openCheck } from '../io/open-check';
import type { CheckSettings, CheckState } from '../model/check';
import { resultRows } from '../model/report';
import { type CheckContext, subjectNames } from './check-fields';
import { CheckForm, Instructions, programSteps } from './check-form';
import { OutcomePage } from './outcome-page';

const [slot, title] = ['check', 'Check a program'];

type ProgressProps = NonNullable<CheckState['run']> & {
  /** Shown until the first test has finished. */
  readonly placeholder: string;
  readonly stop: () => void;
};

function ProgressPage({
  share,
  text,
  finishedTests,
  placeholder,
  stop,
}: ProgressProps): ReactElement {
  useKeys([goBack(stop, 'stop', 'Stop the tests')]);
  return (
    <>
      <Pane title={text} flexShrink={0}>
        <Box>
          <Bar share={share} tone="accent" />
          <Figure row={[span(`${Math.floor(share * 100)}%`.padStart(5))]} />
        </Box>
      </Pane>
      <ScrollPane
        title="So far"
        isKeyless
        rows={({ height }) =>
          finishedTests.length === 0
            ? [[span(placeholder, 'dim')]]
            : finishedTests.slice(-height).map((result) => resultRows(result)[0]!)
        }
      />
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
  const { state } = useStore(context.store);
  const { settings, run, outcome } = state;
  const isResults = settings.subject === 'results';
  const place = isResults ? settings.results : settings.command;
  return (
    <Screen title={title} place={place && printable(place)} status={describeSubject(settings)}>
      {run && (
        <ProgressPage
          {...run}
          placeholder={
            isResults ? 'Comparing the results with the exact odds…' : 'Starting your program…'
          }
          stop={() => context.store.dispatch({ type: 'edit' })}
        />
      )}
      {outcome && <OutcomePage outcome={outcome} settings={settings} context={context} />}
      {!run && !outcome && <CheckForm state={state} context={context} />}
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
  about:
    'See which requirements your own program meets, or find the mistake in a Mouse Island from its results.',
  Cover: () => <Instructions steps={programSteps} />,
  start,
  pickFile: (app) => pickResults(app, (results) => start(app, { subject: 'results', results })),
};
