import type { Seed } from '@/core/state/random';
import { quote } from '@/core/text/text';
import { linesOf } from '@/text-game/model/script';
import { type Game, hasEnded, hasLost, namesOf } from '../game';
import { startGame } from '../play/new-game';
import { reduceGame } from '../play/play';
import type { World } from '../world';
import type { LineOutcome, Session } from './state';

function stateOf(game: Game): string {
  const { rooms, here, inventory, plot, puzzlesSolved, moves } = game;
  const facts = [namesOf(inventory), plot.flags, plot.used].map((names) => names.toSorted());
  return JSON.stringify([
    rooms[here]!.number,
    facts,
    puzzlesSolved,
    moves,
    hasEnded(game),
    hasLost(game),
  ]);
}

function replay(world: World, seed: Seed, lines: readonly string[]): LineOutcome[] {
  const unvisited = { ...world, visited: world.visited.map(() => false) };
  let game = startGame(unvisited, '', seed).state;
  return lines.map((text) => {
    const { state, says } = reduceGame(game, { type: 'line', text });
    game = state;
    return { state: stateOf(game), refusal: says?.find(({ kind }) => kind === 'bad')?.text };
  });
}

export const linesPlayed = ({ timeline, asides }: Session): string[] => {
  const script = timeline?.present.script;
  return script ? [...linesOf(script), ...asides] : [];
};

/** What each line so far came to when it was played, noted before its world is replaced. */
export function outcomesSoFar(session: Session): LineOutcome[] {
  const [seed, world] = [session.timeline?.present.seed, session.world.value];
  const { outcomes = [] } = session;
  if (seed === undefined || !world) return [];
  return [...outcomes, ...replay(world, seed, linesPlayed(session)).slice(outcomes.length)];
}

/** Why the lines of a game would not play it again, if its files have changed so that they would not. */
export function replayFault(
  session: Session,
  game: Game,
  world: World,
  seed: Seed,
): string | undefined {
  const { outcomes = [] } = session;
  const lines = linesPlayed(session);
  const now = replay(world, seed, lines);
  const differs = ({ state, refusal }: LineOutcome, index: number): boolean => {
    const then = outcomes[index];
    return then !== undefined && (then.state !== state || !then.refusal !== !refusal);
  };
  const first = now.findIndex(differs);
  if (first >= 0) {
    const { refusal } = now[first]!;
    const result = refusal === undefined ? 'turn out differently.' : `be refused: ${refusal}`;
    return `${quote(lines[first]!)} would now ${result}`;
  }
  const isSame = (now.at(-1)?.state ?? stateOf(game)) === stateOf(game);
  return isSame ? undefined : 'its moves would now end differently.';
}
