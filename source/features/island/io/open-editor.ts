import { type LoadedFile, problemMessages, unsavedFile } from '@/core/reading/problem';
import type { Host, ManagedStore } from '@/core/state/host';
import { createStore } from '@/core/state/store';
import { printable } from '@/core/text/text';
import { isBuiltIn } from '@/system/files/paths';
import { createFile, replaceFile } from '@/system/files/write-file';
import { createLatest } from '@/system/threads/latest';
import { isSameIsland } from '../model/editor/changes';
import {
  type Editor,
  type EditorAction,
  type EditorSetup,
  isUnsaved,
  reduceEditor,
  startEditor,
} from '../model/editor/reducer';
import type { Island } from '../model/map/island';
import { writeIsland } from '../model/map/write-island';
import type { Rules } from '../model/rules/rules';
import { loadIsland } from './islands';
import { recoverIsland } from './recovered';
import { solveInBackground } from './background-solver';

/** A built-in island opens as a copy, which has no file yet. */
export const editorSetup = (file: LoadedFile<Island>, rules: Rules): EditorSetup => ({
  island: file.value,
  path: file.path === undefined || isBuiltIn(file.path) ? undefined : file.path,
  rules,
  notice: problemMessages(file),
});

export type EditorStore = ManagedStore<Editor, EditorAction> & {
  /** Returns false if the file exists and the user must agree to replace it. Throws on failure. */
  readonly save: (path: string, mayReplace: boolean) => boolean;
};

/** The editor's own file can be replaced without asking, unless something else has changed it. */
function isUnchangedFile(editor: Editor, path: string): boolean {
  const onDisk = path === editor.path ? loadIsland(path).value : undefined;
  return onDisk !== undefined && isSameIsland(onDisk, editor.savedIsland);
}

/** Creates the editor's store. If the app is interrupted, it keeps a copy of any unsaved work. */
export function openEditor(
  file: LoadedFile<Island>,
  { printAfterExit, outFolder }: Host,
  rules: Rules,
  onSaved?: (file: LoadedFile<Island>) => void,
): EditorStore {
  const solver = createLatest();
  const store = createStore(
    reduceEditor,
    startEditor(editorSetup(file, rules)),
    (effect, answer) => void solveInBackground('editor', effect, answer, solver.start()),
  );
  return {
    ...store,
    save(path, mayReplace) {
      const editor = store.snapshot().state;
      const island = editor.timeline.present;
      if (mayReplace || isUnchangedFile(editor, path)) replaceFile(path, writeIsland(island));
      else if (!createFile(path, writeIsland(island))) return false;
      printAfterExit(`Wrote ${printable(path)}`);
      onSaved?.({ ...unsavedFile(island), path });
      store.dispatch({ type: 'saved', path });
      return true;
    },
    close(isInterrupted) {
      solver.cancel();
      const { state } = store.snapshot();
      if (!isInterrupted || !isUnsaved(state)) return;
      printAfterExit(recoverIsland(writeIsland(state.timeline.present), outFolder));
    },
  };
}
