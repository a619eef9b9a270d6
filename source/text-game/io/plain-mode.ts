import { createInterface } from 'node:readline';
import wrapAnsi from 'wrap-ansi';
import type { LoadedFile } from '@/core/reading/problem';
import type { Settings } from '@/core/state/host';
import { printable } from '@/core/text/text';
import { isTypedInGitBash } from '@/system/process/display';
import { Status } from '@/system/process/exit';
import { startConversation, type TextGame, type TextGameHost } from '../model/conversation';

/** Plays a game a line at a time, until it is over or input ends. */
export async function playPlain<Value, State, Action, Flags>(
  game: TextGame<Value, State, Action, Flags>,
  file: LoadedFile<Value>,
  services: Settings & Pick<TextGameHost, 'recordPlan'>,
  options: Flags,
): Promise<Status> {
  const { stdin, stdout } = process;
  // A usable file's warnings were already printed to stderr, so the game must not repeat them.
  const withoutWarnings = file.value === undefined ? file : { ...file, problems: [], omitted: 0 };
  const autosaves = stdin.isTTY || isTypedInGitBash();
  const host = { ...services, autosaves };
  const conversation = startConversation(game, withoutWarnings, host, options);

  // In a terminal, readline adds line editing and history. A dumb one cannot move its cursor.
  const terminal = stdin.isTTY && stdout.isTTY && process.env.TERM !== 'dumb';
  const input = createInterface({
    input: stdin,
    output: stdin.isTTY ? stdout : undefined,
    terminal,
    crlfDelay: Infinity,
  });

  function print(lines: readonly string[]): void {
    const { isTTY, columns } = stdout;
    const fitted = isTTY && columns > 0 ? lines.map((line) => wrapAnsi(line, columns)) : lines;
    stdout.write(fitted.map((line) => `${line}\n`).join(''));
    if (stdin.isTTY && !conversation.isOver()) input.prompt();
  }

  // Readline takes Ctrl+C as a key, so pass it on as the signal that it would have been.
  input.on('SIGINT', () => process.kill(process.pid, 'SIGINT'));
  // After Ctrl+Z and `fg`, readline pauses its input, which would let the program end.
  input.on('SIGCONT', () => input.resume());
  print(conversation.opening);
  for await (const line of input) {
    print(conversation.send(printable(line)));
    if (conversation.isOver()) break;
  }
  input.close();
  stdin.destroy();
  await conversation.close();
  return Status.ok;
}
