import { type Message, say } from '@/core/state/reducer';
import { pluralise } from '@/core/text/text';
import type { Cells } from '../../model/rules/cells';
import { historyOf, type Move, moves, nameOfRound, type Position } from './rules';
import type { Game } from './score';
import { shortestRoute, whyNoPar, type ChaseSolution, type Route } from './solve';

/** What the solver advises: a move to make, a position to go back to, or only an explanation. */
export type Hint = { readonly message: Message; readonly move?: Move; readonly backTo?: Position };

/** Once escape is impossible it stays so, which allows a binary search of the history. */
function lastEscapablePosition(cells: Cells, lost: Position): Position {
  const history = [...historyOf(lost)];
  let [hopeless, hopeful] = [0, history.length - 1];
  while (hopeful - hopeless > 1) {
    const middle = (hopeless + hopeful) >> 1;
    if (shortestRoute(cells, history[middle]!, []) === 'impossible') hopeless = middle;
    else hopeful = middle;
  }
  return history[hopeful]!;
}

function suggest(route: readonly Move[], outcome: string): Hint {
  const move = route[0]!;
  const action = move === '.' ? 'wait' : `go ${moves[move].name}`;
  const text = `Hint: ${action}. You can escape in ${pluralise(route.length, 'round')}${outcome}.`;
  return { move, message: say(text, 'question') };
}

/** The hint aims for an escape with all the cheese if that is possible, or else for any escape. */
export function hintFor({ cells, cheeses, solution, position }: Game): Hint {
  const explain = (known: ChaseSolution): Hint => ({
    message: say(whyNoPar(cells, known)!, 'warning'),
  });
  if (typeof solution.escape === 'string') return explain(solution);

  const withCheese: Route =
    typeof solution.withCheese === 'string'
      ? solution.withCheese
      : shortestRoute(cells, position, cheeses);
  if (typeof withCheese !== 'string') {
    return suggest(withCheese, cheeses.length > 0 ? ', with all the cheese' : '');
  }
  const escape = shortestRoute(cells, position, []);
  if (escape === 'tooLarge') return explain({ escape, withCheese: escape });
  if (escape !== 'impossible') {
    return suggest(escape, withCheese === 'impossible' ? ', but not with all the cheese' : '');
  }
  const backTo = lastEscapablePosition(cells, position);
  const text = `You can no longer escape. Press b to go back to ${nameOfRound(backTo)}, when you could.`;
  return { backTo, message: say(text, 'question') };
}
