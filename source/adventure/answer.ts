import type { Step } from '../core/state/reducer';
import { say } from '../core/state/message';
import { counted } from '../core/text/numbers';
import { fold } from '../core/text/text';
import { changePlace, type Game, type PlacedPuzzle } from './game';

/** An answer is final, or undo would refund attempts and revive puzzles. */
export function answer(game: Game, puzzle: PlacedPuzzle, typed: string): Step<Game> {
  if (fold(typed) === fold(puzzle.answer)) {
    const counting = { ...game, puzzlesSolved: game.puzzlesSolved + 1 };
    const state = changePlace(counting, { puzzle: { ...puzzle, status: 'solved' } });
    return {
      state,
      says: [say(`Correct! You have solved: ${puzzle.name}.`, 'good')],
      isFinal: true,
    };
  }
  const attemptsLeft = puzzle.attemptsLeft - 1;
  const says =
    attemptsLeft > 0
      ? [say(`Wrong. ${counted(attemptsLeft, 'attempt')} left.`, 'bad'), say(puzzle.question)]
      : [
          say('Wrong, and you are out of attempts.', 'bad'),
          say(
            `You are back in ${game.rooms[game.here]!.name}. Leave and return to try again.`,
            'note',
          ),
        ];
  return { state: changePlace(game, { puzzle: { ...puzzle, attemptsLeft } }), says, isFinal: true };
}
