import { constants } from 'node:os';
import chalk from 'chalk';
import { coloursOf } from '../../host/display';
import { causeOf } from '../../host/failure';
import { App } from '../app';
import type { Size } from '../contexts';
import { openScreen, type Start } from '../open';
import { createShell, type Settings } from '../shell';
import { createTheme } from '../theme';
import { toAscii } from './ascii';
import { createFrameWriter } from './frame-writer';
import { giveTerminalBack, holdsTerminal, takeTerminal } from './hold-terminal';
import { mount } from './mount';
import { readKeys } from './read-keys';

const crashed = 70;

const statusFor = (signal: NodeJS.Signals): number => 128 + constants.signals[signal];

const terminalSize = (): Size => ({
  width: process.stdout.columns || 80,
  height: process.stdout.rows || 24,
});

/** Owns the real terminal until the program ends, by whatever way, and then gives it back. */
export function runApp(
  settings: Settings,
  isAscii: boolean,
  start: Start | undefined,
): Promise<never> {
  const { stdin, stdout, stderr } = process;
  const theme = createTheme(coloursOf(stdout), isAscii);
  // Ink paints with this instance. Even without colour, the cursor needs inverse video.
  chalk.level = theme.colours === 'rich' ? 2 : 1;
  const shell = createShell(settings, () => void end(0));
  const writer = createFrameWriter((bytes) => stdout.write(bytes));
  let isEnding = false;

  async function end(status: number, error?: unknown): Promise<void> {
    if (isEnding) return;
    isEnding = true;
    giveTerminalBack();
    for (const keep of shell.keepers) {
      try {
        await keep(status !== 0);
      } catch (failure) {
        shell.farewell.add(causeOf(failure));
      }
    }
    app.unmount();
    for (const line of shell.farewell) stdout.write(`${line}\n`);
    if (error)
      stderr.write(`mice-tui crashed: ${error instanceof Error ? error.stack : causeOf(error)}\n`);
    process.exit(status);
  }

  function redraw(): void {
    writer.forget();
    app.resize(terminalSize());
  }

  function suspend(): void {
    giveTerminalBack();
    // To the whole group, as the terminal would send it, so that a wrapper such as npm stops too.
    process.kill(0, 'SIGTSTP');
    takeTerminal();
    redraw();
  }

  process.on('exit', giveTerminalBack);
  process.on('uncaughtException', (error) => void end(crashed, error));
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(signal, () => void end(statusFor(signal)));
  }
  stdout.removeAllListeners('error');
  for (const stream of [stdin, stdout]) stream.on('error', () => void end(statusFor('SIGHUP')));
  stdin.on('end', () => void end(statusFor('SIGHUP')));

  takeTerminal();
  const app = mount(
    <App shell={shell} first={start && openScreen(shell, start)} />,
    theme,
    terminalSize(),
    (frame) => {
      if (holdsTerminal()) writer.draw(isAscii ? toAscii(frame) : frame);
    },
  );
  app.ended.catch((error) => void end(crashed, error));
  stdout.on('resize', redraw);
  readKeys(stdin, (keys) => {
    const interruption = keys.findIndex(({ name }) => name === 'ctrl+c');
    if (!isEnding) app.press(interruption < 0 ? keys : keys.slice(0, interruption));
    if (interruption >= 0) void end(statusFor('SIGINT'));
    else if (keys.some(({ name }) => name === 'ctrl+z') && process.platform !== 'win32') suspend();
  });
  return new Promise<never>(() => {});
}
