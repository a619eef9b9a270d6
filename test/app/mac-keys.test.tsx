import { expect, onTestFinished, test, vi } from 'vitest';
import { unsavedFile } from '@/core/reading/problem';
import { worldSource } from '@/features/adventure/io/worlds';
import { showAdventure } from '@/features/adventure/ui/screens';
import { showApp } from '../support/show';
import { quiet, worldFrom } from '../support/worlds';

// `show` checks the keys of every screen that any test draws. These tests use the keys that replace
// the ones which macOS Terminal does not send.

function playing(story = '') {
  const steps = Array.from({ length: 30 }, (_, at) => `Step ${at + 1}.`).join('@');
  const rooms = `1~Jetty~False~0,2,0,0~Planks.\n2~Tower~False~0,0,0,1~${steps}`;
  const view = showApp((app) => showAdventure(app, unsavedFile(worldFrom(rooms, '', '', story))));
  view.press('1');
  view.type('n');
  return view;
}

test('Shift+Tab gives the arrows to the story, until Esc or typing gives them back', () => {
  const view = playing();
  expect(view.frame()).not.toContain('Step 30.');
  expect(view.press('shift+tab', ...Array(40).fill('down'))).toMatch(/Step 30\..*←↑↓→ scroll/s);
  expect(view.press('escape', 'up')).toMatch(/Step 30\..*\n > n\n/s);
  expect(view.press('shift+tab', 'e')).toMatch(/\n > ne\n.*↑↓ history/);
  expect(view.press('ctrl+b', ...Array(40).fill('down'))).toMatch(
    /Shift\+Tab +Choose a pane to scroll/,
  );
});

test('a second Shift+Tab pans the map, and a third returns to the command line', () => {
  const world = quiet(worldSource.load('observatory').value);
  const continued = {
    type: 'loaded',
    path: '',
    continued: { world: { ...world, visited: world.rooms.map(() => true) } },
    problemList: unsavedFile(0),
  };
  const start = () => showApp((app) => showAdventure(app, unsavedFile(world), { continued }));
  const [view, other] = [start(), start()];
  const before = view.frame();
  view.press('shift+tab', 'shift+tab', 'up', 'right', 'right', 'shift+tab');
  expect(view.frame()).not.toBe(before);
  expect(view.frame()).toBe(other.press('shift+up', 'shift+right', 'shift+right'));
});

test('in macOS Terminal a long ending names Shift+Tab, and the arrows turn its pages', () => {
  vi.stubEnv('TERM_PROGRAM', 'Apple_Terminal');
  onTestFinished(() => void vi.unstubAllEnvs());
  const view = playing(`end~in Tower~${'The tide turns.@'.repeat(14)}`);
  expect(view.frame()).toMatch(/page 1 of \d: Shift\+Tab for more/);
  expect(view.press('shift+tab', 'down')).toMatch(/page 2 of/);
});

test('< and > go to the first and last round, and capital letters move the editor ten tiles', () => {
  const view = showApp();
  expect(view.press('1', '>')).not.toContain('Round 0');
  expect(view.press('<')).toContain('Round 0');
  expect(view.press('e', 'H', 'K')).toContain('column 1, row 1');
  expect(view.press('L', 'J')).toContain('column 10, row 7');
});
