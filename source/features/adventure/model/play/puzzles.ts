import { say, type Step } from '@/core/state/reducer';
import { pluralise } from '@/core/text/text';
import {
  addToPlot,
  changePlace,
  hasLost,
  hereLabel,
  placeOf,
  type Game,
  type PlacedPuzzle,
} from '../game';
import { normalise } from '../language/names';
import { settle } from '../story/settle';
import type { MenuAction } from './actions';
import { answersOf } from './describe';

const punctuation = /^["'(¿¡]{1,3} ?| ?["').!?,;]{1,9}$/g;

/** What people type around an answer, from the outside in: I think it is "the moon"! */
const wrappings = [
  punctuation,
  /^(i think|i guess|maybe|perhaps),? /,
  /^(say|answer|(the|my) (answer|password|word) is|it is|it'?s|is it|you are|you're|are you):? /,
  punctuation,
  /^(the|an?) /,
];

export function isRight(game: Game, puzzle: PlacedPuzzle, typed: string): boolean {
  const right = answersOf(game, puzzle).map(normalise);
  const forms = new Set([normalise(typed)]);
  for (const wrapping of wrappings)
    for (const form of [...forms]) forms.add(form.replace(wrapping, '').trim());
  return right.some((text) => forms.has(text));
}

/**
 * An answer cannot be undone, because undo would give attempts back. The exception is an answer
 * that loses the game.
 */
export function answer(game: Game, puzzle: PlacedPuzzle, typed: string): Step<Game> {
  if (isRight(game, puzzle, typed)) {
    const withCount = { ...game, puzzlesSolved: game.puzzlesSolved + 1 };
    const state = changePlace(withCount, { puzzle: { ...puzzle, status: 'solved' } });
    const messages = [say(`Correct! You have solved: ${puzzle.name}.`, 'good')];
    const step = settle({ state, messages });
    return { ...step, isFinal: !hasLost(step.state) };
  }
  const attemptsLeft = puzzle.attemptsLeft - 1;
  const messages =
    attemptsLeft > 0
      ? [say(`Wrong. ${pluralise(attemptsLeft, 'attempt')} left.`, 'bad'), say(puzzle.question)]
      : [
          say('Wrong, and you are out of attempts.', 'bad'),
          say(`You are back in ${hereLabel(game)}. Leave and return to try again.`, 'note'),
        ];
  const state = changePlace(game, { puzzle: { ...puzzle, attemptsLeft } });
  return { state, messages, isFinal: true };
}

/** Gives the author's next hint for this room's puzzle, or else asks the session to search for one. */
export function giveHint(game: Game): Step<Game, MenuAction> {
  const effects = [{ type: 'hint' } as const];
  const { puzzle } = placeOf(game);
  if (puzzle?.status !== 'met') return { state: game, effects };
  const hints = game.story.hints.flatMap(({ puzzle: name, text }, index) =>
    name === puzzle.name ? { text, index } : [],
  );
  const messages = hints.map(({ text }, at) => say(`Hint ${at + 1} of ${hints.length}: ${text}`));
  const next = hints.findIndex(({ index }) => !game.plot.hintsGiven.includes(index));
  if (next < 0) {
    const note = hints.length > 0 ? 'There are no more hints.' : 'This puzzle has no hints.';
    return { state: game, messages: [...messages, say(note, 'note')], effects };
  }
  return { state: addToPlot(game, 'hintsGiven', hints[next]!.index), messages: [messages[next]!] };
}
