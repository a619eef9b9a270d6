import { tellProblems } from '@/core/reading/problem';
import { type Message, refuse, say } from '@/core/state/reducer';
import { fold } from '@/core/text/text';
import { authorHelp, isAuthorLine } from '../author/commands';
import type { Move } from '../play/actions';
import { extendRecap } from '../saves/recap';
import { askForHint, tellHint } from './hints';
import { isYesOrNo, readMenuLine } from './menus';
import { reload } from './reloads';
import { askSaveName, recordPlan, save } from './saving';
import { beginSaved, beginWorld, leave, newGame, resume } from './start';
import {
  type Session,
  type SessionAction,
  type SessionSetup,
  type SessionStep,
  toHome,
  toMode,
} from './state';
import { asTyped, takeTurn, type Turn, undoOrRedo } from './turn';

/** A fault is said once, not after every move, and stays in the session for a front end to show. */
function noteAutosave(session: Session, fault: string | undefined): SessionStep {
  if (fault === session.autosaveFault) return { state: session };
  const news =
    fault === undefined
      ? say('Autosave works again.', 'good')
      : say(`Autosave failed. ${fault} The game goes on, but is not saved.`, 'bad');
  return { state: { ...session, autosaveFault: fault }, says: [news] };
}

export function startSession(setup: SessionSetup): SessionStep {
  return {
    state: {
      ...setup,
      gamesStarted: 0,
      timeline: undefined,
      mode: { name: 'menu' },
      home: 'menu',
      talk: {},
      asides: [],
      recap: [],
      hinted: undefined,
      kept: undefined,
      autosaveFault: undefined,
    },
  };
}

const sayingFirst = (message: Message | undefined, step: SessionStep): SessionStep =>
  message ? { ...step, says: [message, ...(step.says ?? [])] } : step;

/** Every change to the game passes through here, and so is autosaved. `typed` is the echo of a line. */
function afterTurn(before: Session, turn: Turn, typed: readonly Message[] = []): SessionStep {
  const [says, [asked]] = [typed.concat(turn.says ?? []), turn.effects ?? []];
  // A line such as "save" is no part of the story.
  const recap =
    turn.says?.length || asked?.type === 'hint' ? extendRecap(before.recap, says) : before.recap;
  const state = { ...turn.state, recap };
  const next = asked ? reduceSession(state, asked) : { state };
  const game = state.timeline?.present;
  const isNews = game && game !== before.timeline?.present && !game.isDraft;
  return {
    state: next.state,
    says: says.concat(next.says ?? []),
    effects: [
      ...(isNews ? [{ type: 'autosave' as const, game: { ...game, recap } }] : []),
      ...(next.effects ?? []),
    ],
  };
}

/** The author's commands are no moves, so they work in a puzzle and after an ending too. */
function obeyAuthor(session: Session, line: string): SessionStep | undefined {
  const echo = say(line, 'echo');
  if (fold(line) === '/help') {
    const entries = authorHelp.map(([syntax, help]) => say(`${syntax}: ${help}`));
    return {
      state: session,
      says: [echo, ...entries, say("Type help for a player's commands.", 'note')],
    };
  }
  return isAuthorLine(line)
    ? { state: session, says: [echo], effects: [{ type: 'author', line }] }
    : undefined;
}

function respond(session: Session, move: Move): SessionStep {
  const game = session.mode.name === 'play' ? session.timeline?.present : undefined;
  if (game) {
    const line = asTyped(game, move);
    if (line.trim() === '') return { state: session };
    const authored = session.isAuthor ? obeyAuthor(session, line) : undefined;
    return authored ?? afterTurn(session, takeTurn(session, move), [say(line, 'echo')]);
  }
  if (move.type !== 'line') return { state: session };
  // A script may not know of the question, and its next line is then meant for the game.
  if (session.mode.name === 'confirm' && !isYesOrNo(move.text))
    return respond(toHome(session), move);
  const { action, remark } = readMenuLine(session, move.text);
  return sayingFirst(remark, action ? reduceSession(session, action) : { state: session });
}

export function reduceSession(session: Session, action: SessionAction): SessionStep {
  switch (action.type) {
    case 'line':
    case 'goTo':
    case 'inspect':
    case 'pickUp':
      return respond(session, action);
    case 'undo':
    case 'redo':
      return afterTurn(session, undoOrRedo(session, action.type));
    case 'newGame':
    case 'restart':
    case 'load':
    case 'quit':
      return leave(session, action);
    case 'menu':
      return { state: toMode(session, { name: 'menu' }) };
    case 'cancel':
      return { state: toHome(session) };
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
    case 'hint':
      return askForHint(session);
    case 'hintFound':
      return tellHint(session, action.game, action.hint);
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
      return { state: toHome(session), effects: [action] };
    case 'asked':
      return {
        state: toMode(session, { name: 'asking', title: action.title, question: action.question }),
      };
    case 'noted':
      return { state: session, says: [say(action.text, 'note')] };
    case 'worldRead':
      return newGame(session, action.world);
    case 'listed':
      return { state: toMode(session, { name: 'continue', saves: action.saves }) };
    case 'loaded':
      return 'game' in action.continued
        ? beginSaved(session, action.continued.game, action.path)
        : beginWorld(session, action.continued.world, tellProblems(action.problemList));
    case 'refused':
      return { state: session, says: tellProblems(action.problemList) };
    case 'saved':
      return {
        state: toHome({ ...session, kept: session.timeline?.present }),
        says: [say(`Saved ${action.path}`, 'good')],
      };
    case 'scripted':
      return { state: session, says: [say(`Wrote the plan ${action.path}`, 'good')] };
    case 'nameTaken':
      return { state: toMode(session, { name: 'overwrite', saveName: action.saveName }) };
    case 'autosaved':
      return noteAutosave(session, action.fault);
    case 'failed':
      return refuse(toHome(session), action.reason);
  }
}
