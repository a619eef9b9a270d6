import { type ReactElement, useState } from 'react';
import { limits } from '../../core/limits';
import { counted, grouped, parseBetween } from '../../core/numbers';
import { span } from '../../core/span';
import type { Store } from '../../core/store';
import { fold, printable } from '../../core/text';
import { randomSeed } from '../../host/entropy';
import { causeOf } from '../../host/failure';
import { isBuiltIn } from '../../host/paths';
import { createFile, replaceFile } from '../../host/write-file';
import { blankIsland, type Editor, type EditorAction, isUnsaved } from '../../island/editor';
import { rulesAsFlags } from '../../island/rules';
import { writeIsland } from '../../island/write-island';
import { type Size, useNavigator } from '../contexts';
import { useStore } from '../hooks/use-store';
import { FilePicker } from '../parts/file-picker';
import { MenuDialog } from '../parts/menu-dialog';
import { PromptDialog, type Question } from '../parts/prompt-dialog';
import { askFor, askRuns } from '../parts/questions';
import { type Backdrop, Screen } from '../parts/screen';
import { messageRow } from '../parts/wrap';
import { type EditorDialog, editorKeys } from './editor-keys';
import { EditorPanes } from './editor-panes';
import { islandShelf, sizeOfIsland } from './island-shelf';
import { RulesDialog } from './rules-dialog';
import { SaveDialog } from './save-dialog';
import { useOdds } from './use-odds';

const islandSize = {
  expected: `the width and the height, such as 12 8, each at most ${grouped(limits.islandSide)}`,
  parse(text: string): Size | undefined {
    const sides = text.split(/[ x×,]+/i).map((side) => parseBetween(side, 1, limits.islandSide));
    const [width, height] = sides;
    return width && height && sides.length === 2 ? { width, height } : undefined;
  },
};

const fileNameFor = (name: string): string =>
  `${
    fold(name)
      .slice(0, 40)
      .match(/[\p{L}\p{N}]+/gu)
      ?.join('-') ?? 'island'
  }.txt`;

/** `then` is what the user was about to do when asked about unsaved work. */
type Asking = {
  readonly dialog: EditorDialog | 'unsaved';
  readonly then?: () => void;
  readonly fault?: string;
};

type Props = { readonly store: Store<Editor, EditorAction>; readonly onLeave: () => void };

export function EditorScreen({ store, onLeave }: Props): ReactElement {
  const { shell, open, back } = useNavigator();
  const { state: editor, said } = useStore(store);
  const { timeline, path, rules } = editor;
  const island = timeline.present;
  const exact = useOdds(island, rules);
  const [asking, ask] = useState<Asking>();
  const close = (): void => ask(undefined);
  const dispatch = (action: EditorAction): void => {
    close();
    store.dispatch(action);
  };

  function saveTo(target: string, replace: boolean): boolean {
    try {
      if (replace) replaceFile(target, writeIsland(island));
      else if (!createFile(target, writeIsland(island))) return false;
      shell.noteWritten(target);
      dispatch({ type: 'saved', path: target });
      asking?.then?.();
    } catch (error) {
      ask({ ...asking, dialog: 'path', fault: causeOf(error) });
    }
    return true;
  }

  const save = (): void =>
    path === undefined ? ask({ ...asking, dialog: 'path' }) : void saveTo(path, true);
  const onceKept = (then: () => void) => (): void =>
    isUnsaved(editor) ? ask({ dialog: 'unsaved', then }) : then();
  const { width, height } = sizeOfIsland(island);
  const over: Backdrop = {
    title: ['Island editor', path === undefined ? 'no file yet' : printable(path)],
    status: `${isUnsaved(editor) ? 'unsaved · ' : ''}${width}×${height} · ${counted(island.runs, 'simulation')}`,
    body: <EditorPanes editor={editor} exact={exact} />,
  };
  const prompt = (question: Question): ReactElement => (
    <PromptDialog over={over} {...question} onCancel={close} />
  );

  switch (asking?.dialog) {
    case 'size':
      return prompt(
        askFor('Size', islandSize, `${width} ${height}`, (size) =>
          dispatch({ type: 'resize', ...size }),
        ),
      );
    case 'runs':
      return prompt(
        askRuns(island.runs, (runs) => dispatch({ type: 'describe', change: { runs } })),
      );
    case 'name':
      return prompt({
        title: 'Name',
        text: 'Type a name for the island.',
        offered: island.name,
        answer: (name) => dispatch({ type: 'describe', change: { name } }),
      });
    case 'rules':
      return (
        <RulesDialog
          over={over}
          rules={rules}
          onClose={(chosen) => dispatch({ type: 'rules', rules: chosen })}
        />
      );
    case 'path':
      return (
        <SaveDialog
          over={over}
          offered={fileNameFor(island.name)}
          fault={asking.fault}
          save={saveTo}
          onCancel={close}
        />
      );
    case 'open':
      return (
        <FilePicker
          shelf={islandShelf}
          onPick={(picked, from) =>
            dispatch({ type: 'open', island: picked, path: isBuiltIn(from) ? undefined : from })
          }
          onCancel={close}
        />
      );
    case 'unsaved':
      return (
        <MenuDialog
          over={over}
          title="Unsaved changes"
          text="This island has changes that are not saved."
          items={[
            { label: 'Save them', choose: save },
            { label: 'Discard them', choose: asking.then! },
            { label: 'Keep editing', choose: close },
          ]}
          onCancel={close}
        />
      );
    case undefined:
  }

  const bindings = editorKeys({
    dispatch,
    save,
    show: (dialog) => ask({ dialog }),
    watch: () =>
      open({
        screen: 'trial',
        setup: { run: { island, rules, seed: randomSeed(), runs: island.runs }, path: undefined },
      }),
    open: onceKept(() => ask({ dialog: 'open' })),
    startBlank: onceKept(() => dispatch({ type: 'open', island: blankIsland, path: undefined })),
    leave: onceKept(() => {
      onLeave();
      back();
    }),
  });
  return (
    <Screen
      {...over}
      notice={said[0] ? messageRow(said[0]) : [span(rulesAsFlags(rules), 'warn')]}
      bindings={bindings}
    />
  );
}
