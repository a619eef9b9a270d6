/** Blocks the thread, for synchronous code that must wait. Node has no direct call for that. */
export function sleepSync(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}
