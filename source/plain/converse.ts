import { createInterface } from 'node:readline';
import type { Store } from '../core/state/store';
import { printable } from '../core/text/text';

export type Conversation<State, Action> = {
  readonly store: Store<State, Action>;
  readonly actionFor: (line: string) => Action;
  /** What to ask next, given the state before the latest line. */
  readonly question?: (state: State, before: State | undefined) => readonly string[];
  readonly isOver: (state: State) => boolean;
};

/** Plays a game a line at a time, with no escape codes, until it is over or input ends. */
export async function converse<State, Action>(
  conversation: Conversation<State, Action>,
): Promise<void> {
  const { store, actionFor, question, isOver } = conversation;
  const { stdin, stdout } = process;
  let before: State | undefined;

  function tell(): boolean {
    const { state, said } = store.snapshot();
    const told = said.filter(({ kind }) => kind !== 'echo').map(({ text }) => text);
    const goesOn = !isOver(state);
    const lines = goesOn ? [...told, ...(question?.(state, before) ?? [])] : told;
    stdout.write(lines.map((line) => `${line}\n`).join('') + (goesOn && stdin.isTTY ? '> ' : ''));
    before = state;
    return goesOn;
  }

  tell();
  for await (const line of createInterface({
    input: stdin,
    crlfDelay: Infinity,
    terminal: false,
  })) {
    store.dispatch(actionFor(printable(line)));
    if (!tell()) break;
  }
  stdin.destroy();
}
