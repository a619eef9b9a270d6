import { useEffect, useState } from 'react';
import { useTerminal } from '../terminal/use-terminal';
import { type Bindings, key } from './bindings';
import { type EditedLine, lineEdits, withCaretAtEnd } from './line-edits';
import type { PasteEvent } from './router';

export type LineOptions = {
  /** Each whole line of a paste is sent. Otherwise the lines are joined, and wait for Enter. */
  readonly sendsPastedLines?: boolean;
  /** A half-typed line is kept for as long as this object lives, even if the field is unmounted. */
  readonly keptWith?: object;
  readonly onSubmit: (text: string) => void;
  readonly onChange?: (text: string) => void;
  /** What Enter does, in a word. */
  readonly submitHint?: string;
  /** Stands for an empty line. */
  readonly offered?: string | undefined;
  /** Earlier lines, the latest first. */
  readonly history?: () => readonly string[];
  readonly complete?: ((text: string) => readonly string[]) | undefined;
};

export type LineEditor = {
  readonly line: EditedLine;
  /** Counts the edits made outside the text field, which must be remounted after each. */
  readonly revision: number;
  readonly onTyped: (before: string) => void;
  readonly onPaste: (paste: PasteEvent) => void;
  readonly onEnter: () => void;
  readonly bindings: Bindings;
};

/** The lines that Tab or the arrows are going through, until any other key is pressed. */
type Browsing = {
  readonly by: 'tab' | 'history';
  readonly lines: readonly string[];
  readonly at: number;
};

type State = { readonly line: EditedLine; readonly revision: number; readonly browsing?: Browsing };

const keptLines = new WeakMap<object, EditedLine>();

export function useLineEditor({
  sendsPastedLines,
  keptWith,
  onSubmit,
  onChange,
  submitHint,
  offered = '',
  history,
  complete,
}: LineOptions): LineEditor {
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
      browse({ ...browsing, at: (browsing.at + 1) % browsing.lines.length });
    else
      browse({
        by: 'tab',
        lines: text === '' && offered !== '' ? [offered] : (complete?.(text) ?? []),
        at: 0,
      });
  }

  function submit(whole: string): void {
    setState({ line: withCaretAtEnd(''), revision: revision + 1 });
    // The line may close the field, which then never renders again.
    if (keptWith) keptLines.delete(keptWith);
    onSubmit(whole.trim() === '' ? offered : whole);
  }

  function onPaste(paste: PasteEvent): void {
    const before = line.before + paste.text;
    if (paste.endsLine && sendsPastedLines) submit(before + line.after);
    else replace({ ...line, before: paste.endsLine ? `${before} ` : before });
  }

  return {
    line,
    revision,
    onPaste,
    onTyped: (before) => change({ line: { ...line, before }, revision }),
    onEnter: () => submit(text),
    bindings: [
      { keys: ['enter'], hint: submitHint, help: 'Send the line', run: () => input.type('\r') },
      complete
        ? key('tab', 'complete', 'Complete the line; again for the next match', completeNext)
        : offered !== '' && key('tab', 'edit it', 'Edit what is offered', completeNext),
      history && {
        keys: ['up', 'down'],
        label: '↑↓',
        hint: 'history',
        help: 'Bring back earlier lines',
        run: recall,
      },
      ...lineEdits.map(([keys, help, apply]) =>
        key(keys, undefined, help, () => replace(apply(line))),
      ),
    ],
  };
}
