import { setImmediate as nextTurn } from 'node:timers/promises';
import chalk from 'chalk';
import type { ReactElement } from 'react';
import type { Host } from '@/core/state/host';
import { toAscii } from '@/core/text/ascii';
import type { Size } from '@/core/text/span';
import { coloursOf } from '@/system/process/display';
import { crashReport, signalStatuses, Status, stopSignals } from '@/system/process/exit';
import { chalkLevels, createTheme } from '@/system/process/theme';
import type { InputEvent } from '../input/router';
import { createFrameWriter } from './frame-writer';
import {
  askBackground,
  askIdentity,
  backgroundIn,
  forgetLostTerminal,
  giveTerminalBack,
  holdsTerminal,
  isIdentity,
  takeTerminal,
} from './hold-terminal';
import { createInputQueue } from './keyboard/input-queue';
import { readInput } from './keyboard/read-input';
import { mount } from './mount';

/** Builds the app. Its `close` returns the lines to print once the terminal is given back. */
export type StartApp = (host: Pick<Host, 'quit' | 'whenIdle' | 'lendTerminal'>) => {
  readonly element: ReactElement;
  readonly close: (isInterrupted: boolean) => Promise<string[]>;
};

const terminalSize = (): Size => ({
  width: process.stdout.columns || 80,
  height: process.stdout.rows || 24,
});

/** Owns the real terminal until the program ends, by whatever way, and then gives it back. */
export function runApp(
  start: StartApp,
  { isAscii, usesMouse }: { readonly isAscii: boolean; readonly usesMouse: boolean },
): Promise<never> {
  const { stdin, stdout, stderr } = process;

  const colours = coloursOf(stdout);
  // Ink paints with this instance.
  chalk.level = chalkLevels[colours];
  const queue = createInputQueue({ send, isTyping: () => app.isTyping() });
  const { element, close } = start({
    quit: () => void end(Status.ok),
    whenIdle: queue.whenIdle,
    lendTerminal,
  });
  const writer = createFrameWriter((bytes) => stdout.write(bytes));
  let isEnding = false;

  async function end(status: Status, error?: unknown): Promise<void> {
    if (isEnding) return;
    isEnding = true;
    queue.finish();
    giveTerminalBack();
    app.unmount();
    for (const note of await close(status !== Status.ok)) stdout.write(`${note}\n`);
    if (error) stderr.write(crashReport(error));
    forgetLostTerminal();
    process.exit(status);
  }

  function redraw(): void {
    writer.forget();
    app.update({ size: terminalSize() });
  }

  function resume(): void {
    if (isEnding) return;
    takeTerminal(usesMouse);
    redraw();
    // A stopped program hears of no resize, and Node measures the terminal only on this signal.
    process.kill(process.pid, 'SIGWINCH');
  }

  function suspend(): void {
    giveTerminalBack();
    process.off('SIGTSTP', suspend);
    // To the whole group, as the terminal would send it, so that a wrapper such as npm stops too.
    process.kill(0, 'SIGTSTP');
    process.on('SIGTSTP', suspend);
    resume();
  }

  async function lendTerminal(task: () => void): Promise<void> {
    // The key that asked for this is still being handled.
    await nextTurn();
    if (isEnding) return;
    giveTerminalBack();
    // Ctrl+Z in the task must stop this program too, or the shell never gets the terminal.
    process.off('SIGTSTP', suspend);
    try {
      task();
    } finally {
      if (canSuspend) process.on('SIGTSTP', suspend);
      takeTerminal(usesMouse);
      redraw();
      if (canSuspend) process.kill(process.pid, 'SIGWINCH');
    }
  }

  function hear(answer: string): void {
    if (isIdentity(answer)) stdout.write(askBackground);
    const background = backgroundIn(answer);
    if (background) app.update({ theme: createTheme(colours, isAscii, background) });
  }

  function send(event: InputEvent): void {
    if (isEnding) return;
    const name = event.type === 'key' && event.name;
    if (name === 'ctrl+l') redraw();
    else if (name !== 'ctrl+z') app.send(event);
    else if (canSuspend) suspend();
  }

  const canSuspend = process.platform !== 'win32';
  if (canSuspend) process.on('SIGTSTP', suspend).on('SIGCONT', resume);
  process.on('exit', giveTerminalBack);
  process.on('uncaughtException', (error) => void end(Status.crashed, error));
  for (const signal of stopSignals) process.on(signal, () => void end(signalStatuses[signal]));
  stdout.removeAllListeners('error');
  for (const stream of [stdin, stdout]) stream.on('error', () => void end(Status.hungUp));
  stdin.on('end', () => void end(Status.hungUp));

  takeTerminal(usesMouse);
  if (chalkLevels[colours] > 1) stdout.write(askIdentity);
  const app = mount(
    element,
    { size: terminalSize(), theme: createTheme(colours, isAscii) },
    (frame, caret) => holdsTerminal() && writer.draw(isAscii ? toAscii(frame) : frame, caret),
  );

  app.ended.catch((error) => void end(Status.crashed, error));
  stdout.on('resize', redraw);
  readInput(stdin, (events) => {
    for (const event of events) if (event.type === 'answer') hear(event.body);
    const input = events.filter((event) => event.type !== 'answer');
    const interruption = input.findIndex(
      (event) => event.type === 'key' && event.name === 'ctrl+c',
    );
    queue.add(interruption < 0 ? input : input.slice(0, interruption));
    if (interruption < 0) return;
    queue.finish();
    void end(Status.interrupted);
  });
  return new Promise<never>(() => {});
}
