import type { InputEvent } from '../../input/events';
import type { Mounted } from '../mount';

/** A long paste is played for this long at a time, with a frame and a look at the keys between. */
const sliceMilliseconds = 80;

export type InputQueue = {
  readonly add: (events: readonly InputEvent[]) => void;
  /** Plays what was typed just before Ctrl+C, and drops the rest of a long paste. */
  readonly finish: () => void;
};

const textOf = (event: InputEvent | undefined): string | undefined =>
  event?.type === 'key' ? event.text : undefined;

/** `beginBurst` is called when input starts to pile up, and its result once all of it is played. */
export function createInputQueue(
  app: Pick<Mounted, 'send' | 'setBurst' | 'isTyping'>,
  beginBurst: () => () => void,
): InputQueue {
  let waiting: InputEvent[] = [];
  let next = 0;
  let endBurst: (() => void) | undefined;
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
    if (waiting.length - next > 1) endBurst ??= beginBurst();
    while (next < waiting.length && performance.now() < deadline) {
      const event = take();
      // A click must meet a screen that is up to date.
      app.setBurst(next < waiting.length && (event.type === 'key' || event.type === 'paste'));
      app.send(event);
    }
    app.setBurst(false);
  }

  function clear(): void {
    [waiting, next] = [[], 0];
    const end = endBurst;
    endBurst = undefined;
    end?.();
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
    finish() {
      playFor(3 * sliceMilliseconds);
      clear();
    },
  };
}
