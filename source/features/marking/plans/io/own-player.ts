import { setImmediate } from 'node:timers/promises';
import { unsavedFile } from '@/core/reading/problem';
import { adventureGame } from '@/features/adventure/io/game';
import { coffeeGame } from '@/features/coffee/io/game';
import { discard, makeScratchFolder } from '@/system/files/write-file';
import { type Conversation, startConversation } from '@/text-game/model/conversation';
import type { Player, Reply } from '../model/run-test';
import type { ReadyTest } from './load-plan';
import { recordPlan } from './record';

/** A new game of ours, and what it said first. */
function begin({ game, setup: { seed } }: ReadyTest, folder: string): Conversation {
  const host = { outFolder: folder, saveFolder: folder, threads: 1, autosaves: false, recordPlan };
  if ('house' in game)
    return startConversation(coffeeGame, { ...unsavedFile(game.house!), path: game.path }, host);
  // Told of its files, the adventure would let `script` write beside them.
  const world = unsavedFile({ ...game.world, files: undefined });
  const adventure = startConversation(adventureGame, world, host, { seed });
  return { ...adventure, opening: adventure.dispatch({ type: 'newGame' }) };
}

const refuseHouse = (): Promise<Reply> =>
  Promise.resolve({ text: '', fault: 'The game refuses this house.' });
const refusing: Player = { begin: refuseHouse, type: refuseHouse, stop: () => Promise.resolve() };

/** Plays our own game as plain mode does. Whatever the plan saves goes to a folder of its own. */
export function ownPlayer(test: ReadyTest): Player {
  if ('house' in test.game && !test.game.house) return refusing;
  const folder = makeScratchFolder();
  const { opening, send, isOver, close } = begin(test, folder);
  // Each reply yields, so that a long plan does not hold up the screen of an author.
  const reply = (lines: readonly string[]): Promise<Reply> =>
    setImmediate({ text: lines.join('\n') });
  return {
    begin: () => reply(opening),
    type: (command) =>
      isOver()
        ? Promise.resolve({ text: '', fault: 'The game had already ended.' })
        : reply(send(command)),
    async stop() {
      await close();
      discard(folder);
    },
  };
}
