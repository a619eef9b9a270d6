import { tellProblems } from '@/core/reading/problem';
import type { GameDefinition, GameFile } from '@/core/state/host';
import { createStore } from '@/core/state/store';
import { printable } from '@/core/text/text';
import {
  type Editor,
  type EditorAction,
  type EditorSetup,
  isUnsaved,
  reduceEditor,
  type SaveEffect,
  startEditor,
} from '../model/editor/reducer';
import { isSameIsland } from '../model/editor/changes';
import type { Island } from '../model/map/island';
import { type Rules, withDefaults } from '../model/rules/rules';
import { writeIsland } from '../model/map/write-island';
import { loadIsland } from './islands';
import { isBuiltIn } from '@/system/files/paths';
import { recoverIsland } from './recovered';
import { createFile, replaceFile } from '@/system/files/write-file';
import { causeOf } from '@/system/process/failure';
import { islandFiles } from './open-live';
import { createSolver } from './solver';

/** A built-in island opens as a copy, which has no file yet. */
export const editorSetup = (file: GameFile<Island>, rules: Rules): EditorSetup => ({
  island: file.value,
  path: file.path === undefined || isBuiltIn(file.path) ? undefined : file.path,
  rules,
  notice: tellProblems(file),
});

/** A file is replaced unasked only while it still holds what the editor last saw in it. */
function save({ island, path, replaces }: SaveEffect): EditorAction {
  try {
    const held = typeof replaces === 'object' ? loadIsland(path).value : undefined;
    const mayReplace =
      typeof replaces === 'object' ? held && isSameIsland(held, replaces) : replaces;
    if (mayReplace) replaceFile(path, writeIsland(island));
    else if (!createFile(path, writeIsland(island))) {
      return { type: 'notSaved', saveProblem: { taken: path } };
    }
    return { type: 'saved', path };
  } catch (error) {
    return { type: 'notSaved', saveProblem: { failure: causeOf(error) } };
  }
}

export const editorGame: GameDefinition<
  Island,
  Editor,
  EditorAction,
  { readonly rules?: Partial<Rules> }
> = {
  files: islandFiles,
  open(file, { noteForExit, outFolder }, options) {
    const solver = createSolver();
    const opening = startEditor(editorSetup(file, withDefaults(options?.rules)));
    const store = createStore(reduceEditor, opening, (effect, answer) => {
      if (effect.type === 'solve') return solver.solve(effect, answer);
      const outcome = save(effect);
      if (outcome.type === 'saved') noteForExit(`Wrote ${printable(outcome.path)}`);
      answer(outcome);
    });
    return {
      ...store,
      close(isInterrupted) {
        solver.stop();
        const { state } = store.snapshot();
        if (!isInterrupted || !isUnsaved(state)) return;
        noteForExit(recoverIsland(writeIsland(state.timeline.present), outFolder));
      },
    };
  },
};
