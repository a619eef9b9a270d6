import { say } from '@/core/state/message';
import { refuse, type Step } from '@/core/state/reducer';
import { changePlot, type Game, placeOf } from '../game';

/** The next hint for the puzzle of this room. After the last, all of them again. */
export function giveHint(game: Game): Step<Game> {
  const { puzzle } = placeOf(game);
  if (puzzle?.status !== 'met')
    return refuse(game, 'Hints are for puzzles, and none is open here.');
  const hints = game.story.hints.flatMap(({ puzzle: name, text }, index) =>
    name === puzzle.name ? { text, index } : [],
  );
  const told = hints.map(({ text }, at) => say(`Hint ${at + 1} of ${hints.length}: ${text}`));
  const { hintsGiven } = game.plot;
  const next = hints.findIndex(({ index }) => !hintsGiven.includes(index));
  if (next < 0) {
    const note = hints.length > 0 ? 'There are no more hints.' : 'This puzzle has no hints.';
    return { state: game, says: [...told, say(note, 'note')] };
  }
  const state = changePlot(game, { hintsGiven: [...hintsGiven, hints[next]!.index] });
  return { state, says: [told[next]!] };
}
