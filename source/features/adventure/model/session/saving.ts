import { say } from '@/core/state/message';
import { refuse } from '@/core/state/reducer';
import { grouped } from '@/core/text/numbers';
import { linesOf, mostScriptLines } from '@/text-game/model/script';
import { isPlayedIn } from '../play/new-game';
import { offeredSaveName, saveNameFault } from '../saves/save-name';
import { type Session, type SessionStep, toMode } from './state';

const noGame = 'There is no game to save yet.';

export function askSaveName(session: Session): SessionStep {
  const game = session.timeline?.present;
  if (!game) return refuse(session, noGame);
  return { state: toMode(session, { name: 'naming', offered: offeredSaveName(game) }) };
}

export function save(session: Session, name: string, replace: boolean): SessionStep {
  const game = session.timeline?.present;
  if (!game) return refuse(session, noGame);
  const saveName = replace ? name : name.trim().replace(/\.txt$/i, '');
  const fault = saveNameFault(saveName);
  if (fault) return refuse(session, fault);
  return { state: session, effects: [{ type: 'save', saveName, game, replace }] };
}

/** A fault is said once, not after every move, and stays in the session for a front end to show. */
export function noteAutosave(session: Session, fault: string | undefined): SessionStep {
  if (fault === session.autosaveFault) return { state: session };
  const news =
    fault === undefined
      ? say('Autosave works again.', 'good')
      : say(`Autosave failed. ${fault} The game goes on, but is not saved.`, 'bad');
  return { state: { ...session, autosaveFault: fault }, says: [news] };
}

/** Asks for the game so far to be written as a test plan, which names the world's files. */
export function script(session: Session): SessionStep {
  const game = session.timeline?.present;
  const world = session.world.value;
  if (!game) return refuse(session, noGame);
  if (!game.script || game.seed === undefined) {
    const causes = `it came from an older save or a map, jumped to a room, or is past ${grouped(mostScriptLines)} lines`;
    return refuse(session, `This game cannot be played again from its start: ${causes}.`);
  }
  if (!world || !isPlayedIn(game, world)) {
    return refuse(
      session,
      `A plan names its world's files, so open ${game.title} and continue this game there.`,
    );
  }
  const lines = [...linesOf(game.script), ...session.asides];
  return { state: session, effects: [{ type: 'script', world, seed: game.seed, lines }] };
}
