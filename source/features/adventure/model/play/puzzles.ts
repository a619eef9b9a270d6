import { say } from '@/core/state/message';
import type { Step } from '@/core/state/reducer';
import { counted } from '@/core/text/numbers';
import { changePlace, type Game, type PlacedPuzzle } from '../game';
import { loosely } from '../language/names';
import { settle } from '../story/settle';

export function isRight(game: Game, { name, answer }: PlacedPuzzle, typed: string): boolean {
  const others = game.story.answers.filter(({ puzzle }) => puzzle === name);
  return [answer, ...others.map(({ text }) => text)].map(loosely).includes(loosely(typed));
}

/** An answer is final, or undo would refund attempts and revive puzzles. */
export function answer(game: Game, puzzle: PlacedPuzzle, typed: string): Step<Game> {
  if (isRight(game, puzzle, typed)) {
    const counting = { ...game, puzzlesSolved: game.puzzlesSolved + 1 };
    const state = changePlace(counting, { puzzle: { ...puzzle, status: 'solved' } });
    return settle({
      state,
      says: [say(`Correct! You have solved: ${puzzle.name}.`, 'good')],
      isFinal: true,
    });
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
