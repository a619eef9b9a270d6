import { refuse } from '@/core/state/reducer';
import { hasEnded } from '../game';
import { isPlayedIn, worldOf } from '../play/new-game';
import type { Leaving } from './actions';
import { beginWorld, newGame } from './enter-play';
import { type Session, type SessionStep, toHome, toMode } from './state';

const questions = {
  newGame: 'Start a new game',
  restart: 'Start again',
  load: 'Leave it',
  quit: 'Quit',
};

/**
 * The main menu's options ask nothing, as scripts expect, unless autosaving has failed. Commands
 * typed in the game ask when it has moves that no save holds.
 */
function wouldLose(session: Session, { type }: Leaving): boolean {
  const game = session.timeline?.present;
  if (!game || game === session.kept) return false;
  if (session.autosaveFault !== undefined) return true;
  if (session.home === 'menu' || hasEnded(game)) return false;
  // An author starts again all the time, but has no autosave.
  if (session.isAuthor) return type === 'quit';
  return type !== 'quit' || !session.autosaves;
}

function start(session: Session): SessionStep {
  const { files } = session;
  return files ? { state: session, effects: [{ type: 'readWorld', files }] } : newGame(session);
}

/** A game continued from a save starts again in its own world, which may not be the menu's. */
function restart(session: Session): SessionStep {
  const game = session.timeline?.present;
  if (!game || isPlayedIn(game, session.world.value)) return start(session);
  const own = worldOf(game);
  if (own) return beginWorld(session, own);
  const reason = `This save is too old to start again. Open ${game.title}, then choose New Game.`;
  return refuse(session, reason);
}

/** Leaves the game in progress, for another or for good. */
export function leave(before: Session, action: Leaving): SessionStep {
  if (!action.isSure && wouldLose(before, action)) {
    const question = `This game has moves that you have not saved. ${questions[action.type]} anyway?`;
    return {
      state: toMode(before, { name: 'confirm', question, yes: { ...action, isSure: true } }),
    };
  }
  const session = before.mode.name === 'confirm' ? toHome(before) : before;
  switch (action.type) {
    case 'newGame':
      return start(session);
    case 'restart':
      return restart(session);
    case 'load':
      return { state: session, effects: [{ type: 'load', path: action.path }] };
    case 'quit':
      return { state: session, effects: [{ type: 'quit' }] };
  }
}
