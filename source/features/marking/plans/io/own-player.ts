import { setImmediate } from 'node:timers/promises';
import { unsavedFile } from '@/core/reading/problem';
import { adventureGame } from '@/features/adventure/io/game';
import { coffeeGame } from '@/features/coffee/io/game';
import { type Conversation, startConversation } from '@/text-game/model/conversation';
import { makeTemporaryFolder } from '../../runner/clean-up';
import type { Player, Reply } from '../model/run-test';
import type { ReadyTest } from './load-plan';
import { recordPlan } from './record';

function startGame({ game, setup: { seed } }: ReadyTest, folder: string): Conversation {
  const host = { outFolder: folder, saveFolder: folder, threads: 1, autosaves: false, recordPlan };
  if ('house' in game)
    return startConversation(coffeeGame, { ...unsavedFile(game.house!), path: game.path }, host);
  // If the adventure knew its files, the `script` command would write a plan beside them.
  const world = unsavedFile({ ...game.world, files: undefined });
  const adventure = startConversation(adventureGame, world, host, { seed });
  return { ...adventure, opening: adventure.dispatch({ type: 'newGame' }) };
}

const failWith = (fault: string): Promise<Reply> => Promise.resolve({ text: '', fault });

/** Plays our own game as plain mode does. Anything that the plan saves goes to a temporary folder. */
export function ownPlayer(test: ReadyTest): Player {
  if ('house' in test.game && !test.game.house) {
    const refuse = (): Promise<Reply> => failWith('The game refuses this house.');
    return { begin: refuse, type: refuse, stop: () => Promise.resolve() };
  }
  const folder = makeTemporaryFolder();
  const { opening, send, isOver, close } = startGame(test, folder.path);
  // Each reply yields to the event loop, so that a long plan does not freeze an author's screen.
  const reply = (lines: readonly string[]): Promise<Reply> =>
    setImmediate({ text: lines.join('\n') });
  return {
    begin: () => reply(opening),
    type: (command) => (isOver() ? failWith('The game had already ended.') : reply(send(command))),
    async stop() {
      await close();
      folder.remove();
    },
  };
}
