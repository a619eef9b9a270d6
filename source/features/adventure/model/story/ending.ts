// What the player is told at the end of a game, and by `score`.
import { type Message, say } from '@/core/state/reducer';
import { pluralise, formatNumber, listOf } from '@/core/text/text';
import type { EndSummary, FoundCount } from '@/text-game/model/end-summary';
import { allItems, type Game } from '../game';

const verbs: Record<string, string> = { rooms: 'seen', items: 'found', puzzles: 'solved' };

/** Counts the rooms visited, items ever carried and puzzles solved. A total of 0 is left out. */
function countsOf(game: Game): FoundCount[] {
  const items = allItems(game);
  const counts: FoundCount[] = [
    { what: 'rooms', count: game.roomsSeen, total: game.rooms.length },
    { what: 'items', count: items.filter(({ seen }) => seen).length, total: items.length },
    { what: 'puzzles', count: game.puzzlesSolved, total: game.puzzleCount },
  ];
  return counts.filter(({ total }) => total > 0);
}

export function endSummaryOf(game: Game): EndSummary | undefined {
  const { endings } = game.story;
  const ending = endings[game.plot.ending ?? -1];
  if (!ending) return undefined;
  const wins = endings.filter(({ isLoss }) => !isLoss);
  const which = wins.length > 1 ? ` (${wins.indexOf(ending) + 1} of ${wins.length})` : '';
  return {
    heading: ending.isLoss ? 'You have lost' : `The End${which}`,
    isLoss: ending.isLoss,
    text: ending.paragraphs,
    moves: game.moves,
    found: countsOf(game),
  };
}

export function describeScore(game: Game): Message {
  const parts = countsOf(game).map(
    ({ what, count, total }) =>
      `${verbs[what]} ${formatNumber(count)} of ${pluralise(total, what.slice(0, -1))}`,
  );
  return say(`In ${pluralise(game.moves, 'move')} you have ${listOf(parts)}.`, 'note');
}

export function describeEnding(game: Game): Message[] {
  const ending = endSummaryOf(game);
  if (!ending) return [];
  return [
    ...ending.text.map((text) => say(text)),
    say(ending.heading, 'title'),
    describeScore(game),
  ];
}

/** Whether the player has visited every room and solved every puzzle, in a world with no ending. */
export const isFullyExplored = (game: Game): boolean =>
  game.story.endings.length === 0 &&
  game.roomsSeen === game.rooms.length &&
  game.puzzlesSolved === game.puzzleCount;
