/** Returns undefined if `action` throws, for callers that do not need to know why. */
export function orUndefined<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
