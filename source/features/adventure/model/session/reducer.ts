import { tellProblems } from '@/core/reading/problem';
import { type Message, say } from '@/core/state/message';
import { refuse } from '@/core/state/reducer';
import type { Move } from './actions';
import { beginSaved, beginWorld, newGame, reload, resume } from './enter-play';
import { leave } from './leave';
import { isYesOrNo, readMenuLine } from './menus';
import { askSaveName, noteAutosave, save, script } from './saving';
import {
  type Session,
  type SessionAction,
  type SessionSetup,
  type SessionStep,
  toHome,
  toMode,
} from './state';
import { asTyped, takeTurn, travel, type Turn } from './turn';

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
      kept: undefined,
      autosaveFault: undefined,
    },
  };
}

const sayingFirst = (message: Message | undefined, step: SessionStep): SessionStep =>
  message ? { ...step, says: [message, ...(step.says ?? [])] } : step;

/** Every change to the game passes through here, and so is autosaved. */
function afterTurn(
  before: Session,
  { state, says = [], effects: [asked] = [] }: Turn,
): SessionStep {
  const next = asked ? reduceSession(state, asked) : { state };
  const game = state.timeline?.present;
  const isNews = game && game !== before.timeline?.present && !state.isAuthor;
  return {
    state: next.state,
    says: says.concat(next.says ?? []),
    effects: [...(isNews ? [{ type: 'autosave' as const, game }] : []), ...(next.effects ?? [])],
  };
}

function respond(session: Session, move: Move): SessionStep {
  const game = session.mode.name === 'play' ? session.timeline?.present : undefined;
  if (game) {
    const line = asTyped(game, move);
    if (line.trim() === '') return { state: session };
    return sayingFirst(say(line, 'echo'), afterTurn(session, takeTurn(session, move)));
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
      return afterTurn(session, travel(session, action.type));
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
      return script(session);
    case 'changeWorld': {
      const { world, seed } = action;
      if (world === session.world) return { state: { ...session, seed } };
      return {
        state: {
          ...session,
          world,
          seed,
          files: session.files && world.value?.files,
        },
      };
    }
    case 'reload':
      return reload(session, action.world);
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
