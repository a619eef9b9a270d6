import type { Parsed } from '@/core/reading/problem';
import { say } from '@/core/state/reducer';
import { startTimeline } from '@/core/state/timeline';
import { changePlace, type Game, withoutEnding } from '../game';
import { describeRoom } from '../play/describe';
import { isPlayedIn } from '../play/new-game';
import { describeLosses, reloadGame } from '../play/reload';
import { enter } from '../play/enter';
import { indexByNumber, type World } from '../world';
import { withWorld } from './start';
import { type AppliedEdit, type Session, type SessionStep, backToScreen } from './state';

/** Moves the author to the room that was edited, and reveals the items there. */
function afterEdit(game: Game, { room }: AppliedEdit): Game {
  const target = indexByNumber(game.rooms).get(room) ?? game.here;
  return changePlace(target === game.here ? game : enter(withoutEnding(game), target).state, {
    explored: true,
  });
}

const hasSameDescription = (a: Game, b: Game): boolean =>
  JSON.stringify(describeRoom(a)) === JSON.stringify(describeRoom(b));

/**
 * Moves the game in progress into a world whose files have changed. The undo history starts again,
 * because the earlier states belong to the old world.
 */
export function reload(before: Session, parsed: Parsed<World>, edit?: AppliedEdit): SessionStep {
  const session = withWorld(edit ? backToScreen(before) : before, parsed);
  if (!parsed.value) {
    const note = say('The files have errors, so you play the last good version.', 'warning');
    return { state: session, messages: [note] };
  }
  const present = session.timeline?.present;
  if (!present || !isPlayedIn(present, before.world.value)) return { state: session };
  const reloaded = reloadGame(present, parsed.value);
  const game = edit ? afterEdit(reloaded, edit) : reloaded;
  const showsRoom = session.screen === 'play' && !(edit && hasSameDescription(present, game));
  return {
    state: {
      ...session,
      timeline: startTimeline(game),
      memory: {},
      movesAtReload: game.moves,
      // Walking about between edits does not count as unsaved progress.
      lastSaved: edit || present === session.lastSaved ? game : session.lastSaved,
    },
    messages: [
      say(edit?.summary ?? 'Reloaded.', 'good'),
      ...(edit?.details ?? []).map((text) => say(text, 'note')),
      ...(showsRoom ? describeRoom(game) : []),
      ...(game.here === reloaded.here ? describeLosses(present, game) : []),
    ],
  };
}
