import { refuse, say, type Step } from '@/core/state/reducer';
import type { Island } from '../../model/map/island';
import { cellsOf } from '../../model/rules/cells';
import { type Hint, hintFor } from './hint';
import { describeRound } from './narration';
import { cheesesOf, type Move, nameOfRound, playRound, type Position, startOf } from './rules';
import { finalScore, type Game, type Score } from './score';
import { roundsOf, solveChase, whyNoPar } from './solve';

export type Chase = Game & {
  /** Where the player was before a restart, so that a restart can be undone too. */
  readonly abandoned?: Position;
  /** The hint for the current position, if the player has asked for it. */
  readonly hint?: Hint | undefined;
};

export type ChaseAction =
  | { readonly type: 'move'; readonly move: Move }
  /** `goBack` accepts a hint's offer to return to where escape was still possible. */
  | { readonly type: 'undo' | 'restart' | 'hint' | 'goBack' };

export type ChaseEffect = { readonly type: 'record'; readonly score: Score };

export type ChaseStep = Step<Chase, ChaseEffect>;

export function startChase(island: Island): ChaseStep {
  const cells = cellsOf(island);
  const solution = solveChase(cells);
  const warning = whyNoPar(cells, solution);
  const par = roundsOf(solution.withCheese);
  return {
    state: { island, cells, cheeses: cheesesOf(cells), solution, par, position: startOf(cells) },
    messages: warning ? [say(warning, 'warning')] : [],
  };
}

function move(chase: Chase, chosen: Move): ChaseStep {
  const { cells, position: before } = chase;
  if (before.ending) {
    const fate = before.ending === 'eaten' ? 'been eaten' : 'escaped';
    return refuse(chase, `You have ${fate}. Press u to undo, or r to restart.`);
  }
  const position = playRound(cells, before, chosen);
  if (!position) return { state: chase, messages: [say('You cannot swim.', 'warning')] };
  const state = { ...chase, position, hint: undefined };
  const score = finalScore(state);
  return {
    state,
    messages: [describeRound(cells, position)],
    effects: score ? [{ type: 'record', score }] : [],
  };
}

function returnTo(chase: Chase, position: Position | undefined): ChaseStep {
  if (!position) return { state: chase, messages: [say('Nothing to undo.', 'note')] };
  return {
    state: { ...chase, position, hint: undefined },
    messages: [say(`Back to ${nameOfRound(position)}.`, 'note')],
  };
}

export function reduceChase(chase: Chase, action: ChaseAction): ChaseStep {
  const { cells, position } = chase;
  switch (action.type) {
    case 'move':
      return move(chase, action.move);
    case 'undo':
      if (position.previous) return returnTo(chase, position.previous);
      return returnTo({ ...chase, abandoned: undefined }, chase.abandoned);
    case 'restart':
      return returnTo(
        position.previous ? { ...chase, abandoned: position } : chase,
        startOf(cells),
      );
    case 'hint': {
      if (position.ending === 'escaped') return { state: chase };
      const hint = hintFor(chase);
      return { state: { ...chase, hint }, messages: [hint.message] };
    }
    case 'goBack':
      return chase.hint?.backTo ? returnTo(chase, chase.hint.backTo) : { state: chase };
  }
}
