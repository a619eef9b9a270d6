import chalk from 'chalk';
import { coloursOf } from '../../host/process/display';
import { causeOf, crashReport } from '../../host/process/failure';
import { signalStatuses, Status, stopSignals } from '../../host/process/status';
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
  const shell = createShell(settings, () => void end(Status.ok));
  const first = start && openScreen(shell, start);
  const writer = createFrameWriter((bytes) => stdout.write(bytes));
  let isEnding = false;

  async function end(status: Status, error?: unknown): Promise<void> {
    if (isEnding) return;
    isEnding = true;
    giveTerminalBack();
    for (const { close } of shell.opened.values()) {
      try {
        await close?.(status !== Status.ok);
      } catch (failure) {
        shell.farewell.add(causeOf(failure));
      }
    }
    app.unmount();
    for (const line of shell.farewell) stdout.write(`${line}\n`);
    if (error) stderr.write(crashReport(error));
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
  process.on('uncaughtException', (error) => void end(Status.crashed, error));
  for (const signal of stopSignals) {
    process.on(signal, () => void end(signalStatuses[signal]));
  }
  stdout.removeAllListeners('error');
  for (const stream of [stdin, stdout]) stream.on('error', () => void end(Status.hungUp));
  stdin.on('end', () => void end(Status.hungUp));

  takeTerminal();
  const app = mount(<App shell={shell} first={first} />, theme, terminalSize(), (frame) => {
    if (holdsTerminal()) writer.draw(isAscii ? toAscii(frame) : frame);
  });
  app.ended.catch((error) => void end(Status.crashed, error));
  stdout.on('resize', redraw);
  readKeys(stdin, (keys) => {
    const interruption = keys.findIndex(({ name }) => name === 'ctrl+c');
    if (!isEnding) app.press(interruption < 0 ? keys : keys.slice(0, interruption));
    if (interruption >= 0) void end(Status.interrupted);
    else if (keys.some(({ name }) => name === 'ctrl+z') && process.platform !== 'win32') suspend();
  });
  return new Promise<never>(() => {});
}
