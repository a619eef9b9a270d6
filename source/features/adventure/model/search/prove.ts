// Answers the three questions that `check` asks about a world: can it be won, can a player get
// stuck, and can each ending be reached?
import type { Severity } from '@/core/reading/problem';
import { type Message, say } from '@/core/state/reducer';
import { capitalise, formatNumber, shorten } from '@/core/text/text';
import type { Story } from '../story/story';
import type { World } from '../world';
import { costOfTests, type Search, undecided, withinLimit } from './budget';
import { maxFacts, maxOperators } from './facts';
import { findDeadEnd } from './find-dead-end';
import { findEnding } from './find-ending';
import { compileModel, roomName, type Model } from './model';
import {
  describeEarlierEnding,
  isWithin,
  obstacleTo,
  type Reach,
  reachOf,
  whyUnreachable,
} from './obstacle';
import { describePlacement, type Placement, placementsOf, withPlacement } from './placements';
import { situationAtStart } from './situation';
import { retryWithDrops, type Task, taskToReach, taskToWin } from './task';

/** `ending` is the index of the ending on whose line the message is shown. */
type Remark = { readonly severity: Severity; readonly ending: number; readonly message: string };

export type Proof = {
  /**
   * Whether the world can be won. It is null if there is no ending, if the search passed its
   * limit, or if the answer depends on where a random puzzle is placed.
   */
  readonly finishable: boolean | null;
  readonly remarks: readonly Remark[];
};

const warning = (message: string, ending = 0): Remark => ({ severity: 'warning', ending, message });

const error = (message: string, ending = 0): Remark => ({ severity: 'error', ending, message });

const pastLimit = (question: string, ending = 0): Remark =>
  warning(`could not decide whether ${question}, because there are too many moves to try`, ending);

/** A problem that dropping some items might solve, if there were time to try them all. */
const unsure = (question: string, problem: string, ending = 0): Remark =>
  warning(`${pastLimit(question).message}. Unless dropping items helps, ${problem}`, ending);

/** The messages speak of winning only if the game can also be lost. */
const wordsFor = ({ endings }: Story): Record<'can' | 'cannot', string> =>
  endings.some(({ isLoss }) => isLoss)
    ? { can: 'the game can be won', cannot: 'the game cannot be won' }
    : { can: 'an ending can be reached', cannot: 'no ending can be reached' };

/** `check` lists only 20 problems of a file, so explaining more would be wasted work. */
const maxExplained = 20;

/** A placement in which a goal can be reached, and one in which it cannot, if they were found. */
type Examples = { good?: Placement; bad?: Placement };

/** Searches each placement in turn, until it has a good one, and also a bad one if `needsBad`. */
function* tryPlacements(task: Task, needsBad: boolean): Search<Examples> {
  // A player can always fail a puzzle, so a route that solves no random puzzle works everywhere.
  const none: Placement = new Map();
  if ((yield* findEnding(withPlacement(task, none))).isFound) return { good: none };
  const examples: Examples = {};
  for (const placement of placementsOf(task)) {
    // An empty placement is the one that has just failed.
    const isGood =
      placement.size > 0 && (yield* findEnding(withPlacement(task, placement))).isFound;
    examples[isGood ? 'good' : 'bad'] ??= placement;
    if (examples.good && (examples.bad || !needsBad)) break;
  }
  return examples;
}

/** Warns if a player can get stuck. `winning` is the task for which the search found a win. */
function* deadEndRemarks(winning: Task): Search<Remark[]> {
  function* describeDeadEnd(task: Task): Search<string | undefined> {
    for (const placement of placementsOf(task)) {
      const deadEnd = yield* findDeadEnd(withPlacement(task, placement), winning.droppable);
      if (!deadEnd) continue;
      const room = roomName(task, deadEnd.room);
      const way = deadEnd.way.map((step) => shorten(step, 60)).join(', ');
      const problem = `a player can get stuck in ${room}, where ${wordsFor(task.situation.story).cannot} any more`;
      return `${describePlacement(task, placement)}${problem}. The shortest way there: ${way}`;
    }
    return undefined;
  }
  const found = yield* withinLimit(retryWithDrops(winning, describeDeadEnd, Boolean));
  const question = 'a player can get stuck';
  if (found === undecided) return [pastLimit(question)];
  if (!found.result) return [];
  return [found.isUnsure ? unsure(question, found.result) : warning(found.result)];
}

function* explain(task: Task, ending: number, placement: Placement): Search<string> {
  const cause = yield* whyUnreachable(ending, withPlacement(task, placement));
  return describePlacement(task, placement) + cause;
}

/** Decides whether the world can be won, and if so, whether a player can get stuck. */
function* proveWinning(model: Model, reach: Reach, wins: readonly number[]): Search<Proof> {
  const { can, cannot } = wordsFor(model.situation.story);
  const candidate = wins.find((ending) => isWithin(reach, model.endings[ending]!));
  if (candidate === undefined) {
    const remarks = wins
      .slice(0, maxExplained)
      .map((ending) => error(`${cannot}: ${obstacleTo(ending, model, reach)}`, ending));
    return { finishable: false, remarks };
  }

  const first = yield* withinLimit(taskToWin(model));
  const search = (task: Task): Search<Examples> => tryPlacements(task, true);
  const hasFailed = ({ bad }: Examples): boolean => bad !== undefined;
  const found =
    first === undecided ? first : yield* withinLimit(retryWithDrops(first, search, hasFailed));
  if (found === undecided) return { finishable: null, remarks: [pastLimit(can)] };
  const { good, bad } = found.result;
  if (!bad) return { finishable: true, remarks: yield* deadEndRemarks(found.task) };
  const cause = yield* explain(found.task, candidate, bad);
  if (found.isUnsure)
    return { finishable: null, remarks: [unsure(can, `the answer is no: ${cause}`, candidate)] };
  if (!good) return { finishable: false, remarks: [error(`${cannot}: ${cause}`, candidate)] };
  const problem = `whether ${can} depends on where a random puzzle is placed, so give it a place record`;
  return { finishable: null, remarks: [warning(`${problem}: ${cause}`, candidate)] };
}

/** Warns about each of these endings that no game reaches, wherever the puzzles are placed. */
function* unreachableRemarks(model: Model, reach: Reach, endings: number[]): Search<Remark[]> {
  const remarks: Remark[] = [];
  const unreachable = (cause: string, ending: number): Remark =>
    warning(`this ending can never be reached: ${cause}`, ending);
  const pending = new Set(endings.filter((ending) => isWithin(reach, model.endings[ending]!)));
  for (const ending of endings.filter((one) => !pending.has(one)).slice(0, maxExplained))
    remarks.push(unreachable(obstacleTo(ending, model, reach), ending));

  function* remarkOn(ending: number): Search<Remark[]> {
    const earlier = describeEarlierEnding(model, ending);
    yield costOfTests(ending); // One test for each earlier ending.
    if (earlier) return [unreachable(earlier, ending)];
    const { task, result, isUnsure } = yield* retryWithDrops(
      yield* taskToReach(model, (other) => other === ending),
      (some) => tryPlacements(some, false),
      ({ good }) => !good,
    );
    if (result.good) return [];
    const cause = yield* explain(task, ending, result.bad!);
    return isUnsure
      ? [unsure('this ending can be reached', `the answer is no: ${cause}`, ending)]
      : [unreachable(cause, ending)];
  }

  function* searchEach(): Search<void> {
    for (const ending of pending) {
      remarks.push(...(yield* remarkOn(ending)));
      pending.delete(ending);
    }
  }
  yield* withinLimit(searchEach());
  const [next] = pending;
  const question = `this ending${pending.size > 1 ? ' and the later ones' : ''} can be reached`;
  if (next !== undefined) remarks.push(pastLimit(question, next));
  return remarks.sort((a, b) => a.ending - b.ending);
}

export function* proveWorld(world: World): Search<Proof> {
  const endings = [...world.story.endings.keys()];
  const wins = endings.filter((ending) => !world.story.endings[ending]!.isLoss);
  if (endings.length === 0) return { finishable: null, remarks: [] };
  if (wins.length === 0) {
    const problem = 'the game can only be lost: the story has a lose record, but no end record';
    return { finishable: false, remarks: [error(problem)] };
  }
  const model = yield* compileModel(situationAtStart(world));
  if (!model) {
    const limit = `its conditions are past the limit of ${formatNumber(maxFacts)} different facts, or of ${formatNumber(maxOperators)} ways to change them`;
    const remark = warning(`could not decide whether ${wordsFor(world.story).can}: ${limit}`);
    return { finishable: null, remarks: [remark] };
  }
  const reach = yield* reachOf(model);
  const { finishable, remarks } = yield* proveWinning(model, reach, wins);
  // An ending needs no search of its own if it already has an error, or is the only way to win.
  // Several errors mean that every win is out of reach, including those past `maxExplained`.
  const errors = remarks.filter(({ severity }) => severity === 'error');
  const answered = new Set(
    wins.length === 1 || errors.length > 1 ? wins : errors.map(({ ending }) => ending),
  );
  const others = endings.filter((ending) => !answered.has(ending));
  const unreachable = yield* unreachableRemarks(model, reach, others);
  return { finishable, remarks: [...unreachable, ...remarks] };
}

/** Sums up a proof in one line, for the author's pane. */
export function describeProof({ finishable, remarks }: Proof): Message {
  // The remarks on winning and getting stuck come last, and matter more than those on one ending.
  const remark = remarks.at(-1)?.message;
  if (remark === undefined)
    return finishable ? say('Can be finished.', 'good') : say('Has no ending.', 'note');
  if (finishable) return say(`Can be finished, but ${remark}.`, 'warning');
  return say(`${capitalise(remark)}.`, finishable === false ? 'bad' : 'warning');
}
