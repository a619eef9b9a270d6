import type { Severity } from '@/core/reading/problem';
import { type Message, say } from '@/core/state/reducer';
import { capitalise, grouped, quote, shorten } from '@/core/text/text';
import type { Story } from '../story/story';
import { roomLabel, type World } from '../world';
import { type Aim, aimAt, aimToWin } from './aim';
import { mostStates, type Search, undecided, withinLimit } from './budget';
import { mostOperators } from './compile/operators';
import { mostFacts } from './facts';
import { findDeadEnd } from './find-dead-end';
import { findEnding } from './find-ending';
import { type Model, modelOf } from './model';
import { isWithin, obstacleTo, type Reach, reachOf, whyUnreachable } from './obstacle';
import {
  describePlacement,
  type Placement,
  type RandomPuzzles,
  randomPuzzlesOf,
  withPlacement,
} from './placements';
import { situationAtStart } from './situation';

/** `ending` is the index of the ending that it is told at. */
type Remark = { readonly severity: Severity; readonly ending: number; readonly message: string };

export type Proof = {
  /**
   * Whether it can be won. Null without an ending, past the limit, or if it depends on where a
   * random puzzle falls.
   */
  readonly finishable: boolean | null;
  readonly remarks: readonly Remark[];
};

/** What every question about one world starts from. */
type ProofContext = {
  readonly world: World;
  readonly model: Model;
  readonly random: RandomPuzzles;
  readonly reach: Reach;
};

const warning = (message: string, ending = 0): Remark => ({ severity: 'warning', ending, message });

const error = (message: string, ending = 0): Remark => ({ severity: 'error', ending, message });

const pastLimit = (question: string, ending = 0): Remark =>
  warning(
    `could not decide whether ${question}, within the limit of ${grouped(mostStates)} states`,
    ending,
  );

/** Where every ending is a win, there is no need to speak of winning. */
const wordsFor = ({ endings }: Story): Record<'can' | 'cannot', string> =>
  endings.some(({ isLoss }) => isLoss)
    ? { can: 'the game can be won', cannot: 'the game cannot be won' }
    : { can: 'an ending can be reached', cannot: 'no ending can be reached' };

/** No more than this many problems of a file are listed. */
const mostExplained = 20;

/** For each placement in turn, whether a goal can be reached, until `isEnough`. */
function* tryPlacements(
  aim: Aim,
  random: RandomPuzzles,
  isEnough: (found: { good?: Placement; bad?: Placement }) => unknown,
): Search<{ good?: Placement; bad?: Placement }> {
  // A puzzle can always be failed, so a way that needs none of them is open wherever they fall.
  if ((yield* findEnding(withPlacement(aim, []))).isFound) return { good: [] };
  if (random.puzzles.length === 0) return { bad: [] };
  const found: { good?: Placement; bad?: Placement } = {};
  for (const placement of random.placements()) {
    const { isFound } = yield* findEnding(withPlacement(aim, placement));
    found[isFound ? 'good' : 'bad'] ??= placement;
    if (isEnough(found)) break;
  }
  return found;
}

function* deadEndIn({ world, random }: ProofContext, aim: Aim): Search<Remark[]> {
  for (const placement of random.placements()) {
    const deadEnd = yield* findDeadEnd(withPlacement(aim, placement));
    if (!deadEnd) continue;
    const where = quote(roomLabel(world.rooms, deadEnd.room));
    const way = deadEnd.way.map((step) => shorten(step, 60)).join(', ');
    const given = describePlacement(world, random, placement);
    const fault = `a player can get stuck in ${where}, where ${wordsFor(world.story).cannot} any more`;
    return [warning(`${given}${fault}. The shortest way there: ${way}`)];
  }
  return [];
}

function* causeGiven(context: ProofContext, ending: number, placement: Placement): Search<string> {
  const { world, model, random } = context;
  const cause = yield* whyUnreachable(ending, world, withPlacement(model, placement));
  return describePlacement(world, random, placement) + cause;
}

/** Whether the world can be won, and if so whether a player can spoil that. */
function* proveWinning(context: ProofContext, wins: readonly number[]): Search<Proof> {
  const { world, model, random, reach } = context;
  const { can, cannot } = wordsFor(world.story);
  const nearest = wins.find((ending) => isWithin(reach, model.endings[ending]!));
  if (nearest === undefined) {
    const remarks = wins
      .slice(0, mostExplained)
      .map((ending) => error(`${cannot}: ${obstacleTo(ending, world, model, reach)}`, ending));
    return { finishable: false, remarks };
  }

  const aim = yield* withinLimit(aimToWin(model, world.story));
  if (aim === undecided) return { finishable: null, remarks: [pastLimit(can)] };
  const tried = yield* withinLimit(tryPlacements(aim, random, ({ good, bad }) => good && bad));
  if (tried === undecided) return { finishable: null, remarks: [pastLimit(can)] };
  if (!tried.bad) {
    const stuck = yield* withinLimit(deadEndIn(context, aim));
    const remarks = stuck === undecided ? [pastLimit('a player can get stuck')] : stuck;
    return { finishable: true, remarks };
  }
  const cause = yield* causeGiven(context, nearest, tried.bad);
  if (!tried.good) return { finishable: false, remarks: [error(`${cannot}: ${cause}`, nearest)] };
  const fault = `whether ${can} depends on where a random puzzle falls, so give it a place record`;
  return { finishable: null, remarks: [warning(`${fault}: ${cause}`, nearest)] };
}

/** A warning for each of these endings that no game reaches, wherever the puzzles fall. */
function* unreachableAmong(context: ProofContext, endings: readonly number[]): Search<Remark[]> {
  const { world, model, random, reach } = context;
  const remarks: Remark[] = [];
  const tell = (cause: string, ending: number): unknown =>
    remarks.push(warning(`this ending can never be reached: ${cause}`, ending));
  const open = new Set(endings.filter((ending) => isWithin(reach, model.endings[ending]!)));
  for (const ending of endings.filter((one) => !open.has(one)).slice(0, mostExplained))
    tell(obstacleTo(ending, world, model, reach), ending);

  function* searchEach(): Search<void> {
    for (const ending of open) {
      const aim = yield* aimAt(model, (other) => other === ending);
      const { good, bad } = yield* tryPlacements(aim, random, (found) => found.good);
      if (!good) tell(yield* causeGiven(context, ending, bad!), ending);
      open.delete(ending);
    }
  }
  yield* withinLimit(searchEach());
  const [next] = open;
  const question = `this ending${open.size > 1 ? ' and the later ones' : ''} can be reached`;
  if (next !== undefined) remarks.push(pastLimit(question, next));
  return remarks.sort((a, b) => a.ending - b.ending);
}

/** Whether a world can be won wherever its puzzles fall, and what to tell its author. */
export function* proveWorld(world: World): Search<Proof> {
  const endings = [...world.story.endings.keys()];
  const wins = endings.filter((ending) => !world.story.endings[ending]!.isLoss);
  if (endings.length === 0) return { finishable: null, remarks: [] };
  if (wins.length === 0) {
    const fault = 'the game can only be lost: the story has a lose record, but no end record';
    return { finishable: false, remarks: [error(fault)] };
  }
  const model = yield* modelOf(situationAtStart(world));
  if (!model) {
    const limit = `its conditions are past the limit of ${grouped(mostFacts)} different facts, or of ${grouped(mostOperators)} ways to change them`;
    const remark = warning(`could not decide whether ${wordsFor(world.story).can}: ${limit}`);
    return { finishable: null, remarks: [remark] };
  }
  const [random, reach] = [randomPuzzlesOf(world, model), yield* reachOf(model)];
  const context = { world, model, random, reach };
  const { finishable, remarks } = yield* proveWinning(context, wins);
  // All has been said of an ending that has an error, or that is the only way to win.
  const errors = remarks.filter(({ severity }) => severity === 'error');
  const isAnswered = new Set(
    wins.length === 1 || errors.length > 1 ? wins : errors.map(({ ending }) => ending),
  );
  const others = endings.filter((ending) => !isAnswered.has(ending));
  return { finishable, remarks: [...(yield* unreachableAmong(context, others)), ...remarks] };
}

/** A proof in one line, for the pane of an author. */
export function describeProof({ finishable, remarks }: Proof): Message {
  const remark = remarks.at(-1)?.message;
  if (finishable)
    return remark
      ? say(`Can be finished, but ${remark}.`, 'warning')
      : say('Can be finished.', 'good');
  if (remark === undefined) return say('Has no ending.', 'note');
  return say(`${capitalise(remark)}.`, finishable === false ? 'bad' : 'warning');
}
