import { expect, test } from 'vitest';
import {
  type EditorAction,
  isUnsaved,
  reduceEditor,
  startEditor,
} from '@/features/island/model/editor/reducer';
import { defaultRules } from '@/features/island/model/rules/rules';
import { drawn } from '../../support/islands';

function edited(picture: string, ...actions: EditorAction[]) {
  const start = startEditor({
    island: drawn(picture),
    path: undefined,
    rules: defaultRules,
    notice: [],
  }).state;
  return actions.reduce((editor, action) => reduceEditor(editor, action).state, start);
}

const right: EditorAction = { type: 'move', by: { x: 1, y: 0 } };
const rowsAfter = (picture: string, ...actions: EditorAction[]) =>
  edited(picture, ...actions).timeline.present.rows;

test('placing the mouse or the cat moves it', () => {
  expect(rowsAfter('M.C', right, { type: 'place', tile: 5 })).toEqual(drawn('.MC').rows);
  expect(rowsAfter('M.C', right, { type: 'place', tile: 6 })).toEqual(drawn('MC.').rows);
});

test('the mouse can be neither painted over nor cut off', () => {
  expect(
    rowsAfter('.M', { type: 'place', tile: 0 }, { type: 'resize', width: 1, height: 1 }),
  ).toEqual(drawn('.M').rows);
});

test('a stroke paints all that it passes but the mouse, and is one step of undo', () => {
  const stroke: EditorAction[] = [
    { type: 'brush', tile: 0 },
    { type: 'moveTo', point: { x: 0, y: 0 } },
    { type: 'brushDown' },
    { type: 'moveTo', point: { x: 3, y: 0 } },
    { type: 'brushUp' },
    right,
  ];
  expect(rowsAfter('..M..', ...stroke)).toEqual(drawn('~~M~.').rows);
  expect(rowsAfter('..M..', ...stroke, { type: 'undo' })).toEqual(drawn('..M..').rows);
});

test('a fill stops at other tiles, and does not leak through a corner', () => {
  expect(rowsAfter('M..~. ~.~..', right, { type: 'brush', tile: 0 }, { type: 'fill' })).toEqual(
    drawn('M~~~. ~~~..').rows,
  );
});

test('growing adds water, and shrinking keeps the cursor on the map', () => {
  expect(rowsAfter('M.', { type: 'resize', width: 3, height: 2 })).toEqual(drawn('M.~ ~~~').rows);
  expect(edited('M..', right, right, { type: 'resize', width: 2, height: 1 }).cursor).toEqual({
    x: 1,
    y: 0,
  });
});

test('work is unsaved exactly while it differs from the file', () => {
  const rename: EditorAction = { type: 'describe', change: { name: 'Other' } };
  expect(isUnsaved(edited('M', rename))).toBe(true);
  expect(isUnsaved(edited('M', rename, { type: 'undo' }))).toBe(false);
  expect(isUnsaved(edited('M', rename, { type: 'undo' }, { type: 'redo' }))).toBe(true);
  expect(isUnsaved(edited('M', rename, { type: 'saved', path: 'a' }))).toBe(false);
  expect(isUnsaved(edited('M', rename, { type: 'saved', path: 'a' }, { type: 'undo' }))).toBe(true);
});
