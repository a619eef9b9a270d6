import { useEffect, useState } from 'react';
import { useTerminal } from '../terminal/use-terminal';
import { type Bindings, key } from './bindings';
import { type EditedLine, lineEdits, withCaretAtEnd } from './line-edits';
import type { PasteEvent } from './router';

export type LineOptions = {
  /**
   * Submits each complete line of a paste. Without this, pasted lines are joined and wait for
   * Enter.
   */
  readonly sendsPastedLines?: boolean;
  /**
   * Keeps a half-typed line for as long as this object exists, even while the field is unmounted.
   */
  readonly keptWith?: object;
  readonly onSubmit: (text: string) => void;
  readonly onChange?: (text: string) => void;
  /** One word for the hint line that says what Enter does. */
  readonly submitHint?: string;
  /** The default, which is submitted if the line is empty. */
  readonly defaultValue?: string | undefined;
  /** Earlier lines, the latest first. */
  readonly history?: () => readonly string[];
  readonly complete?: ((text: string) => readonly string[]) | undefined;
};

export type LineEditor = {
  readonly line: EditedLine;
  /**
   * Counts the edits that were made outside ink-text-input. It keeps its own caret position, so it
   * must be remounted after each of them.
   */
  readonly revision: number;
  readonly onTyped: (before: string) => void;
  readonly onPaste: (paste: PasteEvent) => void;
  readonly onEnter: () => void;
  readonly bindings: Bindings;
};

/** The completions or history entries that the user is cycling through. Any other key ends this. */
type Browsing = {
  readonly by: 'tab' | 'history';
  readonly lines: readonly string[];
  readonly at: number;
};

type State = { readonly line: EditedLine; readonly revision: number; readonly browsing?: Browsing };

const keptLines = new WeakMap<object, EditedLine>();

/** The state and keys of a `<CommandLine>`: editing, history, completion and pasting. */
export function useLineEditor(options: LineOptions): LineEditor {
  const { keptWith, onSubmit, onChange, defaultValue = '', history, complete } = options;
  const [{ line, revision, browsing }, setState] = useState<State>({
    line: (keptWith && keptLines.get(keptWith)) ?? withCaretAtEnd(''),
    revision: 0,
  });
  useEffect(() => void (keptWith && keptLines.set(keptWith, line)), [keptWith, line]);
  const { input } = useTerminal();
  const text = line.before + line.after;
  function change(next: State): void {
    setState(next);
    const changed = next.line.before + next.line.after;
    if (changed !== text) onChange?.(changed);
  }
  const replace = (next: EditedLine): void => change({ line: next, revision: revision + 1 });
  const browse = (next: Browsing): void => {
    const shown = next.lines[next.at];
    if (shown === undefined) return;
    change({
      line: withCaretAtEnd(shown),
      revision: revision + 1,
      browsing: next.lines.length > 1 ? next : undefined,
    });
  };

  function recall(name: string): void {
    const from: Browsing =
      browsing?.by === 'history'
        ? browsing
        : { by: 'history', lines: [text, ...history!()], at: 0 };
    browse({ ...from, at: from.at + (name === 'up' ? 1 : -1) });
  }

  function completeNext(): void {
    if (browsing?.by === 'tab')
      return browse({ ...browsing, at: (browsing.at + 1) % browsing.lines.length });
    const lines = text === '' && defaultValue !== '' ? [defaultValue] : (complete?.(text) ?? []);
    browse({ by: 'tab', lines, at: 0 });
  }

  function submit(whole: string): void {
    setState({ line: withCaretAtEnd(''), revision: revision + 1 });
    // Submitting may unmount the field before its effect runs again, so clear the kept line here.
    if (keptWith) keptLines.delete(keptWith);
    onSubmit(whole.trim() === '' ? defaultValue : whole);
  }

  function onPaste(paste: PasteEvent): void {
    const before = line.before + paste.text;
    if (paste.endsLine && options.sendsPastedLines) submit(before + line.after);
    else replace({ ...line, before: paste.endsLine ? `${before} ` : before });
  }

  return {
    line,
    revision,
    onPaste,
    onTyped: (before) => change({ line: { ...line, before }, revision }),
    onEnter: () => submit(text),
    bindings: [
      key('enter', options.submitHint, 'Send the line', () => input.type('\r')),
      complete
        ? key('tab', 'complete', 'Complete the line; again for the next match', completeNext)
        : defaultValue !== '' && key('tab', 'edit it', 'Edit what is offered', completeNext),
      history && key('up down', 'history', 'Bring back earlier lines', recall),
      ...lineEdits.map(([keys, help, apply]) =>
        key(keys, undefined, help, () => replace(apply(line))),
      ),
    ],
  };
}
