type Link<T> = { readonly item: T; readonly below: Link<T> | undefined };

/**
 * An immutable stack of limited depth that drops its oldest items. It consists of two linked lists.
 * When the newer list is full it replaces the older one, so a push takes constant time and never
 * copies anything.
 */
export type Stack<T> = {
  readonly newer: Link<T> | undefined;
  readonly newerSize: number;
  readonly older: Link<T> | undefined;
};

/** A stack keeps at least this many of its latest items, and at most twice as many. */
export const stackDepth = 1000;

export const emptyStack: Stack<never> = { newer: undefined, newerSize: 0, older: undefined };

export function push<T>(stack: Stack<T>, item: T): Stack<T> {
  return stack.newerSize < stackDepth
    ? { newer: { item, below: stack.newer }, newerSize: stack.newerSize + 1, older: stack.older }
    : { newer: { item, below: undefined }, newerSize: 1, older: stack.newer };
}

export function pop<T>({ newer, newerSize, older }: Stack<T>): [T, Stack<T>] | undefined {
  if (newer) return [newer.item, { newer: newer.below, newerSize: newerSize - 1, older }];
  return older && [older.item, { newer, newerSize, older: older.below }];
}

export function* newestFirst<T>(stack: Stack<T>): Generator<T, void> {
  for (const top of [stack.newer, stack.older]) {
    for (let link = top; link; link = link.below) yield link.item;
  }
}
