import { stripVTControlCharacters } from 'node:util';
import { render } from 'ink-testing-library';
import type { ReactElement } from 'react';
import { onTestFinished } from 'vitest';
import type { AnyGame, GameFile } from '@/core/state/host';
import { createOpenGames } from '@/ui/navigation/open-stores';
import { App } from '@/ui/navigation/app';
import { loadGames } from '@/app/features';
import type { InputEvent } from '@/ui/input/events';
import { InputRouter } from '@/ui/input/router';
import { TerminalContext } from '@/ui/terminal/use-terminal';
import { createTheme } from '@/system/process/theme';
import { scratch } from './files';

export const registered = await loadGames();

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

type Start = {
  game?: AnyGame;
  file?: GameFile<unknown>;
  options?: object;
  games?: typeof registered;
};

/** The whole app, at its launcher or in a game. */
export function showApp(
  { game, file, options, games = registered }: Start = {},
  width?: number,
  height?: number,
) {
  const folder = scratch();
  const openGames = createOpenGames(
    { outFolder: folder, saveFolder: folder, threads: 1 },
    () => {},
  );
  onTestFinished(async () => void (await openGames.closeAll(false)));
  const first = game && { game, store: openGames.open(game, file!, options) };
  return show(
    <App games={games} openGames={openGames} first={first} onQuit={() => {}} />,
    width,
    height,
  );
}
