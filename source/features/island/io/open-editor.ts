import { type LoadedFile, tellProblems, unsavedFile } from '@/core/reading/problem';
import type { Host, ManagedStore } from '@/core/state/host';
import { createStore } from '@/core/state/store';
import { printable } from '@/core/text/text';
import { isBuiltIn } from '@/system/files/paths';
import { createFile, replaceFile } from '@/system/files/write-file';
import { causeOf } from '@/system/process/exit';
import { createLatest } from '@/system/threads/latest';
import { isSameIsland } from '../model/editor/changes';
import {
  type Editor,
  type EditorAction,
  type EditorSetup,
  isUnsaved,
  reduceEditor,
  type SaveEffect,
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
  notice: tellProblems(file),
});

/** Replaces a file without asking only if it is unchanged since the editor read or wrote it. */
function save({ island, path, replaces }: SaveEffect): EditorAction {
  try {
    const onDisk = typeof replaces === 'object' ? loadIsland(path).value : undefined;
    const canReplace =
      typeof replaces === 'object' ? onDisk && isSameIsland(onDisk, replaces) : replaces;
    if (canReplace) replaceFile(path, writeIsland(island));
    else if (!createFile(path, writeIsland(island))) {
      return { type: 'notSaved', saveProblem: { taken: path } };
    }
    return { type: 'saved', path };
  } catch (error) {
    return { type: 'notSaved', saveProblem: { failure: causeOf(error) } };
  }
}

export type EditorStore = ManagedStore<Editor, EditorAction>;

/** Creates the editor's store. If the app is interrupted, it keeps a copy of any unsaved work. */
export function openEditor(
  file: LoadedFile<Island>,
  { noteForExit, outFolder }: Host,
  rules: Rules,
  onSaved?: (file: LoadedFile<Island>) => void,
): EditorStore {
  const solver = createLatest();
  const store = createStore(
    reduceEditor,
    startEditor(editorSetup(file, rules)),
    (effect, answer) => {
      if (effect.type === 'solve') return solveInBackground(effect, answer, solver.start());
      const outcome = save(effect);
      if (outcome.type === 'saved') {
        noteForExit(`Wrote ${printable(outcome.path)}`);
        onSaved?.({ ...unsavedFile(effect.island), path: outcome.path });
      }
      answer(outcome);
    },
  );
  return {
    ...store,
    close(isInterrupted) {
      solver.cancel();
      const { state } = store.snapshot();
      if (!isInterrupted || !isUnsaved(state)) return;
      noteForExit(recoverIsland(writeIsland(state.timeline.present), outFolder));
    },
  };
}
