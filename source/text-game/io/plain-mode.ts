import { createInterface } from 'node:readline';
import type { LoadedFile } from '@/core/reading/problem';
import type { Settings } from '@/core/state/host';
import { printable } from '@/core/text/text';
import { isTypedInGitBash } from '@/system/process/display';
import { Failure, Status } from '@/system/process/exit';
import { startConversation, type TextGame, type TextGameHost } from '../model/conversation';

/** Plays a game a line at a time, with no escape codes, until it is over or input ends. */
export async function playPlain<Value, State, Action, Flags>(
  game: TextGame<Value, State, Action, Flags>,
  file: LoadedFile<Value>,
  services: Settings & Pick<TextGameHost, 'recordPlan'>,
  options: Flags & { readonly watch?: true },
): Promise<Status> {
  if (options.watch) throw new Failure('--watch needs a full-screen terminal.');
  const { stdin, stdout } = process;
  // A usable file's warnings were already printed to stderr, so the game must not repeat them.
  const withoutWarnings = file.value === undefined ? file : { ...file, problems: [], omitted: 0 };
  const autosaves = stdin.isTTY || isTypedInGitBash();
  const host = { ...services, autosaves };
  const conversation = startConversation(game, withoutWarnings, host, options);

  function print(lines: readonly string[]): void {
    const prompt = stdin.isTTY && !conversation.isOver() ? '> ' : '';
    stdout.write(lines.map((line) => `${line}\n`).join('') + prompt);
  }

  print(conversation.opening);
  const input = createInterface({ input: stdin, crlfDelay: Infinity, terminal: false });
  for await (const line of input) {
    print(conversation.send(printable(line)));
    if (conversation.isOver()) break;
  }
  stdin.destroy();
  await conversation.close();
  return Status.ok;
}
