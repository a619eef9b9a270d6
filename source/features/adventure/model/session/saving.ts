// The commands that write the game in progress to a file: `save`, `transcript` and `script`.
import { refuse } from '@/core/state/reducer';
import { formatNumber } from '@/core/text/text';
import { linesOf, maxScriptLines } from '@/text-game/model/script';
import { type Game, hasEnded, namesOf } from '../game';
import { isPlayedIn, startGame } from '../play/new-game';
import { reduceGame } from '../play/play';
import { type Session, type SessionStep, toMode } from './state';

const maxNameLength = 60;
/** U+FFFD is listed because `printable` replaces control characters with it. */
const forbiddenInName = /[/\\:*?"<>|\ufffd]/g;
const noGame = 'There is no game to save yet.';

/** A save's name becomes a file name, so it must be valid on every operating system. */
function saveNameError(name: string): string | undefined {
  if (name.search(forbiddenInName) >= 0)
    return 'A save name cannot hold / \\ : * ? " < > | or control characters.';
  if (name === '' || name.startsWith('.')) return 'A save name cannot start with a dot.';
  if (name.length > maxNameLength) return `A save name has at most ${maxNameLength} characters.`;
  if (/^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[\d¹²³]) *(\.|$)/i.test(name))
    return 'Windows keeps that name for a device.';
  return undefined;
}

/** Asks what to call the save, and offers the name of the current room. */
export function askSaveName(session: Session): SessionStep {
  const game = session.timeline?.present;
  if (!game) return refuse(session, noGame);
  const room = game.rooms[game.here]!.name.slice(0, 200).replace(forbiddenInName, ' ');
  const name = [...room].slice(0, 30).join('').trim();
  const defaultValue = saveNameError(name) ? 'My game' : name;
  return toMode(session, { name: 'naming', defaultValue });
}

export function save(session: Session, name: string, replace = false): SessionStep {
  const game = session.timeline?.present;
  if (!game) return refuse(session, noGame);
  const saveName = replace ? name : name.trim().replace(/\.txt$/i, '');
  const error = saveNameError(saveName);
  if (error) return refuse(session, error);
  const withRecap = { ...game, recap: session.recap };
  return { state: session, effects: [{ type: 'save', saveName, game: withRecap, replace }] };
}

export function requestTranscript(session: Session): SessionStep {
  const game = session.timeline?.present;
  if (!game) return refuse(session, noGame);
  return { state: session, effects: [{ type: 'transcript', title: game.title }] };
}

/** What the player has achieved, in a form that can be compared between two versions of a world. */
function progressOf(game: Game): string {
  const { rooms, here, inventory, plot, roomsSeen, puzzlesSolved } = game;
  const facts = [namesOf(inventory), plot.flags, plot.used].map((names) => names.toSorted());
  return JSON.stringify([rooms[here]!.number, facts, roomsSeen, puzzlesSolved, hasEnded(game)]);
}

/** Writes the game so far as a test plan, if its lines still lead to the same result. */
export function recordPlan(session: Session): SessionStep {
  const game = session.timeline?.present;
  const world = session.world.value;
  if (!game) return refuse(session, noGame);
  const { script, seed, title } = game;
  if (!script || seed === undefined) {
    const causes = `it came from an older save or a map, jumped or dug to a room, went on past an ending, or is past ${formatNumber(maxScriptLines)} lines`;
    return refuse(session, `This game cannot be played again from its start: ${causes}.`);
  }
  if (!world || !isPlayedIn(game, world)) {
    const reason = `A plan names its world's files, so open ${title} and continue this game there.`;
    return refuse(session, reason);
  }
  const lines = [...linesOf(script), ...session.asides];
  let replayed = startGame({ ...world, visited: world.visited.map(() => false) }, '', seed).state;
  for (const text of lines) replayed = reduceGame(replayed, { type: 'line', text }).state;
  // If the edited world refuses a move, the replay has fewer moves. The only difference allowed is
  // the number of hints, which an older save may have counted as moves.
  const hasAllMoves = [0, game.plot.hintsGiven.length].includes(game.moves - replayed.moves);
  if (!hasAllMoves || progressOf(replayed) !== progressOf(game))
    return refuse(session, 'The files have changed since this game began. Type restart first.');
  return { state: session, effects: [{ type: 'script', world, seed, lines }] };
}
