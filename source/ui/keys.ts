import { capitalise } from '../core/text/text';

/** `name` is the character typed, or such as `up`, `enter`, `space`, `f1`, `ctrl+a`. */
export type Key = { readonly name: string; readonly text?: string };

/** A key carries its own description, so dispatch, the hint line and help cannot drift apart. */
export type Binding = {
  readonly keys: readonly string[];
  readonly help: string;
  /** A word or two for the last line of the screen. Without it, the key is listed only in help. */
  readonly hint?: string;
  /** How the hint line and help show the keys, where a list of them would not do. */
  readonly label?: string;
  readonly run: (name: string) => void;
};

/** A key that does not work now is left out of a table as `false` or `undefined`. */
export type Bindings = readonly (Binding | false | undefined)[];

const labels: Record<string, string> = {
  up: '↑',
  down: '↓',
  left: '←',
  right: '→',
  escape: 'Esc',
  pageup: 'PgUp',
  pagedown: 'PgDn',
};

export function labelOf(name: string): string {
  return name.length === 1 ? name : (labels[name] ?? name.split('+').map(capitalise).join('+'));
}

export const goBack = (run: () => void, hint = 'back', help = 'Go back'): Binding => ({
  keys: ['escape'],
  hint,
  help,
  run,
});
