// Decides which commands an `on~*` record answers. Such a record is called a catch-all.
import { directionNamed } from '@/text-game/model/directions';
import type { Game } from '../game';
import { wordsOf } from '../language/names';
import { stockVerbNamed, stockVerbs } from '../language/verbs';
import type { Rule, Story } from '../story/story';
import { parseLine, standardForm } from './commands';
import { rulesForUse } from './items';
import { catchAllBefore, phrasesOf } from './rules';

const firstWord = (line: string): string => wordsOf(line)[0] ?? '';

const commandsOf = ({ rules }: Story): string[] => phrasesOf(rules).map(({ command }) => command);

/**
 * Whether a line tries to do something in the world, with a verb that the game or the story knows.
 * `look`, `inventory`, a move through an exit and the commands about the game do not.
 * `search/compile/blockers.ts` must agree with this.
 */
function isAction(game: Game, line: string): boolean {
  const standard = standardForm(line);
  const direction = directionNamed(standard);
  if (direction) return game.rooms[game.here]!.exits[direction] === undefined;
  if (standard === 'look') return false;
  const commands = commandsOf(game.story);
  // A story's phrase may start like a command about the game, as "save [Cat]" does.
  if (commands.includes(standard)) return true;
  const parsed = parseLine(line);
  // "take" alone only makes the game ask "Take what?".
  if (parsed?.command.isAction) return !parsed.command.object || parsed.object !== '';
  // "look under the bed" is an action, although "look" is not.
  if (parsed) return parsed.command.names[0] === 'look';
  const verb = firstWord(line);
  const stock = stockVerbNamed(verb);
  return (
    (stock !== undefined && !stock.isRemark) || commands.some((one) => firstWord(one) === verb)
  );
}

/** The catch-all that fires for a line. It must come before `rule`, which the line would fire. */
export function catchAllFor(game: Game, line: string, rule?: Rule): Rule | undefined {
  const catchAll = catchAllBefore(game, rule);
  if (!catchAll || !isAction(game, line)) return undefined;
  const parsed = parseLine(line);
  if (rule || parsed?.command.names[0] !== 'use') return catchAll;
  // `use X` may stand for the phrase of an earlier rule, such as "light X".
  return catchAllBefore(game, rulesForUse(game, parsed.object)[0]);
}

/** A command that only a catch-all can answer. A walkthrough or a hint types it to fire one. */
export function commandForCatchAll(story: Story): string {
  const commands = commandsOf(story);
  const verbs = new Set(commands.map((command) => stockVerbNamed(firstWord(command))));
  const free = stockVerbs.filter(
    (verb) => verb.standsAlone && !verb.isRemark && !verb.isSpeech && !verbs.has(verb),
  );
  let command = (free.find(({ names }) => names[0] === 'wait') ?? free[0])?.names[0] ?? 'wait';
  for (let count = 2; commands.includes(command); count++) command = `wait ${count}`;
  return command;
}
