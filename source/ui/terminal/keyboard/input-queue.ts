import type { Host } from '@/core/state/host';
import type { InputEvent } from '../../input/router';
import type { Mounted } from '../mount';

/** A long paste is played for this long at a time, with a frame and a look at the keys between. */
const sliceMilliseconds = 80;

export type InputQueue = {
  readonly add: (events: readonly InputEvent[]) => void;
  /** Plays what was typed just before Ctrl+C, and drops the rest of a long paste. */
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

  /** Characters in a row go to a text field as one piece. */
  function take(): InputEvent {
    const event = waiting[next++]!;
    let text = textOf(event);
    if (text === undefined || !app.isTyping()) return event;
    while (textOf(waiting[next]) !== undefined) text += textOf(waiting[next++]);
    return { type: 'key', name: 'text', text };
  }

  function playFor(milliseconds: number): void {
    clearImmediate(later);
    const deadline = performance.now() + milliseconds;
    while (next < waiting.length && performance.now() < deadline) app.send(take());
  }

  function clear(): void {
    [waiting, next] = [[], 0];
    for (const task of idleTasks) task();
    idleTasks.clear();
  }

  function play(): void {
    playFor(sliceMilliseconds);
    if (next < waiting.length) later = setImmediate(play);
    else clear();
  }

  return {
    add(events) {
      waiting = waiting.concat(events);
      play();
    },
    whenIdle: (task) => (next < waiting.length ? void idleTasks.add(task) : task()),
    finish() {
      playFor(3 * sliceMilliseconds);
      clear();
    },
  };
}
