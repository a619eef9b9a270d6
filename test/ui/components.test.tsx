import { Box } from 'ink';
import { useEffect } from 'react';
import { expect, test, vi } from 'vitest';
import { span } from '@/core/text/span';
import { askRuns } from '@/features/island/ui/questions';
import { Pane } from '@/ui/components/pane';
import { Screen } from '@/ui/components/screen';
import { Line } from '@/ui/components/text/line';
import { Prose } from '@/ui/components/text/prose';
import { useKeys } from '@/ui/input/use-keys';
import type { Overlay } from '@/ui/navigation/navigation';
import { useNavigator } from '@/ui/navigation/navigator';
import { show, showApp } from '../support/show';

/** A game of one key, which may open with a dialog. */
function showRope(run: () => void, overlay?: Overlay, height?: number) {
  function Rope() {
    const { ask } = useNavigator();
    useKeys([{ keys: ['x', 'ctrl+x'], hint: 'cut', help: 'Cut the rope', run }, false]);
    useEffect(() => overlay && ask(overlay), [ask]);
    return <Screen title="Game">{null}</Screen>;
  }
  const view = showApp(({ navigator }) => navigator.push(<Rope />), 80, height);
  view.press('f9');
  return view;
}

test('a pane sets its labels into its border, and cuts what does not fit', () => {
  const pane = (
    <Pane title="Map" note="1/2" footer={[span('key')]} width={24} height={4}>
      {['茶室茶室茶室茶室茶室茶室', 'two', 'three'].map((text) => (
        <Line key={text} row={[span(text)]} />
      ))}
    </Pane>
  );
  expect(`\n${show(pane).frame()}`).toBe(`
╭─ Map ────────── 1/2 ─╮
│ 茶室茶室茶室茶室茶…  │
│ two                  │
╰─ key ────────────────╯`);
});

test('Hindi words survive wrapping at any width', () => {
  const text = 'पुराने किले की सीढ़ियाँ नीचे अँधेरे तहख़ाने में उतरती हैं';
  for (let width = 8; width < 40; width++) {
    const view = show(
      <Box width={width}>
        <Prose>{text}</Prose>
      </Box>,
    );
    expect(view.frame().replaceAll('\n', ' ')).toBe(text);
  }
});

test('one table gives a screen its keys, its hint line and its help', () => {
  const run = vi.fn();
  const view = showRope(run);
  expect(view.press('x').split('\n').at(-1)).toBe(' x cut · ? help');
  expect(view.press('?', 'x')).toMatch(/x Ctrl\+X +Cut the rope/);
  expect(run).toHaveBeenCalledTimes(1);
  expect(view.press('escape')).not.toContain('Cut the rope');
  view.click('cut');
  expect(run).toHaveBeenCalledTimes(2);
});

test('keys do nothing behind the too-small notice', () => {
  const run = vi.fn();
  expect(showRope(run, undefined, 15).press('x', '?')).toMatch(
    /^\s*The terminal is too small[^\n]*\s*$/,
  );
  expect(run).not.toHaveBeenCalled();
});

test.each([
  [['up', 'k', 'enter'], 'b'],
  [['j', 'down', 'down', 'enter'], 'a'],
  [['4', '3'], 'c'],
  [['x', 'escape'], 'none'],
])('a menu takes %j for %s, and then closes', (keys, wanted) => {
  const chosen: string[] = [];
  const items = ['a', 'b', 'c'].map((label) => ({ label, choose: () => chosen.push(label) }));
  const onCancel = () => chosen.push('none');
  const view = showRope(() => chosen.push('behind'), {
    kind: 'choice',
    title: 'Pick',
    items,
    onCancel,
  });
  expect(view.frame()).toContain('› 1  a');
  expect(view.press(...keys)).not.toContain('Pick');
  expect(chosen).toEqual([wanted]);
});

test('a long menu says where its selection is, because some of it may be out of view', () => {
  const items = [...'abcdefghijklmnopqrst'].map((label) => ({ label, choose() {} }));
  const view = showRope(() => {}, { kind: 'choice', title: 'Pick', items });
  expect(view.press('down')).toMatch(/Pick ─+ 2 of 20/);
});

test('a prompt asks again after a wrong answer, and takes its offer for an empty one', () => {
  const take = vi.fn();
  const view = showRope(() => {}, askRuns(1000, take));
  expect(view.type('0')).toContain('"0" cannot be used');
  view.press('enter');
  showRope(() => {}, askRuns(1000, take)).type('25');
  expect(take.mock.calls).toEqual([[1000], [25]]);
});

test('a line pasted into a prompt waits for Enter', () => {
  const take = vi.fn();
  const view = showRope(() => {}, askRuns(1000, take));
  expect(view.send({ type: 'paste', text: '25', endsLine: true })).toContain('> 25');
  expect(take).not.toHaveBeenCalled();
});
