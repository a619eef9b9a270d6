import type { ReactElement } from 'react';
import { grouped } from '../../core/numbers';
import { tellProblems } from '../../core/problem';
import { capitalise } from '../../core/text';
import { typedPath } from '../../host/paths';
import type { Island } from '../../island/island';
import { endings } from '../../island/tally';
import { searchStart, type Watch, type WatchAction } from '../../island/watch';
import type { Run } from '../../island/write-results';
import { FilePicker } from '../parts/file-picker';
import { MenuDialog } from '../parts/menu-dialog';
import { PromptDialog, type Question } from '../parts/prompt-dialog';
import { askFor, askRuns, askSeed, wholeNumber } from '../parts/questions';
import type { Backdrop } from '../parts/screen';
import { islandShelf } from './island-shelf';
import { RulesDialog } from './rules-dialog';
import type { WatchDialog as DialogName } from './watch-keys';

type Props = {
  readonly name: DialogName;
  readonly over: Backdrop;
  readonly watch: Watch;
  /** Closes the dialog, with the action that it ended in, if any. */
  readonly onClose: (action?: WatchAction) => void;
  readonly onEdit: (island: Island, path: string) => void;
};

export function WatchDialog({ name, over, watch, onClose, onEdit }: Props): ReactElement {
  const { run, path, timeline } = watch;
  const shown = timeline.present.number;
  const cancel = (): void => onClose();
  const restart = (change: Partial<Run>): void =>
    onClose({ type: 'restart', run: { ...run, ...change }, path });
  const prompt = (question: Question): ReactElement => (
    <PromptDialog over={over} {...question} onCancel={cancel} />
  );

  switch (name) {
    case 'jump':
      return prompt(
        askFor('Go to simulation', wholeNumber(1, run.runs), shown, (number) =>
          onClose({ type: 'open', number }),
        ),
      );
    case 'seed':
      return prompt(askSeed((seed) => restart({ seed })));
    case 'runs':
      return prompt(askRuns(run.runs, (runs) => restart({ runs })));
    case 'folder':
      return prompt({
        title: 'Folder',
        text: 'Type a folder for the results file.',
        offered: '.',
        answer: (text) => onClose({ type: 'write', folder: typedPath(text) }),
      });
    case 'rules':
      return (
        <RulesDialog
          over={over}
          rules={run.rules}
          onClose={(rules) => (rules === run.rules ? cancel() : restart({ rules }))}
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
      return (
        <FilePicker
          shelf={islandShelf}
          onPick={(island, picked, findings) =>
            onClose({
              type: 'restart',
              run: { ...run, island, runs: island.runs },
              path: picked,
              notes: tellProblems(findings),
            })
          }
          onEdit={onEdit}
          onCancel={cancel}
        />
      );
  }
}
