import type { Store } from '@/core/state/store';
import type { UndoOrRedo } from '@/core/state/timeline';
import { type Binding, key } from '@/ui/input/bindings';
import type { LineOptions } from '@/ui/input/use-line-editor';
import { typedLines } from './story-pane';

type Dispatch = (action: { readonly type: UndoOrRedo | 'restart' | 'script' }) => void;

/** The keys that mean the same in both text games. */
export function textGameKeys(
  dispatch: Dispatch,
): Record<UndoOrRedo | 'restart' | 'script', Binding> {
  return {
    undo: key('f2 ctrl+x', 'undo', 'Undo', () => dispatch({ type: 'undo' })),
    redo: { keys: ['f3', 'ctrl+y'], help: 'Redo', run: () => dispatch({ type: 'redo' }) },
    restart: key('f5 ctrl+r', 'new game', 'Start over', () => dispatch({ type: 'restart' })),
    script: key('f9 ctrl+p', undefined, 'Save the game so far as a test plan', () =>
      dispatch({ type: 'script' }),
    ),
  };
}

/** The command line's options, which are the same in both text games. */
export function lineOptions(store: Store<unknown, { type: 'line'; text: string }>): LineOptions {
  return {
    history: () => typedLines(store.snapshot().transcript),
    onSubmit: (text) => store.dispatch({ type: 'line', text }),
    keptWith: store,
    sendsPastedLines: true,
  };
}
