import { type Message, say } from '../core/state/message';
import { tellProblems } from '../core/reading/problem';
import { record, type Timeline, type Travel, travel } from '../core/state/timeline';
import { beginSaved, beginWorld } from './begin';
import { describePuzzle } from './describe';
import type { Game } from './game';
import { answerMenu, load, toMode } from './menus';
import { reduceGame } from './play';
import type { Session, SessionAction, SessionStep } from './session-types';

export function startSession(setup: Pick<Session, 'world' | 'seed' | 'entropy'>): SessionStep {
  return { state: { ...setup, gamesStarted: 0, timeline: undefined, mode: { name: 'menu' } } };
}

/** Every change to the game passes through here, and so is autosaved. */
function moveTo(
  session: Session,
  timeline: Timeline<Game>,
  says?: readonly Message[],
): SessionStep {
  if (timeline === session.timeline) return { state: session, says };
  return {
    state: { ...session, timeline },
    says,
    requests: [{ type: 'autosave', game: timeline.present }],
  };
}

function travelIn(session: Session, way: Travel): SessionStep {
  const moved = session.timeline && travel[way](session.timeline);
  if (!moved) {
    const text =
      way === 'undo' ? 'Nothing to undo. Answers to puzzles are final.' : 'Nothing to redo.';
    return { state: session, says: [say(text, 'note')] };
  }
  const { rooms, here } = moved.present;
  const text = `${way === 'undo' ? 'Undone' : 'Redone'}. You are in ${rooms[here]!.name}.`;
  return moveTo(session, moved, [say(text, 'note'), ...describePuzzle(moved.present)]);
}

function playLine(session: Session, timeline: Timeline<Game>, line: string): SessionStep {
  if (line.trim() === '') return { state: session };
  const step = reduceGame(timeline.present, line);
  const [outside] = step.requests ?? [];
  const next = outside
    ? reduceSession(session, { type: outside })
    : moveTo(session, record(timeline, step), step.says);
  return { ...next, says: [say(line, 'echo'), ...(next.says ?? [])] };
}

export function reduceSession(session: Session, action: SessionAction): SessionStep {
  switch (action.type) {
    case 'line':
      return session.mode.name === 'play' && session.timeline
        ? playLine(session, session.timeline, action.text)
        : answerMenu(session, action.text);
    case 'menu':
      return { state: toMode(session, { name: 'menu' }) };
    case 'undo':
    case 'redo':
      return travelIn(session, action.type);
    case 'load':
      return load(session, action.path);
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
