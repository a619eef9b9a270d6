import { type Message, refuse, say, type Step } from '@/core/state/reducer';
import { capitalise, fold, listOf, quote } from '@/core/text/text';
import { type Game, hasEnded, runningPuzzle, withoutEnding } from '../game';
import { darknessIn } from '../sight';
import { describeEnding, isFullyExplored } from '../story/ending';
import { asTyped, type MenuAction, type Move } from './actions';
import { catchAllFor } from './catch-all';
import { parseLine, standardForm } from './commands';
import { describePlace } from './describe';
import { answer, isRight } from './puzzles';
import { ruleFor, runRule } from './rules';
import { goToRoom } from './walk';

const puzzleCommands = ['/leave', '/look', '/inventory', '/hint', '/help', '/mm'];

export const storyIsOver = 'The story is over. Type undo, restart or mm.';

function runCommand(game: Game, line: string): Step<Game, MenuAction> {
  const ownRule = ruleFor(game, line) ?? ruleFor(game, standardForm(line));
  const rule = catchAllFor(game, line, ownRule) ?? ownRule;
  if (rule && !hasEnded(game)) return runRule(game, rule);
  const parsed = parseLine(line);
  if (!parsed) return refuse(game, rule ? storyIsOver : `${quote(line)} is not a command.`);
  const { command, name, object } = parsed;
  if (command.object?.near && object === '') {
    const { noun } = command.object;
    const question = `${capitalise(name === 'x' ? 'examine' : name)} ${noun === 'room' ? 'where' : 'what'}?`;
    return refuse(game, `${question} Name the ${noun}: ${name} <${noun}>.`);
  }
  if (!command.object && object !== '') {
    const hint = command.names[0] === 'look' ? ' To look at something, inspect it.' : '';
    return refuse(game, `Type "${name}" with nothing after it.${hint}`);
  }
  return command.run(game, object);
}

function applyMove(game: Game, move: Move): Step<Game, MenuAction> {
  const [puzzle, text] = [runningPuzzle(game), asTyped(game, move)];
  if (!puzzle) return move.type === 'goTo' ? goToRoom(game, move.room) : runCommand(game, text);
  if (move.type !== 'line') return refuse(game, 'Answer the puzzle first.');
  if (!fold(text).startsWith('/') || isRight(game, puzzle, text)) return answer(game, puzzle, text);
  // The session turns a plain "quit" into `/quit`, so the reply does not need to list it.
  return [...puzzleCommands, '/quit'].includes(fold(text))
    ? runCommand(game, text)
    : refuse(game, `During a puzzle, the commands are ${listOf(puzzleCommands)}.`);
}

/** Describes the room again if a move has lit it or made it dark. */
function describeChangeOfLight(before: Game, after: Game): Message[] {
  const hasChanged = before.here === after.here && !darknessIn(before) !== !darknessIn(after);
  return hasChanged && !hasEnded(after) ? describePlace(after) : [];
}

/**
 * The game's reducer. A line must be one command with full names, or an answer while a puzzle is
 * being asked. `language/` turns what people type into that form.
 */
export function reduceGame(game: Game, move: Move): Step<Game, MenuAction> {
  const from = game.isDraft && hasEnded(game) ? withoutEnding(game) : game;
  const step = applyMove(from, move);
  if (step.state === from) return { ...step, state: game };
  if (hasEnded(from)) return refuse(game, storyIsOver);
  // A hint changes the game only by recording that it was given, so it is not a move.
  const isHint = step.state.plot.hintsGiven !== from.plot.hintsGiven;
  const state = { ...step.state, moves: game.moves + (isHint ? 0 : 1) };
  const solved = state.puzzleCount > 0 ? ' and solved every puzzle' : '';
  const praise = `You have seen every room${solved}. This world has no ending, so stay as long as you like.`;
  const hasJustSeenAll = isFullyExplored(state) && !isFullyExplored(game);
  const remarks = hasJustSeenAll ? [say(praise, 'good')] : describeEnding(state);
  const messages = [...(step.messages ?? []), ...describeChangeOfLight(from, state), ...remarks];
  return { ...step, state, messages };
}
