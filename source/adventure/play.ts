import { refuse, type Step } from '../core/state/reducer';
import { didYouMean } from '../core/text/nearest';
import { fold, quote } from '../core/text/text';
import { answer } from './answer';
import { commandNames, type Outside, parseLine } from './commands';
import { type Game, runningPuzzle } from './game';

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

/** The game's reducer: one typed line, which is an answer for as long as a puzzle runs. */
export function reduceGame(game: Game, line: string): Step<Game, Outside> {
  if (line.trim() === '') return { state: game };
  const puzzle = runningPuzzle(game);
  const step = puzzle ? answer(game, puzzle, line) : obey(game, line);
  return step.state === game ? step : { ...step, state: { ...step.state, moves: game.moves + 1 } };
}
