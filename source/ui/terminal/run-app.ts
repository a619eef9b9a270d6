import { setImmediate as nextTurn } from 'node:timers/promises';
import chalk from 'chalk';
import type { ReactElement } from 'react';
import type { Host, Settings } from '@/core/state/host';
import { toAscii } from '@/core/text/ascii';
import type { Size } from '@/core/text/span';
import { colourSupportOf } from '@/system/process/display';
import { crashReport, signalStatuses, Status, stopSignals } from '@/system/process/exit';
import { chalkLevels, createTheme } from '@/system/process/theme';
import type { InputEvent } from '../input/router';
import { createFrameWriter } from './frame-writer';
import {
  backgroundQuery,
  identityQuery,
  parseBackground,
  closeLostTerminal,
  leaveFullScreen,
  isFullScreen,
  isIdentity,
  enterFullScreen,
} from './full-screen';
import { createInputQueue } from './keyboard/input-queue';
import { readInput } from './keyboard/read-input';
import { mount } from './mount';

/** Creates the app, from the services that only the terminal can provide. */
export type StartApp = (host: Omit<Host, keyof Settings>) => {
  readonly element: ReactElement;
  readonly close: (isInterrupted: boolean) => Promise<unknown>;
};

const terminalSize = (): Size => ({
  width: process.stdout.columns || 80,
  height: process.stdout.rows || 24,
});

/**
 * Runs the app full screen until the program ends. The terminal is restored however it ends: by a
 * quit, a signal or a crash.
 */
export function runApp(
  start: StartApp,
  { isAscii, usesMouse }: { readonly isAscii: boolean; readonly usesMouse: boolean },
): Promise<never> {
  const { stdin, stdout, stderr } = process;

  const colours = colourSupportOf(stdout);
  // Ink uses this same Chalk instance for its colours.
  chalk.level = chalkLevels[colours];
  const queue = createInputQueue({ send, isTyping: () => app.isTyping() });
  const notes = new Set<string>();
  const { element, close } = start({
    printAfterExit: (text) => void notes.add(text),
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
    leaveFullScreen();
    app.unmount();
    await close(status !== Status.ok);
    for (const note of notes) stdout.write(`${note}\n`);
    if (error) stderr.write(crashReport(error));
    closeLostTerminal();
    process.exit(status);
  }

  function redraw(): void {
    writer.forget();
    app.update({ size: terminalSize() });
  }

  function resume(): void {
    if (isEnding) return;
    enterFullScreen(usesMouse);
    redraw();
    // The terminal may have been resized while we were suspended, and Node measures it again only
    // on this signal.
    if (canSuspend) process.kill(process.pid, 'SIGWINCH');
  }

  /** Runs a task on the ordinary screen. Meanwhile, Ctrl+Z stops this program as it does any other. */
  function outsideFullScreen(task: () => void): void {
    leaveFullScreen();
    process.off('SIGTSTP', suspend);
    try {
      task();
    } finally {
      if (canSuspend) process.on('SIGTSTP', suspend);
      resume();
    }
  }

  /** Signals the whole process group, as a terminal would, so that a wrapper such as npm stops too. */
  const suspend = (): void => outsideFullScreen(() => process.kill(0, 'SIGTSTP'));

  async function lendTerminal(task: () => void): Promise<void> {
    // Wait until the key that started the task has been fully handled.
    await nextTurn();
    if (!isEnding) outsideFullScreen(task);
  }

  function handleTerminalReply(answer: string): void {
    if (isIdentity(answer)) stdout.write(backgroundQuery);
    const background = parseBackground(answer);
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
  process.on('exit', leaveFullScreen);
  process.on('uncaughtException', (error) => void end(Status.crashed, error));
  for (const signal of stopSignals) process.on(signal, () => void end(signalStatuses[signal]));
  // This replaces the handler of `guardOutput`. Here a failed write means that the terminal is gone.
  stdout.removeAllListeners('error');
  for (const stream of [stdin, stdout]) stream.on('error', () => void end(Status.hungUp));
  stdin.on('end', () => void end(Status.hungUp));

  enterFullScreen(usesMouse);
  if (chalkLevels[colours] > 1) stdout.write(identityQuery);
  const app = mount(
    element,
    { size: terminalSize(), theme: createTheme(colours, isAscii) },
    (frame, caret) => isFullScreen() && writer.draw(isAscii ? toAscii(frame) : frame, caret),
  );

  app.ended.catch((error) => void end(Status.crashed, error));
  stdout.on('resize', redraw);
  readInput(stdin, (events) => {
    for (const event of events) if (event.type === 'answer') handleTerminalReply(event.body);
    const input = events.filter((event) => event.type !== 'answer');
    // Ctrl+C does not wait in the queue, so that it can stop a long paste.
    const interruption = input.findIndex(
      (event) => event.type === 'key' && event.name === 'ctrl+c',
    );
    queue.add(interruption < 0 ? input : input.slice(0, interruption));
    if (interruption < 0) return;
    // The keys typed before Ctrl+C are handled now, because `send` ignores them once `end` starts.
    queue.finish();
    void end(Status.interrupted);
  });
  return new Promise<never>(() => {});
}
