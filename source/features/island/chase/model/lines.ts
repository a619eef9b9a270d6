// The chase in plain mode, where the player types one letter a line and the island is text.
import { type Message, refuse, say } from '@/core/state/reducer';
import { pluralise } from '@/core/text/text';
import { Tile, tileGlyphs } from '../../model/map/island';
import { cellAt } from '../../model/rules/cells';
import { describeForecast, forecast } from './narration';
import { type Chase, type ChaseAction, type ChaseStep, reduceChase } from './reducer';
import { allMoves, moves } from './rules';
import { describeScore, finalScore } from './score';

const usage = 'Type n, e, s or w to step, . to wait, u to undo, r to restart, h for a hint, or q.';

export const instructions: readonly Message[] = [
  say('You are M. Reach a bridge (=) with the cheese (*), before the cat (C) gets you.'),
  say('The cat cannot enter water (~) or a hole (o).'),
  say(usage),
];

const commands = { undo: 'undo', restart: 'restart', hint: 'hint', back: 'goBack' } as const;

/** Each action can be typed as its letter or as its whole word. */
const actions = new Map<string, ChaseAction>([
  ...allMoves.flatMap((move) =>
    [move, moves[move].name].map((word) => [word, { type: 'move', move }] as const),
  ),
  ...Object.entries(commands).flatMap(([name, type]) =>
    [name[0]!, name].map((word) => [word, { type }] as const),
  ),
]);

export type LineChase = Chase & { readonly hasQuit?: true };

export function reduceLine(chase: LineChase, line: string): ChaseStep & { state: LineChase } {
  const word = line.trim().toLowerCase();
  if (word === 'q' || word === 'quit') return { state: { ...chase, hasQuit: true } };
  const action = actions.get(word);
  if (!action) return refuse(chase, usage);
  const step = reduceChase(chase, action);
  const score = finalScore(step.state);
  if (!score) return step;
  const result = `You earn ${describeScore(score)}.${chase.par ? ` Par is ${chase.par}.` : ''}`;
  return { ...step, messages: [...(step.messages ?? []), say(result, 'good')] };
}

/** Draws the island, and says what each move would lead to. */
export function describePosition({ cells, island, position, cheeses }: Chase): string[] {
  const { mouse, cat, cheeseGone, round, ending } = position;
  if (ending) return ['Type u to undo, r to restart, or q to quit.'];
  function tileIn(cell: number): number {
    if (cell === mouse || cell === cat) return cell === mouse ? Tile.mouse : Tile.cat;
    return cheeseGone.includes(cell) ? Tile.land : cells.tiles[cell]!;
  }
  const picture = island.rows.map((row, y) =>
    Array.from(row, (_, x) => tileGlyphs[tileIn(cellAt(cells, { x, y }))]).join(' '),
  );
  const outcomes = forecast(cells, position).map(
    ({ move, after }) => `${move} ${describeForecast(cells, after)}`,
  );
  const eaten = `${cheeseGone.length} of ${pluralise(cheeses.length, 'cheese')}`;
  return [...picture, `Round ${round}, ${eaten}. Next: ${outcomes.join(', ')}`];
}
