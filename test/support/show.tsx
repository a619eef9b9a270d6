import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { render } from 'ink-testing-library';
import type { ReactElement } from 'react';
import { expect, onTestFinished } from 'vitest';
import { createApp, loadLauncherEntries } from '@/app/create-app';
import type { AppContext } from '@/features/feature';
import { openRecentFiles } from '@/system/files/recent-files';
import { createTheme } from '@/system/process/theme';
import { type InputEvent, InputRouter } from '@/ui/input/router';
import { TerminalContext } from '@/ui/terminal/use-terminal';
import { scratch } from './files';

/** Whether macOS Terminal sends a key with its default settings, and without Fn. */
const macSends = (name: string) =>
  /^(.|ctrl\+[a-z]|alt\+[bf]|up|down|left|right|enter|space|escape|backspace|(shift\+)?tab)$/u.test(
    name,
  );

/** These only do faster what Backspace, Ctrl+W and Ctrl+D do. */
const wordDeletions = ['alt+backspace', 'alt+d'];

/** The actions on screen that have no key which macOS Terminal sends. */
function unreachableOnMac(input: InputRouter) {
  return input.owners
    .filter(({ bindings }) => !bindings.some(({ keys }) => keys.includes('shift+tab')))
    .flatMap(({ bindings }) => bindings)
    .filter(({ keys }) => keys.length > 0 && !keys.some(macSends))
    .filter(({ keys }) => !wordDeletions.includes(keys[0]))
    .map(({ help }) => help);
}

/** Renders a component in a terminal of this size. ink-testing-library's is 100 wide at most. */
export function show(element: ReactElement, width = 80, height = 24) {
  const input = new InputRouter((text) => view.stdin.write(text));
  const terminal = { size: { width, height }, theme: createTheme('none'), input };
  const tree = <TerminalContext value={terminal}>{element}</TerminalContext>;
  const view = render(tree);
  onTestFinished(view.unmount);
  const frame = () => stripVTControlCharacters(view.lastFrame()!).replace(/ +$/gm, '');

  function send(...events: InputEvent[]) {
    for (const event of events) {
      input.send(event);
      view.rerender(tree);
      view.rerender(tree);
      expect(unreachableOnMac(input), 'actions that macOS Terminal cannot reach').toEqual([]);
    }
    return frame();
  }

  /** Where a text stands on the screen, the last time that it does. */
  function cellOf(text: string) {
    const lines = frame().split('\n');
    const y = lines.findLastIndex((line) => line.includes(text));
    if (y < 0) throw new Error(`No "${text}" in:\n${frame()}`);
    return { x: lines[y].lastIndexOf(text), y };
  }

  view.rerender(tree);
  return {
    frame,
    send,
    cellOf,
    /** A name of one character is typed. */
    press: (...names: string[]) =>
      send(
        ...names.map((name) => ({
          type: 'key' as const,
          name,
          text: name.length === 1 ? name : undefined,
        })),
      ),
    type(...lines: string[]) {
      return this.press(...lines.flatMap((line) => [...line, 'enter']));
    },
    click: (text: string) =>
      send({ type: 'press', ...cellOf(text) }, { type: 'release', ...cellOf(text) }),
    wheel: (text: string, y: number) => send({ type: 'wheel', ...cellOf(text), by: { x: 0, y } }),
  };
}

const entries = await loadLauncherEntries();

/** The whole app, at its launcher or with a first screen over it. */
export function showApp(showFirst?: (app: AppContext) => void, width?: number, height?: number) {
  const folder = scratch();
  const start = createApp(
    { outFolder: folder, saveFolder: folder, threads: 1 },
    entries,
    showFirst,
    openRecentFiles(join(folder, 'recent.json')),
  );
  const { element, close } = start({ quit() {}, printAfterExit() {}, whenIdle: (task) => task() });
  onTestFinished(async () => void (await close(false)));
  return show(element, width, height);
}
