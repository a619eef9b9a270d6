import { type Message, say } from '../core/state/message';
import { openStream, streamKey } from '../core/state/random';
import { startTimeline } from '../core/state/timeline';
import { describeRoom } from './describe';
import { type Game, gameId } from './game';
import type { Session, SessionStep } from './session-types';
import { startGame } from './new-game';
import type { World } from './world';

function play(session: Session, game: Game, says: readonly Message[]): SessionStep {
  return { state: { ...session, timeline: startTimeline(game), mode: { name: 'play' } }, says };
}

export function beginWorld(
  session: Session,
  world: World,
  notes: readonly Message[] = [],
): SessionStep {
  const { seed, entropy } = session;
  const gamesStarted = session.gamesStarted + 1;
  const random = openStream(streamKey(seed ?? entropy), seed === undefined ? gamesStarted : 1);
  const { state, says = [] } = startGame(world, gameId(entropy, gamesStarted), random);
  const opening = say(`New game: ${world.origin}.`, 'opening');
  return play({ ...session, gamesStarted }, state, [opening, ...notes, ...says]);
}

export function beginSaved(session: Session, game: Game, path: string): SessionStep {
  return play(session, game, [say(`Continuing ${path}.`, 'opening'), ...describeRoom(game)]);
}

export function resume(session: Session): SessionStep {
  if (!session.timeline) return { state: session, says: [say('No game is in progress.', 'bad')] };
  return {
    state: { ...session, mode: { name: 'play' } },
    says: describeRoom(session.timeline.present),
  };
}
