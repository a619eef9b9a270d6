import type { ReactElement } from 'react';
import { grouped, wholeNumber } from '../../core/text/numbers';
import { tellProblems } from '../../core/reading/problem';
import { capitalise } from '../../core/text/text';
import type { Island } from '../../island/island';
import type { Run } from '../../island/run';
import { endings } from '../../island/tally';
import { searchStart } from '../../island/watch/jobs';
import type { Watch, WatchAction } from '../../island/watch/watch';
import { FilePicker, type OnPick } from '../parts/file-picker';
import { MenuDialog } from '../parts/menu-dialog';
import { PromptDialog } from '../parts/prompt-dialog';
import { askFor, askPath, askRuns, askSeed, type Question } from '../parts/questions';
import type { Backdrop } from '../parts/screen';
import { islandShelf } from './island-shelf';
import { RulesDialog } from './rules-dialog';
import type { DialogName } from './watch-keys';

type Props = {
  readonly name: DialogName;
  readonly over: Backdrop;
  readonly watch: Watch;
  /** Closes the dialog, with the action that it ended in, if any. */
  readonly onClose: (action?: WatchAction) => void;
  readonly onEdit: OnPick<Island> | undefined;
};

export function WatchDialog({ name, over, watch, onClose, onEdit }: Props): ReactElement {
  const { run, path, timeline } = watch;
  const cancel = (): void => onClose();
  const restart = (change: Partial<Run>): void =>
    onClose({ type: 'restart', setup: { run: { ...run, ...change }, path } });
  const prompt = (question: Question): ReactElement => (
    <PromptDialog over={over} {...question} onCancel={cancel} />
  );
  const pick: OnPick<Island> = (island, picked, findings) =>
    onClose({
      type: 'restart',
      setup: {
        run: { ...run, island, runs: island.runs },
        path: picked,
        notice: tellProblems(findings),
      },
    });

  switch (name) {
    case 'jump':
      return prompt(
        askFor('Go to simulation', wholeNumber(1, run.runs), timeline.present.number, (number) =>
          onClose({ type: 'open', number }),
        ),
      );
    case 'seed':
      return prompt(askSeed((seed) => restart({ seed })));
    case 'runs':
      return prompt(askRuns(run.runs, (runs) => restart({ runs })));
    case 'folder':
      return prompt({
        ...askPath('a folder for the results', (folder) => onClose({ type: 'write', folder })),
        offered: '.',
      });
    case 'rules':
      return (
        <RulesDialog
          over={over}
          rules={run.rules}
          onApply={(rules) => restart({ rules })}
          onCancel={cancel}
        />
      );
    case 'find':
      return (
        <MenuDialog
          over={over}
          title="Find"
          text={`The first mouse from number ${grouped(searchStart(watch))} on that ends up:`}
          items={endings.map((sought) => ({
            label: capitalise(sought),
            choose: () => onClose({ type: 'search', sought }),
          }))}
          onCancel={cancel}
        />
      );
    case 'island':
      return <FilePicker shelf={islandShelf} onPick={pick} onEdit={onEdit} onCancel={cancel} />;
  }
}
