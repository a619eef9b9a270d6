import type { ReactElement } from 'react';
import type { Route } from '../navigation/navigation';
import { useNavigator } from '../navigation/navigator';
import { wrappedProblems } from '../components/text/message-rows';
import { Screen } from '../components/screen';
import { ScrollPane } from '../components/scroll-pane';
import { goBack } from '../input/bindings';
import { useKeys } from '../input/use-keys';

export function ProblemsScreen({
  game,
  problemList,
  onOpenAnother,
}: Route & { screen: 'problems' }): ReactElement {
  const { entryOf, back } = useNavigator();
  useKeys([
    onOpenAnother && {
      keys: ['o'],
      hint: 'open another',
      help: 'Open another file',
      run() {
        back();
        onOpenAnother();
      },
    },
    goBack(back),
  ]);
  return (
    <Screen title={entryOf(game).title} place="This file cannot be used">
      <ScrollPane title="Problems" rows={({ width }) => wrappedProblems(problemList, width)} />
    </Screen>
  );
}
