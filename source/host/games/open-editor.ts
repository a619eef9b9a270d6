import { join } from 'node:path';
import { tellProblems, type Findings } from '../../core/reading/problem';
import { createStore, type Store } from '../../core/state/store';
import {
  type Editor,
  type EditorAction,
  isSameIsland,
  isUnsaved,
  reduceEditor,
  type SaveRequest,
  startEditor,
} from '../../island/editor';
import type { Island } from '../../island/island';
import type { Rules } from '../../island/rules';
import { writeIsland } from '../../island/write-island';
import { causeOf } from '../process/failure';
import { loadIsland } from '../files/islands';
import { dataFolder, isBuiltIn } from '../files/paths';
import { createFile, createNumbered, makeFolder, replaceFile } from '../files/write-file';

export type EditorSetup = {
  readonly island: Island;
  readonly path: string | undefined;
  readonly rules: Rules;
  readonly findings?: Findings;
};

export type EditorStore = Store<Editor, EditorAction> & {
  readonly open: (setup: EditorSetup) => void;
  /** For when there is no time to ask: copies any unsaved work, and returns where to. */
  readonly rescue: () => string | undefined;
};

/** A file is replaced unasked only while it still holds what the editor last saw in it. */
function save({ island, path, replaces }: SaveRequest): boolean {
  const held = typeof replaces === 'object' ? loadIsland(path).value : undefined;
  const mayReplace = typeof replaces === 'object' ? held && isSameIsland(held, replaces) : replaces;
  if (!mayReplace) return createFile(path, writeIsland(island));
  replaceFile(path, writeIsland(island));
  return true;
}

/** The editor's reducer, joined to the files that it saves. */
export function openEditor(first: EditorSetup, onWritten: (path: string) => void): EditorStore {
  const opening = ({
    island,
    path,
    rules,
    findings,
  }: EditorSetup): EditorAction & { type: 'open' } => ({
    type: 'open',
    editor: startEditor(island, path === undefined || isBuiltIn(path) ? undefined : path, rules),
    notes: findings ? tellProblems(findings) : [],
  });
  const { editor, notes } = opening(first);
  const store = createStore(
    reduceEditor,
    { state: editor, says: notes },
    (request, answer: (action: EditorAction) => void) => {
      try {
        if (!save(request)) return answer({ type: 'hindered', hindrance: { taken: request.path } });
        onWritten(request.path);
        answer({ type: 'saved', path: request.path });
      } catch (error) {
        answer({ type: 'hindered', hindrance: { failure: causeOf(error) } });
      }
    },
  );
  return {
    ...store,
    open: (setup) => store.dispatch(opening(setup)),
    rescue() {
      const { state } = store.snapshot();
      if (!isUnsaved(state)) return undefined;
      const folder = join(dataFolder(), 'recovered');
      makeFolder(folder);
      return createNumbered(folder, 'island', writeIsland(state.timeline.present));
    },
  };
}
