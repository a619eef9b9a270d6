import { onTestFinished } from 'vitest';
import { Session } from './driver';

/** Starts the program for the length of the test. */
export function start(args: string | string[], options?: ConstructorParameters<typeof Session>[1]) {
  const app = new Session(Array.isArray(args) ? args : args.split(' ').filter(Boolean), options);
  onTestFinished(() => app.close());
  return app;
}

/** Starts it and waits for its first frame. */
export const open = (...what: Parameters<typeof start>) =>
  start(...what).expectScreen(/(\?|F1) help/);
