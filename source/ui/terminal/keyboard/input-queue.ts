import type { Host } from '@/core/state/host';
import type { InputEvent } from '../../input/router';
import type { Mounted } from '../mount';

/**
 * A long paste is handled in slices of this length. Between slices, a frame is drawn and Ctrl+C can
 * be read.
 */
const sliceMilliseconds = 80;

export type InputQueue = {
  readonly add: (events: readonly InputEvent[]) => void;
  /** Handles the input that was typed just before Ctrl+C, and discards the rest of a long paste. */
  readonly finish: () => void;
  readonly whenIdle: Host['whenIdle'];
};

const textOf = (event: InputEvent | undefined): string | undefined =>
  event?.type === 'key' ? event.text : undefined;

export function createInputQueue(app: Pick<Mounted, 'send' | 'isTyping'>): InputQueue {
  let waiting: InputEvent[] = [];
  let next = 0;
  const idleTasks = new Set<() => void>();
  let later: NodeJS.Immediate | undefined;

  /**
   * Takes the next event. Consecutive characters for a text field are merged into one event, to
   * save renders.
   */
  function take(): InputEvent {
    const event = waiting[next++]!;
    let text = textOf(event);
    if (text === undefined || !app.isTyping()) return event;
    while (textOf(waiting[next]) !== undefined) text += textOf(waiting[next++]);
    return { type: 'key', name: 'text', text };
  }

  function handleFor(milliseconds: number): void {
    clearImmediate(later);
    const deadline = performance.now() + milliseconds;
    while (next < waiting.length && performance.now() < deadline) app.send(take());
  }

  function clear(): void {
    [waiting, next] = [[], 0];
    for (const task of idleTasks) task();
    idleTasks.clear();
  }

  function handleSlice(): void {
    handleFor(sliceMilliseconds);
    if (next < waiting.length) later = setImmediate(handleSlice);
    else clear();
  }

  return {
    add(events) {
      waiting = waiting.concat(events);
      handleSlice();
    },
    whenIdle: (task) => (next < waiting.length ? void idleTasks.add(task) : task()),
    finish() {
      handleFor(3 * sliceMilliseconds);
      clear();
    },
  };
}
