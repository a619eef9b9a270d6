import type { Parsed } from '@/core/reading/problem';
import { say } from '@/core/state/reducer';
import { startTimeline } from '@/core/state/timeline';
import { changePlace, type Game, unended } from '../game';
import { describeRoom } from '../play/describe';
import { isPlayedIn } from '../play/new-game';
import { describeLosses, reloadGame } from '../play/reload';
import { enter } from '../play/walk';
import { indexByNumber, type World } from '../world';
import { withWorld } from './start';
import { type EditNews, type Session, type SessionStep, toHome } from './state';

/** The author goes where the edit leads, and sees what lies there. No player could jump so. */
function afterEdit(game: Game, { room }: EditNews): Game {
  const goal = indexByNumber(game.rooms).get(room) ?? game.here;
  return changePlace(goal === game.here ? game : enter(unended(game), goal).state, {
    explored: true,
  });
}

const isToldAlike = (a: Game, b: Game): boolean =>
  JSON.stringify(describeRoom(a)) === JSON.stringify(describeRoom(b));

/** Undo stops here: the moves before were made in another world. */
export function reload(before: Session, parsed: Parsed<World>, edit?: EditNews): SessionStep {
  const session = withWorld(edit ? toHome(before) : before, parsed);
  if (!parsed.value) {
    const note = say('The files have errors, so the last good world plays on.', 'warning');
    return { state: session, says: [note] };
  }
  const present = session.timeline?.present;
  if (!present || !isPlayedIn(present, before.world.value)) return { state: session };
  const carried = reloadGame(present, parsed.value);
  const game = edit ? afterEdit(carried, edit) : carried;
  const isTold = session.home === 'play' && !(edit && isToldAlike(present, game));
  return {
    state: {
      ...session,
      timeline: startTimeline(game),
      talk: {},
      movesAtReload: game.moves,
      // An author's walks between edits are no game to be saved.
      kept: edit || present === session.kept ? game : session.kept,
    },
    says: [
      say(edit?.summary ?? 'Reloaded.', 'good'),
      ...(edit?.details ?? []).map((text) => say(text, 'note')),
      ...(isTold ? describeRoom(game) : []),
      ...(game.here === carried.here ? describeLosses(present, game) : []),
    ],
  };
}
