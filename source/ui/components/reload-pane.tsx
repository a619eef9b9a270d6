import type { ReactElement } from 'react';
import { firstError, type Severity } from '@/core/reading/problem';
import type { Reloads } from '@/core/state/host';
import type { Message } from '@/core/state/reducer';
import type { Store } from '@/core/state/store';
import type { Row } from '@/core/text/span';
import { useBreakpoints } from '../terminal/use-terminal';
import { ScrollPane } from './scroll-pane';
import { messageRows, wrappedProblems } from './text/message-rows';
import { useStore } from './use-store';

const rankOf = ({ kind }: Message): number => (kind === 'bad' ? 0 : kind === 'note' ? 2 : 1);

/**
 * Lists errors, then the results of the background checks, then warnings. The results are hidden
 * while a file has errors, because they describe an older version.
 */
function rowsOf({ problemList, checkResults }: Reloads, isBroken: boolean, width: number): Row[] {
  const problemsOf = (wanted: Severity, omitted: number): Row[] =>
    wrappedProblems(
      { problems: problemList.problems.filter(({ severity }) => severity === wanted), omitted },
      width,
    );
  const messages = Object.values(checkResults)
    .flatMap((result) => (result && !isBroken ? result : []))
    .sort((a, b) => rankOf(a) - rankOf(b));
  const rows = [
    ...problemsOf('error', 0),
    ...messages.flatMap((message) => messageRows(message, width)),
    ...problemsOf('warning', problemList.omitted),
  ];
  return rows.length > 0 ? rows : messageRows({ kind: 'good', text: 'No problems.' }, width);
}

/** Shows the current problems in the files that `--watch` is reloading. */
export function ReloadPane({ store }: { readonly store: Store<Reloads, never> }): ReactElement {
  const { state } = useStore(store);
  const { isTall } = useBreakpoints();
  const isBroken = firstError(state.problemList) !== undefined;
  return (
    <ScrollPane
      title={isBroken ? 'Broken: the last good version is playing' : 'Watching'}
      rows={({ width }) => rowsOf(state, isBroken, width)}
      maxLines={isTall ? 9 : 4}
      keys={['alt+up', 'alt+down']}
    />
  );
}
