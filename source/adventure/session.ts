import { tellProblems } from '../core/reading/problem';
import { type Message, say } from '../core/state/message';
import { refuse } from '../core/state/reducer';
import { type Travel, undoable, type UndoableAction } from '../core/state/undoable';
import { describePuzzle } from './describe';
import { beginSaved, beginWorld, resume } from './enter-play';
import type { Game } from './game';
import { readMenuLine } from './menus';
import { lineOf, type Move, reduceGame } from './play';
import { offeredSaveName, saveNameFault } from './save-name';
import type { Mode, Session, SessionAction, SessionStep } from './session-types';

export function startSession(setup: Pick<Session, 'world' | 'seed' | 'entropy'>): SessionStep {
  return { state: { ...setup, gamesStarted: 0, timeline: undefined, mode: { name: 'menu' } } };
}

const toMode = (session: Session, mode: Mode): Session => ({ ...session, mode });

const sayingFirst = (message: Message | undefined, step: SessionStep): SessionStep =>
  message ? { ...step, says: [message, ...(step.says ?? [])] } : step;

function tellTravel(way: Travel, game: Game | undefined): Message[] {
  if (!game) {
    const why = way === 'undo' ? ' Answers to puzzles are final.' : '';
    return [say(`Nothing to ${way}.${why}`, 'note')];
  }
  const text = `${way === 'undo' ? 'Undone' : 'Redone'}. You are in ${game.rooms[game.here]!.name}.`;
  return [say(text, 'note'), ...describePuzzle(game)];
}

const reduceTimeline = undoable(reduceGame, tellTravel);

/** Every change to the game passes through here, and so is autosaved. */
function play(session: Session, action: UndoableAction<Move>): SessionStep {
  if (!session.timeline) return refuse(session, 'No game is in progress.');
  const { state: timeline, says, requests = [] } = reduceTimeline(session.timeline, action);
  if (requests[0]) return reduceSession(session, { type: requests[0] });
  if (timeline === session.timeline) return { state: session, says };
  const game = timeline.present;
  return { state: { ...session, timeline }, says, requests: [{ type: 'autosave', game }] };
}

function makeMove(session: Session, move: Move): SessionStep {
  const game = session.mode.name === 'play' ? session.timeline?.present : undefined;
  if (game) {
    const line = lineOf(game, move);
    if (line.trim() === '') return { state: session };
    return sayingFirst(say(line, 'echo'), play(session, { type: 'do', action: move }));
  }
  if (move.type !== 'line') return { state: session };
  const { action, remark } = readMenuLine(session, move.text);
  return sayingFirst(remark, action ? reduceSession(session, action) : { state: session });
}

function newGame(session: Session): SessionStep {
  const world = session.world.value;
  if (!world) return { state: session, says: tellProblems(session.world) };
  return beginWorld(session, { ...world, visited: world.visited.map(() => false) });
}

export function reduceSession(session: Session, action: SessionAction): SessionStep {
  const game = session.timeline?.present;
  switch (action.type) {
    case 'line':
    case 'goTo':
    case 'inspect':
    case 'pickUp':
      return makeMove(session, action);
    case 'undo':
    case 'redo':
      return play(session, { type: action.type });
    case 'menu':
      return { state: toMode(session, { name: 'menu' }) };
    case 'newGame':
      return newGame(session);
    case 'resume':
      return resume(session);
    case 'listSaves':
      return { state: session, requests: [{ type: 'list' }] };
    case 'quit':
      return { state: session, requests: [{ type: 'quit' }] };
    case 'load':
      return { state: session, requests: [action] };
    case 'askSaveName':
      if (!game) return refuse(session, 'There is no game to save yet.');
      return { state: toMode(session, { name: 'naming', offered: offeredSaveName(game) }) };
    case 'save': {
      if (!game) return refuse(session, 'There is no game to save yet.');
      const saveName = action.replace
        ? action.saveName
        : action.saveName.trim().replace(/\.txt$/i, '');
      const fault = saveNameFault(saveName);
      if (fault) return refuse(session, fault);
      return { state: session, requests: [{ ...action, saveName, game }] };
    }
    case 'changeWorld':
      return { state: { ...session, world: action.world, seed: action.seed } };
    case 'listed':
      return { state: toMode(session, { name: 'continue', saves: action.saves }) };
    case 'loaded':
      return 'game' in action.continued
        ? beginSaved(session, action.continued.game, action.path)
        : beginWorld(session, action.continued.world, tellProblems(action.findings));
    case 'refused':
      return { state: session, says: tellProblems(action.findings) };
    case 'saved':
      return {
        state: toMode(session, { name: 'menu' }),
        says: [say(`Saved ${action.path}`, 'good')],
      };
    case 'nameTaken':
      return { state: toMode(session, { name: 'overwrite', saveName: action.saveName }) };
    case 'failed': {
      const state = session.mode.name === 'play' ? session : toMode(session, { name: 'menu' });
      return { state, says: [say(action.reason, 'bad')] };
    }
  }
}
