import { createInterface } from 'node:readline';
import { type AnyGame, type GameFile, type Host, replyOf } from '@/core/state/host';
import { printable } from '@/core/text/text';
import type { Settings } from '@/ui/navigation/open-stores';
import { isTypedInGitBash } from '@/system/process/git-bash';

/** Plays a game a line at a time, with no escape codes, until it is over or input ends. */
export async function converse(
  game: AnyGame,
  file: GameFile<unknown>,
  settings: Settings,
  options: object,
): Promise<void> {
  const { stdin, stdout } = process;
  const conversation = game.conversation!;
  let hasQuit = false;
  const quit = (): void => void (hasQuit = true);
  // The game has said all that the notes would.
  const host: Host = {
    ...settings,
    autosaves: stdin.isTTY || isTypedInGitBash(),
    quit,
    noteForExit() {},
  };
  // The warnings of a file that can be used have gone to stderr.
  const warned = file.value === undefined ? file : { ...file, problems: [], omitted: 0 };
  const store = game.open(warned, host, options);
  let before: unknown;

  function tell(): boolean {
    const { state } = store.snapshot();
    const goesOn = !hasQuit && !conversation.isOver?.(state);
    const lines = replyOf(conversation, store.snapshot(), before, !goesOn);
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
    store.dispatch(conversation.actionFor(printable(line)) as never);
    if (!tell()) break;
  }
  stdin.destroy();
  await store.close?.(false);
}
