import { Box } from 'ink';
import { type ReactElement, useMemo } from 'react';
import { type Row, span, textOf } from '@/core/text/span';
import { printable } from '@/core/text/text';
import { rowWidth } from '@/core/text/width';
import { wrap } from '@/core/text/wrap';
import type { LauncherEntry } from '@/features/feature';
import { Pane } from '@/ui/components/pane';
import { Bar } from '@/ui/components/pictures/bar';
import { Screen } from '@/ui/components/screen';
import { ScrollPane } from '@/ui/components/scroll-pane';
import { Figure } from '@/ui/components/text/figure';
import { useStore } from '@/ui/components/use-store';
import { goBack, key } from '@/ui/input/bindings';
import { useKeys } from '@/ui/input/use-keys';
import { type CheckStore, openCheck } from '../io/open-check';
import { checkedGames, type CheckState } from '../model/check';
import { marksRows, resultRows } from '../model/report';
import type { Marks } from '../model/requirements';
import { CheckForm, CheckIntroduction } from './check-form';

const [slot, title] = ['check', 'Test my program'];

/** A row that is too long goes on under its last span, and so keeps its label and its colour. */
function fitted(row: Row, width: number): Row[] {
  const last = row.at(-1);
  if (!last || rowWidth(row) <= width) return [row];
  const head = row.slice(0, -1);
  const indent = rowWidth(head);
  if (indent > width / 2) return wrap(textOf(row), width);
  return wrap(last.text, width - indent, last).map((part, index) => [
    ...(index === 0 ? head : [span(' '.repeat(indent))]),
    ...part,
  ]);
}

type RunProps = NonNullable<CheckState['run']> & { readonly stop: () => void };

function RunPage({ share, results, stop }: RunProps): ReactElement {
  useKeys([goBack(stop, 'stop', 'Stop the program and its tests')]);
  return (
    <>
      <Pane title="Testing" flexShrink={0}>
        <Box>
          <Bar share={share} tone="accent" />
          <Figure row={[span(`${Math.floor(share * 100)}%`.padStart(5))]} />
        </Box>
      </Pane>
      <ScrollPane
        title="So far"
        isKeyless
        rows={({ height }) =>
          results.length === 0
            ? [[span('Starting your program…', 'dim')]]
            : results.slice(-height).map((result) => resultRows(result)[0]!)
        }
      />
    </>
  );
}

function MarksPage({
  marks,
  store,
}: {
  readonly marks: Marks;
  readonly store: CheckStore;
}): ReactElement {
  const rows = useMemo(() => marksRows(marks), [marks]);
  useKeys([
    key('r', 'run again', 'Test the program again, as it is now', () =>
      store.dispatch({ type: 'run' }),
    ),
    goBack(() => store.dispatch({ type: 'choose' })),
  ]);
  return (
    <ScrollPane
      title={marks.problem ? 'It could not be tested' : 'Requirements'}
      rows={({ width }) => rows.flatMap((row) => fitted(row, width))}
    />
  );
}

function CheckScreen({ store }: { readonly store: CheckStore }): ReactElement {
  const { subject, run, marks } = useStore(store).state;
  return (
    <Screen
      title={title}
      place={subject.command && printable(subject.command)}
      status={checkedGames[subject.game]}
    >
      {run && <RunPage {...run} stop={() => store.dispatch({ type: 'choose' })} />}
      {marks && <MarksPage marks={marks} store={store} />}
      {!run && !marks && <CheckForm subject={subject} store={store} />}
    </Screen>
  );
}

export const checkEntry: LauncherEntry = {
  slot,
  title,
  group: 'Check',
  key: 't',
  about:
    'Run a Coffee Maker Quest or Mouse Island that you wrote, and see which requirements it meets.',
  Cover: CheckIntroduction,
  start: ({ navigator, host }) =>
    navigator.open(
      () => openCheck(host),
      (store) => <CheckScreen store={store} />,
      slot,
    ),
};
