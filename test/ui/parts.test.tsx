import { expect, test, vi } from 'vitest';
import { span } from '../../source/core/text/span';
import { MenuDialog } from '../../source/ui/parts/menu-dialog';
import { Pane } from '../../source/ui/parts/pane';
import { PromptDialog } from '../../source/ui/parts/prompt-dialog';
import { askRuns } from '../../source/ui/parts/questions';
import { Screen } from '../../source/ui/parts/screen';
import { show } from './show';

const over = { title: ['Game'], body: null };

test('a pane sets its labels into its border, and cuts what does not fit', () => {
  const rows = ['茶室茶室茶室茶室茶室茶室', 'two', 'three'].map((text) => [span(text)]);
  expect(
    `\n${show(<Pane title="Map" note="1/2" footer={[span('key')]} rows={rows} width={24} height={4} />).frame()}`,
  ).toBe(`
╭─ Map ────────── 1/2 ─╮
│ 茶室茶室茶室茶室茶…  │
│ two                  │
╰─ key ────────────────╯`);
});

test('one table gives a screen its keys, its hint line and its help', () => {
  const run = vi.fn();
  const view = show(
    <Screen
      {...over}
      bindings={[{ keys: ['x', 'ctrl+x'], hint: 'cut', help: 'Cut the rope', run }, false]}
    />,
  );
  expect(view.press('x').split('\n').at(-1)).toBe(' x cut · ? help');
  expect(view.press('?', 'x')).toMatch(/x Ctrl\+X +Cut the rope/);
  expect(run).toHaveBeenCalledTimes(1);
  expect(view.press('escape')).not.toContain('Cut the rope');
});

test('a menu takes arrows, j and k, numbers and Enter', () => {
  const chosen: string[] = [];
  const items = ['a', 'b', 'c'].map((label) => ({ label, choose: () => chosen.push(label) }));
  const view = show(
    <MenuDialog over={over} title="Pick" items={items} onCancel={() => chosen.push('none')} />,
  );
  expect(view.press('up')).toContain('› 3  c');
  view.press('k', 'enter', 'j', 'down', 'enter', '3', '4', 'escape');
  expect(chosen).toEqual(['b', 'a', 'c', 'none']);
});

test('a prompt asks again after a wrong answer, and takes its offer for an empty one', () => {
  const take = vi.fn();
  const view = show(<PromptDialog over={over} {...askRuns(1000, take)} onCancel={() => {}} />);
  expect(view.press('0', 'enter')).toContain('"0" cannot be used');
  view.press('enter', '2', '5', 'enter');
  expect(take.mock.calls).toEqual([[1000], [25]]);
});
