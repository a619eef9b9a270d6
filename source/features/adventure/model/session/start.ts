// Starting, continuing, restarting and leaving a game.
import { type Parsed, problemMessages } from '@/core/reading/problem';
import { type Message, refuse, say } from '@/core/state/reducer';
import { startTimeline } from '@/core/state/timeline';
import { type Game, gameId, hasEnded, hereLabel } from '../game';
import type { LeaveAction } from '../play/actions';
import { describeRoom } from '../play/describe';
import { isPlayedIn, startGame, worldOf } from '../play/new-game';
import { describeLosses, reloadGame } from '../play/reload';
import { extendRecap } from '../saves/recap';
import { describeEnding } from '../story/ending';
import type { World } from '../world';
import { type Session, type SessionStep, backToScreen, toMode } from './state';

/** Makes a game the one in progress, and clears all that belonged to the previous one. */
function enterGame(session: Session, started: Game, messages: readonly Message[]): SessionStep {
  const isDraft = session.isAuthor && isPlayedIn(started, session.world.value);
  const game = isDraft ? { ...started, isDraft } : started;
  const fresh = {
    timeline: startTimeline(game),
    memory: {},
    asides: [],
    lastHint: undefined,
    recap: extendRecap([], messages),
    lastSaved: game,
    movesAtReload: undefined,
  };
  return toMode({ ...session, ...fresh }, { name: 'play' }, messages);
}

export function beginWorld(session: Session, world: World, notes: Message[] = []): SessionStep {
  const { entropy } = session;
  const gamesStarted = session.gamesStarted + 1;
  // Every game gets a seed, even if the player gave none, so that `script` can replay it.
  const seed = session.seed ?? String(BigInt.asIntN(64, BigInt(entropy) + BigInt(gamesStarted)));
  const { state, messages = [] } = startGame(world, gameId(entropy, gamesStarted), seed);
  // A world rebuilt from a save lists its puzzles in another order, so the same seed would place
  // them differently in the original files. Such a game cannot be recorded.
  const game = world.rooms === session.world.value?.rooms ? state : { ...state, script: undefined };
  const { title, author, intro } = world.story;
  return enterGame({ ...session, gamesStarted }, game, [
    say(`New game: ${world.origin}.`, 'opening'),
    ...notes,
    ...(title === undefined ? [] : [say(title, 'title')]),
    ...(author === undefined ? [] : [say(`by ${author.replace(/^by /i, '')}`, 'note')]),
    ...intro.map((text) => say(text)),
    ...messages,
    ...describeEnding(state),
  ]);
}

export function beginSaved(session: Session, loaded: Game, path: string): SessionStep {
  const { recap = [], ...saved } = loaded;
  // A save holds its own world, but an author's commands act on the files as they are now.
  const world = session.world.value;
  const game = session.isAuthor && isPlayedIn(saved, world) ? reloadGame(saved, world!) : saved;
  // Describe the room, unless the last reply in the recap already does.
  const lastReply = recap.slice(recap.findLastIndex(({ kind }) => kind === 'echo') + 1);
  const title = hereLabel(game);
  const recapShowsRoom = lastReply.some(({ kind, text }) => kind === 'title' && text === title);
  const opening = say(`Continuing ${path}.`, 'opening');
  const step = enterGame(session, game, [
    opening,
    ...recap,
    ...(recapShowsRoom ? [] : describeRoom(game)),
    ...(game === saved ? [] : describeLosses(saved, game)),
  ]);
  return { ...step, state: { ...step.state, recap } };
}

export function resume(session: Session): SessionStep {
  if (!session.timeline) return refuse(session, 'No game is in progress.');
  return toMode(session, { name: 'play' }, describeRoom(session.timeline.present));
}

/** Takes a newly read world. If it has errors, the session keeps the last valid one. */
export function withWorld(session: Session, { value, ...problemList }: Parsed<World>): Session {
  if (!value) return session;
  return { ...session, world: { ...problemList, value }, files: value.files };
}

/** `parsed` is the newly read world, if its files have changed. */
export function newGame(before: Session, parsed?: Parsed<World>): SessionStep {
  const session = parsed ? withWorld(before, parsed) : before;
  // An author already sees the errors on screen, and plays the last valid world meanwhile.
  const { value: world, ...problemList } = parsed && !session.isAuthor ? parsed : session.world;
  if (!world) return { state: backToScreen(session), messages: problemMessages(problemList) };
  const unvisited = { ...world, visited: world.visited.map(() => false) };
  return beginWorld(session, unvisited, parsed ? problemMessages(problemList) : []);
}

const leavingVerbs = {
  newGame: 'Start a new game',
  restart: 'Start again',
  load: 'Leave it',
  quit: 'Quit',
};

/**
 * Whether to ask "Are you sure?". A command typed in the game asks if there are unsaved moves. The
 * main menu asks only if autosaving has failed, because piped input expects no question there.
 */
function needsConfirmation(session: Session, { type }: LeaveAction): boolean {
  const game = session.timeline?.present;
  if (!game || game === session.lastSaved) return false;
  if (session.autosaveError !== undefined) return true;
  if (session.screen === 'menu' || hasEnded(game)) return false;
  // An author restarts often, so is asked only before quitting, as a draft has no autosave.
  if (game.isDraft) return type === 'quit';
  return type !== 'quit' || !session.autosaves;
}

/** Starts a new game, after asking the store to read the world's files again. */
function requestNewGame(session: Session): SessionStep {
  const { files } = session;
  return files ? { state: session, effects: [{ type: 'readWorld', files }] } : newGame(session);
}

/** A game continued from a save starts again in its own world, which may not be the menu's. */
function restart(session: Session): SessionStep {
  const game = session.timeline?.present;
  if (!game || isPlayedIn(game, session.world.value)) return requestNewGame(session);
  const own = worldOf(game);
  if (own.items.every(({ room }) => room >= 0)) return beginWorld(session, own);
  const reason = `This save is too old to start again. Open ${game.title}, then choose New Game.`;
  return refuse(session, reason);
}

/** Leaves the game in progress, to quit or to play another. It may ask for confirmation first. */
export function leave(before: Session, action: LeaveAction): SessionStep {
  if (!action.isSure && needsConfirmation(before, action)) {
    const question = `This game has moves that you have not saved. ${leavingVerbs[action.type]} anyway?`;
    return toMode(before, { name: 'confirm', question, yes: { ...action, isSure: true } });
  }
  const session = before.mode.name === 'confirm' ? backToScreen(before) : before;
  switch (action.type) {
    case 'newGame':
      return requestNewGame(session);
    case 'restart':
      return restart(session);
    case 'load':
      return { state: session, effects: [{ type: 'load', path: action.path }] };
    case 'quit':
      return { state: session, effects: [{ type: 'quit' }] };
  }
}
