import type { ReactElement } from 'react';
import type { Findings } from '../../core/reading/problem';
import { useBodySize } from '../contexts';
import { useScroll } from '../hooks/use-scroll';
import { type Bindings, goBack } from '../keys';
import { innerSize, Pane } from './pane';
import { Screen } from './screen';
import { wrappedProblems } from './message-rows';

type Props = {
  readonly game: string;
  readonly findings: Findings;
  readonly bindings?: Bindings;
  readonly onBack: () => void;
};

export function ProblemsScreen({ game, findings, bindings = [], onBack }: Props): ReactElement {
  const size = useBodySize();
  const inner = innerSize(size);
  const { visible, note, binding } = useScroll(
    wrappedProblems(findings, inner.width),
    inner.height,
  );
  return (
    <Screen
      title={[game, 'This file cannot be used']}
      body={<Pane title="Problems" note={note} rows={visible} {...size} />}
      bindings={[binding, ...bindings, goBack(onBack)]}
    />
  );
}
