import { type ReactElement, useState } from 'react';
import { limits } from '../../island/limits';
import { counted, grouped, parseBetween, type Parser } from '../../core/text/numbers';
import { span } from '../../core/text/span';
import { printable } from '../../core/text/text';
import { newRun } from '../../host/files/islands';
import type { EditorStore } from '../../host/games/open-editor';
import { blankIsland, type EditorAction, isUnsaved } from '../../island/editor';
import { rulesAsFlags } from '../../island/rules';
import { type Size, useNavigator } from '../contexts';
import { useStore } from '../hooks/use-store';
import { sizeOfIsland } from '../island/draw-island';
import { islandShelf } from '../island/island-shelf';
import { RulesDialog } from '../island/rules-dialog';
import { useOdds } from '../island/use-odds';
import { FilePicker } from '../parts/file-picker';
import { MenuDialog } from '../parts/menu-dialog';
import { PromptDialog } from '../parts/prompt-dialog';
import { askFor, askRuns, type Question } from '../parts/questions';
import { type Backdrop, Screen } from '../parts/screen';
import { type EditorDialog, editorKeys } from './editor-keys';
import { EditorPanes } from './editor-panes';
import { SaveDialog } from './save-dialog';

const islandSize: Parser<Size> = {
  expected: `the width and the height, such as 12 8, each at most ${grouped(limits.islandSide)}`,
  parse(text) {
    const sides = text.split(/[ x×,]+/i).map((side) => parseBetween(side, 1, limits.islandSide));
    const [width, height] = sides;
    return width && height && sides.length === 2 ? { width, height } : undefined;
  },
};

/** `then` is what the user was about to do when asked about unsaved work. */
type Asking = {
  readonly dialog: EditorDialog | 'unsaved';
  readonly then?: (() => void) | undefined;
};

type Props = { readonly store: EditorStore; readonly onLeave: () => void };

export function EditorScreen({ store, onLeave }: Props): ReactElement {
  const { open, back } = useNavigator();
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

  function askPath(): void {
    store.dispatch({ type: 'hindered', hindrance: undefined });
    ask({ dialog: 'path', then: asking?.then });
  }

  function saveTo(target: string, replace: boolean): void {
    dispatch({ type: 'save', path: target, replace });
    if (store.snapshot().state.hindrance) ask({ dialog: 'path', then: asking?.then });
    else asking?.then?.();
  }

  const save = (): void => (path === undefined ? askPath() : saveTo(path, false));
  const onceKept = (then: () => void) => (): void =>
    isUnsaved(editor) ? ask({ dialog: 'unsaved', then }) : then();
  const { width, height } = sizeOfIsland(island);
  const over: Backdrop = {
    title: ['Island editor', path === undefined ? 'no file yet' : printable(path)],
    status: `${isUnsaved(editor) ? 'unsaved · ' : ''}${width}×${height} · ${counted(island.runs, 'simulation')}`,
    body: <EditorPanes editor={editor} exact={exact} notice={said} />,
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
          onApply={(chosen) => dispatch({ type: 'rules', rules: chosen })}
          onCancel={close}
        />
      );
    case 'path':
      return (
        <SaveDialog
          over={over}
          editor={editor}
          onSave={saveTo}
          onAskAgain={askPath}
          onCancel={close}
        />
      );
    case 'open':
      return (
        <FilePicker
          shelf={islandShelf}
          onPick={(picked, from, findings) => {
            close();
            store.open({ island: picked, path: from, rules, findings });
          }}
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
    saveAs: askPath,
    show: (dialog) => ask({ dialog }),
    watch: () =>
      open({ screen: 'trial', setup: { run: newRun(island, { rules }), path: undefined } }),
    open: onceKept(() => ask({ dialog: 'open' })),
    startBlank: onceKept(() => {
      close();
      store.open({ island: blankIsland, path: undefined, rules });
    }),
    leave: onceKept(() => {
      onLeave();
      back();
    }),
  });
  return <Screen {...over} notice={[span(rulesAsFlags(rules), 'warn')]} bindings={bindings} />;
}
