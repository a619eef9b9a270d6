import { type Parsed, tellProblems } from '@/core/reading/problem';
import { type Message, say } from '@/core/state/message';
import { refuse } from '@/core/state/reducer';
import { startTimeline } from '@/core/state/timeline';
import { type Game, gameId } from '../game';
import { describeRoom } from '../play/describe';
import { isPlayedIn, startGame } from '../play/new-game';
import { reloadGame } from '../play/reload';
import { describeEnding } from '../story/ending';
import type { World } from '../world';
import { type Session, type SessionStep, toHome, toMode } from './state';

function play(session: Session, begun: Game, says: readonly Message[]): SessionStep {
  const game = session.isAuthor ? { ...begun, isDraft: true } : begun;
  const fresh = { timeline: startTimeline(game), talk: {}, asides: [], kept: game };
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
  const { title, intro } = world.story;
  return play({ ...session, gamesStarted }, game, [
    say(`New game: ${world.origin}.`, 'opening'),
    ...notes,
    ...(title === undefined ? [] : [say(title, 'title')]),
    ...intro.map((text) => say(text)),
    ...says,
    ...describeEnding(state),
  ]);
}

export function beginSaved(session: Session, game: Game, path: string): SessionStep {
  return play(session, game, [say(`Continuing ${path}.`, 'opening'), ...describeRoom(game)]);
}

export function resume(session: Session): SessionStep {
  if (!session.timeline) return refuse(session, 'No game is in progress.');
  return { state: toMode(session, { name: 'play' }), says: describeRoom(session.timeline.present) };
}

/** While the files are broken, the last good world stays. */
function withWorld(session: Session, { value, ...problemList }: Parsed<World>): Session {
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

/** Undo stops here: the moves before were made in another world. */
export function reload(before: Session, parsed: Parsed<World>): SessionStep {
  const session = withWorld(before, parsed);
  if (!parsed.value) {
    const note = say('The files have errors, so the last good world plays on.', 'warning');
    return { state: session, says: [note] };
  }
  const present = session.timeline?.present;
  if (!present || !isPlayedIn(present, before.world.value)) return { state: session };
  const game = reloadGame(present, parsed.value);
  return {
    state: { ...session, timeline: startTimeline(game), talk: {} },
    says: [say('Reloaded.', 'good'), ...(session.home === 'play' ? describeRoom(game) : [])],
  };
}
