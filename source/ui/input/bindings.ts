import { capitalise } from '@/core/text/text';

/**
 * A key and its action. It includes its own description, so the hint line and the help always match
 * what the key does.
 */
export type Binding = {
  readonly keys: readonly string[];
  readonly help: string;
  /** A word or two for the last line of the screen. Without it, the key is listed only in help. */
  readonly hint?: string;
  /**
   * Replaces the list of keys on the hint line and in the help, as in `↑↓`. A click on the hint
   * runs the key under the pointer, or else the last of `keys`.
   */
  readonly label?: string;
  /**
   * Gives this binding priority over others for the same key. Its hint is also the last to be
   * dropped when space is short.
   */
  readonly hasPriority?: boolean;
  readonly run: (name: string) => void;
};

/**
 * A table of bindings. `false` and `undefined` are allowed, so that an entry can be written as
 * `condition && binding`.
 */
export type Bindings = readonly (Binding | false | undefined)[];

export type HelpSection = {
  readonly title: string;
  readonly entries: readonly (readonly [term: string, help: string])[];
  /** Shows this section above the list of keys instead of below it. */
  readonly isBeforeKeys?: boolean;
};

const labels: Record<string, string> = {
  up: '↑',
  down: '↓',
  left: '←',
  right: '→',
  escape: 'Esc',
  pageup: 'PgUp',
  pagedown: 'PgDn',
};

export function keyLabel(name: string): string {
  return name.length === 1
    ? name
    : name
        .split('+')
        .map((part) => labels[part] ?? capitalise(part))
        .join('+');
}

export const arrowKeys = 'left up down right';

/**
 * A shorthand for a simple binding. `names` is one key, or several separated by spaces. A group of
 * arrows is labelled as one, as in `↑↓`.
 */
export function key(
  names: string,
  hint: string | undefined,
  help: string,
  run: Binding['run'],
): Binding {
  const keys = names.split(' ');
  const areArrows = keys.every((name) => arrowKeys.split(' ').includes(name));
  return { keys, label: areArrows ? keys.map(keyLabel).join('') : undefined, hint, help, run };
}

export const goBack = (run: () => void, hint = 'back', help = 'Go back'): Binding =>
  key('escape q', hint, help, () => run());
