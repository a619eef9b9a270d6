import type { Travel } from '../../../core/state/undoable';
import type { Binding } from '../../input/bindings';

type Dispatch = (action: { readonly type: Travel | 'restart' | 'script' }) => void;

/** The keys that mean the same in both text games. */
export function textGameKeys(dispatch: Dispatch): Record<Travel | 'restart' | 'script', Binding> {
  return {
    undo: {
      keys: ['f2', 'ctrl+x'],
      hint: 'undo',
      help: 'Undo',
      run: () => dispatch({ type: 'undo' }),
    },
    redo: { keys: ['f3', 'ctrl+y'], help: 'Redo', run: () => dispatch({ type: 'redo' }) },
    restart: {
      keys: ['f5', 'ctrl+r'],
      hint: 'new game',
      help: 'Start over',
      run: () => dispatch({ type: 'restart' }),
    },
    script: {
      keys: ['f9', 'ctrl+p'],
      help: 'Save the game so far as a test plan',
      run: () => dispatch({ type: 'script' }),
    },
  };
}
