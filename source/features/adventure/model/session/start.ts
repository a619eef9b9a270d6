import { type Parsed, tellProblems } from '@/core/reading/problem';
import { type Message, refuse, say } from '@/core/state/reducer';
import { startTimeline } from '@/core/state/timeline';
import { type Game, gameId, hasEnded, hereLabel } from '../game';
import type { Leaving } from '../play/actions';
import { describeRoom } from '../play/describe';
import { isPlayedIn, startGame, worldOf } from '../play/new-game';
import { describeLosses, reloadGame } from '../play/reload';
import { extendRecap } from '../saves/recap';
import { describeEnding } from '../story/ending';
import type { World } from '../world';
import { type Session, type SessionStep, toHome, toMode } from './state';

function play(session: Session, begun: Game, says: readonly Message[]): SessionStep {
  const isDraft = session.isAuthor && isPlayedIn(begun, session.world.value);
  const game = isDraft ? { ...begun, isDraft } : begun;
  const fresh = {
    timeline: startTimeline(game),
    talk: {},
    asides: [],
    hinted: undefined,
    recap: extendRecap([], says),
    kept: game,
    movesAtReload: undefined,
  };
  return { state: toMode({ ...session, ...fresh }, { name: 'play' }), says };
}

export function beginWorld(
  session: Session,
  world: World,
  notes: readonly Message[] = [],
): SessionStep {
  const { entropy } = session;
  const gamesStarted = session.gamesStarted + 1;
  // A game without a seed gets one of its own, so that any game can be played again.
  const seed = session.seed ?? String(BigInt.asIntN(64, BigInt(entropy) + BigInt(gamesStarted)));
  const { state, says = [] } = startGame(world, gameId(entropy, gamesStarted), seed);
  // A world rebuilt from a save has its puzzles in another order, so its files would not replay it.
  const game = world.rooms === session.world.value?.rooms ? state : { ...state, script: undefined };
  const { title, author, intro } = world.story;
  return play({ ...session, gamesStarted }, game, [
    say(`New game: ${world.origin}.`, 'opening'),
    ...notes,
    ...(title === undefined ? [] : [say(title, 'title')]),
    ...(author === undefined ? [] : [say(`by ${author.replace(/^by /i, '')}`, 'note')]),
    ...intro.map((text) => say(text)),
    ...says,
    ...describeEnding(state),
  ]);
}

export function beginSaved(
  session: Session,
  { recap = [], ...saved }: Game,
  path: string,
): SessionStep {
  // A save holds its own world, but an author's commands act on the files as they are now.
  const world = session.world.value;
  const game = session.isAuthor && isPlayedIn(saved, world) ? reloadGame(saved, world!) : saved;
  // The room is told again unless the last reply did that.
  const lastReply = recap.slice(recap.findLastIndex(({ kind }) => kind === 'echo') + 1);
  const isTold = lastReply.some(({ kind, text }) => kind === 'title' && text === hereLabel(game));
  const opening = say(`Continuing ${path}.`, 'opening');
  const step = play(session, game, [
    opening,
    ...recap,
    ...(isTold ? [] : describeRoom(game)),
    ...(game === saved ? [] : describeLosses(saved, game)),
  ]);
  return { ...step, state: { ...step.state, recap } };
}

export function resume(session: Session): SessionStep {
  if (!session.timeline) return refuse(session, 'No game is in progress.');
  return { state: toMode(session, { name: 'play' }), says: describeRoom(session.timeline.present) };
}

/** While the files are broken, the last good world stays. */
export function withWorld(session: Session, { value, ...problemList }: Parsed<World>): Session {
  if (!value) return session;
  return { ...session, world: { ...problemList, value }, files: value.files };
}

/** `parsed` is the world's files read again, if they have changed. */
export function newGame(before: Session, parsed?: Parsed<World>): SessionStep {
  const session = parsed ? withWorld(before, parsed) : before;
  // An author has the problems on screen already, and plays the last good world meanwhile.
  const { value: world, ...problemList } = parsed && !session.isAuthor ? parsed : session.world;
  if (!world) return { state: toHome(session), says: tellProblems(problemList) };
  const unvisited = { ...world, visited: world.visited.map(() => false) };
  return beginWorld(session, unvisited, parsed ? tellProblems(problemList) : []);
}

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
  if (game.isDraft) return type === 'quit';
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
