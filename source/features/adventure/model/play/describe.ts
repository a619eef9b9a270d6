// The text that describes a room, a puzzle, the map and the player's progress.
import { type Message, say } from '@/core/state/reducer';
import { pluralise, formatNumber, listOf } from '@/core/text/text';
import { type SeenRoom, inLinkedOrder } from '@/text-game/model/automap/rooms';
import {
  exitsHere,
  hasEnded,
  hasOpenPuzzle,
  hasStory,
  hereLabel,
  namesOf,
  placeOf,
  roomsFound,
  runningPuzzle,
  type Game,
} from '../game';
import { wordsOf } from '../language/names';
import { darknessIn, itemsSeenHere } from '../sight';
import { describeEnding } from '../story/ending';
import { describedAs, exitsWith, locksInTheWay } from '../story/settle';
import { exitsOf, roomLabel, type Puzzle, type Room } from '../world';

/** A puzzle's own answer, and the others that the story accepts. */
export const answersOf = ({ story }: Game, { name, answer }: Puzzle): string[] => [
  answer,
  ...story.answers.filter(({ puzzle }) => puzzle === name).map(({ text }) => text),
];

/** A puzzle's name, unless that would give its answer away. */
export function puzzleTitle(game: Game, puzzle: Puzzle): string | undefined {
  const plain = (text: string): string => wordsOf(text).join(' ') || text;
  return answersOf(game, puzzle).map(plain).includes(plain(puzzle.name)) ? undefined : puzzle.name;
}

export function describePuzzle(game: Game): Message[] {
  const puzzle = runningPuzzle(game);
  if (!puzzle) return [];
  const advice = 'It costs nothing to type hint, look, inventory, help, /leave or /mm.';
  return [
    say(`Puzzle: ${puzzleTitle(game, puzzle) ?? 'a riddle'}`, 'question'),
    say(puzzle.question),
    say(`${pluralise(puzzle.attemptsLeft, 'attempt')} left. Type your answer. ${advice}`, 'note'),
  ];
}

/** The paragraphs that describe this room now. Darkness or a `describe` record can replace them. */
export const proseHere = (game: Game): readonly string[] =>
  darknessIn(game)?.paragraphs ??
  describedAs(game, game.here) ??
  game.rooms[game.here]!.descriptions;

export function describePlace(game: Game, isReturn = false): Message[] {
  const [ways, descriptions] = [exitsHere(game), proseHere(game)];
  // A file can hold millions of descriptions, and a message for each would fill the memory.
  const paragraphs = descriptions.length > 1000 ? [descriptions.join(' ')] : descriptions;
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
    const items = namesOf(itemsSeenHere(game, room));
    const marks = [
      room === game.here && 'you are here',
      hasOpenPuzzle(game, room) && 'unsolved puzzle',
      items.length > 0 && `holds ${listOf(items)}`,
    ].filter(Boolean);
    const ways = exitsOf(game.rooms, room).map(({ direction, to }) => {
      const lock = isLocked(room, direction) ? ' locked' : '';
      return placeOf(game, to).visited
        ? `${direction} to ${roomLabel(game.rooms, to)}${lock}`
        : direction + (lock || ' not yet explored');
    });
    const remark = marks.length > 0 ? ` (${marks.join(', ')})` : '';
    return say(`${roomLabel(game.rooms, room)}${remark}: ${ways.join(', ') || 'no exits'}.`);
  });
  return [say(`Map: ${describeProgress(game)}`, 'title'), ...lines];
}

/** Some rooms in the form that the automap lays out. */
export const chartOf = (rooms: readonly Room[], ids: readonly number[]): SeenRoom[] =>
  ids.map((id) => ({ id, name: roomLabel(rooms, id), exits: rooms[id]!.exits }));

export const chartOfGame = (game: Pick<Game, 'rooms' | 'found'>): SeenRoom[] =>
  inLinkedOrder(chartOf(game.rooms, roomsFound(game)));

export const summaryOf = (game: Game): string =>
  `${hereLabel(game)} · ${describeProgress(game)}${hasEnded(game) ? ' · ended' : ''}`;
