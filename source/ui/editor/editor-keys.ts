import type { EditorAction } from '../../island/editor';
import { type Point, type Tile, tileNames } from '../../island/island';
import { type Bindings, goBack } from '../keys';

export type EditorDialog = 'size' | 'name' | 'runs' | 'rules' | 'path' | 'open';

type Controls = {
  readonly dispatch: (action: EditorAction) => void;
  readonly show: (dialog: EditorDialog) => void;
  readonly save: () => void;
  readonly saveAs: () => void;
  readonly watch: () => void;
  readonly open: () => void;
  readonly startBlank: () => void;
  readonly leave: () => void;
};

const arrows: Record<string, Point> = {
  left: { x: -1, y: 0 },
  down: { x: 0, y: 1 },
  up: { x: 0, y: -1 },
  right: { x: 1, y: 0 },
};

const letters: Record<string, string> = { h: 'left', j: 'down', k: 'up', l: 'right' };

const leaps: Record<string, Point> = {
  home: { x: -10, y: 0 },
  end: { x: 10, y: 0 },
  pageup: { x: 0, y: -10 },
  pagedown: { x: 0, y: 10 },
};

export function editorKeys({
  dispatch,
  show,
  save,
  saveAs,
  watch,
  open,
  startBlank,
  leave,
}: Controls): Bindings {
  const move = (name: string): void =>
    dispatch({ type: 'move', by: arrows[letters[name] ?? name] ?? leaps[name]! });
  return [
    { keys: Object.keys(arrows), label: '←↑↓→', hint: 'move', help: 'Move the cursor', run: move },
    { keys: Object.keys(letters), help: 'Move it by letter', run: move },
    { keys: Object.keys(leaps), help: 'Move it ten tiles', run: move },
    {
      keys: tileNames.map((_, tile) => String(tile)),
      label: '0-6',
      hint: 'place',
      help: `Place ${tileNames.join(', ')}`,
      run: (name) => dispatch({ type: 'place', tile: Number(name) as Tile }),
    },
    { keys: ['s', 'ctrl+s'], hint: 'save', help: 'Save', run: save },
    { keys: ['w'], hint: 'watch', help: 'Watch this island', run: watch },
    { keys: ['z', 'f2'], hint: 'undo', help: 'Undo', run: () => dispatch({ type: 'undo' }) },
    { keys: ['y', 'f3'], help: 'Redo', run: () => dispatch({ type: 'redo' }) },
    { keys: ['r'], hint: 'resize', help: 'Resize', run: () => show('size') },
    { keys: ['n'], hint: 'name', help: 'Rename', run: () => show('name') },
    { keys: ['c'], hint: 'count', help: 'Set the number of simulations', run: () => show('runs') },
    {
      keys: ['u'],
      hint: 'rules',
      help: 'Choose the house rules of the odds',
      run: () => show('rules'),
    },
    { keys: ['a'], hint: 'save as', help: 'Save under another path', run: saveAs },
    { keys: ['o'], hint: 'open', help: 'Open another island', run: open },
    { keys: ['b'], help: 'Start a blank island', run: startBlank },
    goBack(leave),
  ];
}
