// The adventure's top-level reducer. It handles menus, saving and loading, and passes moves on to
// turn.ts. It does no I/O: it returns effects, and the store answers each with another action.
import { problemMessages } from '@/core/reading/problem';
import { type Message, refuse, say } from '@/core/state/reducer';
import { fold } from '@/core/text/text';
import { authorHelp, isAuthorLine } from '../author/commands';
import { asTyped, type Move } from '../play/actions';
import { extendRecap } from '../saves/recap';
import { askForHint, showHint } from './hints';
import { isYesOrNo, readMenuLine } from './menus';
import { reload } from './reloads';
import { askSaveName, recordPlan, requestTranscript, save } from './saving';
import { beginSaved, beginWorld, leave, newGame, resume } from './start';
import {
  type Session,
  type SessionAction,
  type SessionSetup,
  type SessionStep,
  backToScreen,
  toMode,
} from './state';
import { takeTurn, type Turn, undoOrRedo } from './turn';

/** Reports an error once, not after every move. It stays in the state for the screen to show. */
function reportAutosave(session: Session, error: string | undefined): SessionStep {
  if (error === session.autosaveError) return { state: session };
  const message =
    error === undefined
      ? say('Autosave works again.', 'good')
      : say(`Autosave failed. ${error} The game goes on, but is not saved.`, 'bad');
  return { state: { ...session, autosaveError: error }, messages: [message] };
}

export function startSession(setup: SessionSetup): SessionStep {
  const menu = { mode: { name: 'menu' }, screen: 'menu' } as const;
  return { state: { ...setup, ...menu, gamesStarted: 0, memory: {}, asides: [], recap: [] } };
}

/**
 * Updates the recap, carries out what the turn asked for (such as "save"), and autosaves. Every
 * move passes through here.
 */
function afterTurn(before: Session, turn: Turn, echo: readonly Message[] = []): SessionStep {
  const messages = echo.concat(turn.messages ?? []);
  const [request] = turn.effects ?? [];
  // A command that the game does not answer, such as "save", stays out of the recap.
  const recap =
    turn.messages?.length || request?.type === 'hint'
      ? extendRecap(before.recap, messages)
      : before.recap;
  const state = { ...turn.state, recap };
  const next = request ? reduceSession(state, request) : { state };
  const game = state.timeline?.present;
  const needsAutosave = game && game !== before.timeline?.present && !game.isDraft;
  return {
    state: next.state,
    messages: messages.concat(next.messages ?? []),
    effects: [
      ...(needsAutosave ? [{ type: 'autosave' as const, game: { ...game, recap } }] : []),
      ...(next.effects ?? []),
    ],
  };
}

/** An author's commands are not moves, so they also work during a puzzle and after an ending. */
function runAuthorCommand(session: Session, line: string): SessionStep | undefined {
  const echo = say(line, 'echo');
  if (fold(line) === '/help') {
    const entries = authorHelp.map(([syntax, help]) => say(`${syntax}: ${help}`));
    const note = say("Type help for a player's commands.", 'note');
    return { state: session, messages: [echo, ...entries, note] };
  }
  return isAuthorLine(line)
    ? { state: session, messages: [echo], effects: [{ type: 'author', line }] }
    : undefined;
}

/** Sends a typed line or a click to the game, or to the menu or question that is showing. */
function handleInput(session: Session, move: Move): SessionStep {
  const game = session.mode.name === 'play' ? session.timeline?.present : undefined;
  if (game) {
    const line = asTyped(game, move);
    if (line.trim() === '') return { state: session };
    const authored = session.isAuthor ? runAuthorCommand(session, line) : undefined;
    return authored ?? afterTurn(session, takeTurn(session, move), [say(line, 'echo')]);
  }
  if (move.type !== 'line') return { state: session };
  if (session.mode.name === 'asking')
    return reduceSession(session, { type: 'answer', text: move.text });
  // Piped input may not expect "Are you sure?", so any other line cancels it and is then played.
  if (session.mode.name === 'confirm' && !isYesOrNo(move.text))
    return handleInput(backToScreen(session), move);
  const { action, remark } = readMenuLine(session, move.text);
  const step = action ? reduceSession(session, action) : { state: session };
  return remark ? { ...step, messages: [remark, ...(step.messages ?? [])] } : step;
}

export function reduceSession(session: Session, action: SessionAction): SessionStep {
  switch (action.type) {
    case 'line':
    case 'goTo':
    case 'inspect':
    case 'pickUp':
      return handleInput(session, action);
    case 'undo':
    case 'redo':
      return afterTurn(session, undoOrRedo(session, action.type));
    case 'newGame':
    case 'restart':
    case 'load':
    case 'quit':
      return leave(session, action);
    case 'menu':
      return toMode(session, { name: 'menu' });
    case 'cancel':
      return { state: backToScreen(session) };
    case 'resume':
      return resume(session);
    case 'listSaves':
      return { state: session, effects: [{ type: 'list' }] };
    case 'askSaveName':
      return askSaveName(session);
    case 'save':
      return save(session, action.saveName, action.replace);
    case 'script':
      return recordPlan(session);
    case 'transcript':
      return requestTranscript(session);
    case 'hint':
      return askForHint(session);
    case 'hintFound':
      return showHint(session, action.game, action.hint);
    case 'changeWorld': {
      const { world, seed } = action;
      if (world === session.world) return { state: { ...session, seed } };
      const files = session.files && world.value?.files;
      return { state: { ...session, world, seed, files } };
    }
    case 'reload':
      return reload(session, action.world, action.edit);
    case 'author':
    case 'answer':
      return { state: backToScreen(session), effects: [action] };
    case 'asked':
      return toMode(session, { name: 'asking', title: action.title, question: action.question });
    case 'report':
      return { state: session, messages: [action.message] };
    case 'worldRead':
      return newGame(session, action.world);
    case 'listed':
      return toMode(session, { name: 'continue', saves: action.saves });
    case 'loaded':
      return 'game' in action.continued
        ? beginSaved(session, action.continued.game, action.path)
        : beginWorld(session, action.continued.world, problemMessages(action.problemList));
    case 'refused':
      return { state: session, messages: problemMessages(action.problemList) };
    case 'saved':
      return {
        state: backToScreen({ ...session, lastSaved: session.timeline?.present }),
        messages: [say(`Saved ${action.path}`, 'good')],
      };
    case 'nameTaken':
      return toMode(session, { name: 'overwrite', saveName: action.saveName });
    case 'autosaved':
      return reportAutosave(session, action.error);
    case 'failed':
      return refuse(backToScreen(session), action.reason);
  }
}
