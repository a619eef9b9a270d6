// The text that describes a room, a puzzle, the map and the player's progress.
import { type Message, say } from '@/core/state/reducer';
import { pluralise, formatNumber, listOf } from '@/core/text/text';
import { type SeenRoom, inLinkedOrder } from '@/text-game/model/automap/rooms';
import { directions } from '@/text-game/model/directions';
import {
  darknessIn,
  type Game,
  hasEnded,
  hasOpenPuzzle,
  hasStory,
  hereLabel,
  itemsSeenHere,
  namesOf,
  placeOf,
  roomsFound,
  runningPuzzle,
} from '../game';
import { wordsOf } from '../language/names';
import { describeEnding } from '../story/ending';
import { describedAs, exitsWith, locksInTheWay } from '../story/settle';
import { type Puzzle, roomLabel } from '../world';

/** A puzzle's name, unless that would give its answer away. */
export function puzzleTitle({ story }: Game, { name, answer }: Puzzle): string | undefined {
  const others = story.answers.filter(({ puzzle }) => puzzle === name).map(({ text }) => text);
  const title = wordsOf(name).join(' ') || name;
  return [answer, ...others].some((text) => title === (wordsOf(text).join(' ') || text))
    ? undefined
    : name;
}

export function describePuzzle(game: Game): Message[] {
  const puzzle = runningPuzzle(game);
  if (!puzzle) return [];
  return [
    say(`Puzzle: ${puzzleTitle(game, puzzle) ?? 'a riddle'}`, 'question'),
    say(puzzle.question),
    say(
      `${pluralise(puzzle.attemptsLeft, 'attempt')} left. Type your answer. It costs nothing to type hint, look, inventory, help, /leave or /mm.`,
      'note',
    ),
  ];
}

export const proseHere = (game: Game): readonly string[] =>
  darknessIn(game)?.paragraphs ??
  describedAs(game, game.here) ??
  game.rooms[game.here]!.descriptions;

export function describePlace(game: Game, isReturn = false): Message[] {
  const [{ exits }, descriptions] = [game.rooms[game.here]!, proseHere(game)];
  // A file can hold millions of descriptions, and a message for each would fill the memory.
  const paragraphs = descriptions.length > 1000 ? [descriptions.join(' ')] : descriptions;
  const ways = directions.filter((direction) => exits[direction] !== undefined);
  const items = hasStory(game) ? namesOf(itemsSeenHere(game)) : [];
  return [
    say(hereLabel(game), 'title'),
    ...(isReturn ? [say('You have been here before.', 'note')] : []),
    ...paragraphs.map((description) => say(description)),
    ...(items.length > 0 ? [say(`You can see: ${items.join(', ')}.`)] : []),
    say(ways.length > 0 ? `Exits: ${ways.join(', ')}.` : 'There are no exits.', 'note'),
  ];
}

/** Describes the room, and then the puzzle or the ending if there is one. */
export const describeRoom = (game: Game): Message[] => [
  ...describePlace(game),
  ...describePuzzle(game),
  ...describeEnding(game),
];

export function describeProgress({ rooms, roomsSeen, puzzlesSolved, puzzleCount }: Game): string {
  const seen = `rooms ${formatNumber(roomsSeen)}/${formatNumber(rooms.length)}`;
  return puzzleCount > 0
    ? `${seen} · puzzles ${formatNumber(puzzlesSolved)}/${formatNumber(puzzleCount)}`
    : seen;
}

/** Everything that the map pane shows, as text. */
export function describeMap(game: Game): Message[] {
  const isLocked = exitsWith(locksInTheWay(game));
  const lines = roomsFound(game).map((room) => {
    const [name, { exits }] = [roomLabel(game.rooms, room), game.rooms[room]!];
    const items = namesOf(itemsSeenHere(game, room));
    const marks = [
      room === game.here && 'you are here',
      hasOpenPuzzle(game, room) && 'unsolved puzzle',
      items.length > 0 && `holds ${listOf(items)}`,
    ].filter(Boolean);
    const ways = directions.flatMap((direction) => {
      const target = exits[direction];
      if (target === undefined) return [];
      const lock = isLocked(room, direction) ? ' locked' : '';
      return placeOf(game, target).visited
        ? `${direction} to ${roomLabel(game.rooms, target)}${lock}`
        : direction + (lock || ' not yet explored');
    });
    return say(
      `${name}${marks.length > 0 ? ` (${marks.join(', ')})` : ''}: ${ways.join(', ') || 'no exits'}.`,
    );
  });
  return [say(`Map: ${describeProgress(game)}`, 'title'), ...lines];
}

export function chartOfGame(game: Pick<Game, 'rooms' | 'found'>): SeenRoom[] {
  const { rooms } = game;
  return inLinkedOrder(
    roomsFound(game).map((id) => ({ id, name: roomLabel(rooms, id), exits: rooms[id]!.exits })),
  );
}

export const summaryOf = (game: Game): string =>
  `${hereLabel(game)} · ${describeProgress(game)}${hasEnded(game) ? ' · ended' : ''}`;
