import { extname } from 'node:path';
import { fileNameFor } from '@/core/text/file-name';
import { printable } from '@/core/text/text';
import { causeOf } from '@/system/process/exit';
import { useNavigator } from '@/ui/navigation/navigator';
import { askPath, askToReplace } from '@/ui/navigation/questions';
import type { EditorStore } from '../../io/open-editor';
import { type Editor, isUnsaved } from '../../model/editor/reducer';

/** `then` is what the user was about to do. It runs once the island is saved or discarded. */
type Saving = Record<'save' | 'saveAs' | 'afterSavingChanges', (then?: () => void) => void>;

/** Saves the island, asking for a path or for permission to replace a file when needed. */
export function useSaving(editor: Editor, store: EditorStore): Saving {
  const { ask } = useNavigator();

  function saveAs(then?: () => void, error?: string): void {
    const onChoose = (typed: string): void =>
      saveTo(extname(typed) ? typed : `${typed}.txt`, false, then);
    const defaultValue = `${fileNameFor(editor.timeline.present.name, 'island')}.txt`;
    ask({
      ...askPath('the map file', onChoose),
      title: 'Save as',
      defaultValue,
      error,
    });
  }

  function saveTo(path: string, mayReplace: boolean, then?: () => void): void {
    // Saving lifts the brush, so that the user does not paint by accident after a dialog.
    store.dispatch({ type: 'brushUp' });
    let isSaved;
    try {
      isSaved = store.save(path, mayReplace);
    } catch (error) {
      return saveAs(then, causeOf(error));
    }
    if (isSaved) return then?.();
    const why = path === editor.path ? 'has changed since it was opened' : 'exists';
    ask(
      askToReplace(`${printable(path)} ${why}.`, (isYes) =>
        isYes ? saveTo(path, true, then) : saveAs(then),
      ),
    );
  }

  const save = (then?: () => void): void =>
    editor.path === undefined ? saveAs(then) : saveTo(editor.path, false, then);

  function afterSavingChanges(then = () => {}): void {
    if (!isUnsaved(editor)) return then();
    ask({
      kind: 'choice',
      title: 'Unsaved changes',
      text: 'This island has changes that are not saved.',
      items: [
        { label: 'Save them', choose: () => save(then) },
        { label: 'Discard them', choose: then },
        { label: 'Keep editing', choose() {} },
      ],
    });
  }

  return { save, saveAs, afterSavingChanges };
}
