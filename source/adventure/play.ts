import { refuse, type Step } from '../core/state/reducer';
import { didYouMean } from '../core/text/nearest';
import { fold, quote } from '../core/text/text';
import { answer } from './answer';
import { commandNames, type Outside, parseLine } from './commands';
import { type Game, runningPuzzle } from './game';
import { inspect, pickUp } from './items';
import { goToRoom } from './walk';

/** What a player does in a game: types a line, or clicks a room or an item. */
export type Move =
  | { readonly type: 'line'; readonly text: string }
  | { readonly type: 'goTo'; readonly room: number }
  | { readonly type: 'inspect' | 'pickUp'; readonly name: string };

/** A move as it would be typed. */
export function lineOf(game: Game, move: Move): string {
  if (move.type === 'line') return move.text;
  return move.type === 'goTo'
    ? `go ${game.rooms[move.room]!.name}`
    : `${move.type.toLowerCase()} ${move.name}`;
}

const menuWords = ['quit', 'q', 'exit', 'save', 'load', 'restore', 'restart', 'menu'];

function obey(game: Game, line: string): Step<Game, Outside> {
  const parsed = parseLine(line);
  if (!parsed) {
    const word = line.trim().split(/\s/, 1)[0]!;
    const hint = menuWords.includes(fold(word))
      ? ' Type mm for the main menu, which saves, continues and quits.'
      : didYouMean(word, commandNames) || ' Type help for the commands.';
    return refuse(game, `${quote(word)} is not a command.${hint}`);
  }
  const { command, name, object } = parsed;
  if (command.object && object === '') {
    return refuse(game, `Name the ${command.object.noun}: ${name} <${command.object.noun}>.`);
  }
  if (!command.object && object !== '')
    return refuse(game, `Type "${name}" with nothing after it.`);
  return command.run(game, object);
}

function attempt(game: Game, move: Move): Step<Game, Outside> {
  const puzzle = runningPuzzle(game);
  if (move.type === 'line') return puzzle ? answer(game, puzzle, move.text) : obey(game, move.text);
  if (puzzle) return refuse(game, 'Answer the puzzle first.');
  return move.type === 'goTo'
    ? goToRoom(game, move.room)
    : { inspect, pickUp }[move.type](game, move.name);
}

/** The game's reducer. A typed line is an answer for as long as a puzzle runs. */
export function reduceGame(game: Game, move: Move): Step<Game, Outside> {
  const step = attempt(game, move);
  return step.state === game ? step : { ...step, state: { ...step.state, moves: game.moves + 1 } };
}
