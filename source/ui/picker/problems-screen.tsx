import type { ReactElement } from 'react';
import type { ProblemList } from '@/core/reading/problem';
import { Screen } from '../components/screen';
import { ScrollPane } from '../components/scroll-pane';
import { wrappedProblems } from '../components/text/message-rows';
import { goBack, key } from '../input/bindings';
import { useKeys } from '../input/use-keys';
import { useNavigator } from '../navigation/navigator';

type Props = {
  readonly title: string;
  readonly problemList: ProblemList;
  readonly onOpenAnother?: () => void;
};

export function ProblemsScreen({ title, problemList, onOpenAnother }: Props): ReactElement {
  const { back } = useNavigator();
  useKeys([
    onOpenAnother &&
      key('o', 'open another', 'Open another file', () => {
        back();
        onOpenAnother();
      }),
    goBack(back),
  ]);
  return (
    <Screen title={title} subtitle="This file cannot be used">
      <ScrollPane title="Problems" rows={({ width }) => wrappedProblems(problemList, width)} />
    </Screen>
  );
}
