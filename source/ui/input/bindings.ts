import { capitalise } from '@/core/text/text';

/** A key carries its own description, so dispatch, the hint line and help cannot drift apart. */
export type Binding = {
  readonly keys: readonly string[];
  readonly help: string;
  /** A word or two for the last line of the screen. Without it, the key is listed only in help. */
  readonly hint?: string;
  /** How the hint line and help show the keys, where a list of them would not do. */
  readonly label?: string;
  /** It wins over another binding of its key, and its hint is the last to give way. */
  readonly isUrgent?: boolean;
  readonly run: (name: string) => void;
};

/** A key that does not work now is left out of a table as `false` or `undefined`. */
export type Bindings = readonly (Binding | false | undefined)[];

export type HelpSection = {
  readonly title: string;
  readonly entries: readonly (readonly [term: string, help: string])[];
  /** It stands before the keys. */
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

/** The usual binding, in one line. `names` are one key, or several with spaces between. */
export function key(
  names: string,
  hint: string | undefined,
  help: string,
  run: Binding['run'],
): Binding {
  return { keys: names.split(' '), hint, help, run };
}

export const goBack = (run: () => void, hint = 'back', help = 'Go back'): Binding =>
  key('escape q', hint, help, () => run());
