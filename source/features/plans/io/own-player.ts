import { setImmediate } from 'node:timers/promises';
import { type AnyGame, type Host, replyOf, unsavedFile } from '@/core/state/host';
import type { Player, Reply } from '../model/run-test';
import { discard } from '@/system/files/discard';
import { adventureGame } from '@/features/adventure/io/game';
import { coffeeGame } from '@/features/coffee/io/game';
import type { ReadyTest } from './load-plan';
import { makeScratchFolder } from '@/system/programs/scratch-folder';

/** Plays our own game as plain mode does. Whatever the plan saves goes to a folder of its own. */
export function ownPlayer({ game, setup: { seed } }: ReadyTest): Player {
  const folder = makeScratchFolder();
  let hasQuit = false;
  const host: Host = {
    outFolder: folder,
    saveFolder: folder,
    threads: 1,
    autosaves: false,
    quit: () => void (hasQuit = true),
    noteForExit() {},
  };
  const definition: AnyGame = 'world' in game ? adventureGame : coffeeGame;
  // Told of its files, the adventure would let `script` write beside them.
  const file =
    'world' in game
      ? unsavedFile({ ...game.world, files: undefined })
      : { ...unsavedFile(game.house), path: game.path };
  const store = definition.open(file, host, { seed });
  const conversation = definition.conversation!;
  const isOver = (): boolean => hasQuit || Boolean(conversation.isOver?.(store.snapshot().state));

  async function replyTo(action: unknown): Promise<Reply> {
    // A long plan must not hold up the screen of an author who is watching.
    await setImmediate();
    const before = store.snapshot().state;
    if (action) store.dispatch(action as never);
    return { text: replyOf(conversation, store.snapshot(), before, isOver()).join('\n') };
  }

  return {
    begin: () => replyTo('world' in game && { type: 'newGame' }),
    type: (command) =>
      isOver()
        ? Promise.resolve({ text: '', fault: 'The game had already ended.' })
        : replyTo(conversation.actionFor(command)),
    async stop() {
      await store.close?.(false);
      discard(folder);
    },
  };
}
