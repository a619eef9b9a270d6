// Prepares a model for one question, such as "can the game be won?". It works backwards from the
// goal to find the facts that help, and from those it decides which operators are safe.
import { costOfTests, maxStates, type Search, undecided, withinLimit } from './budget';
import { type Facts, negationsOf, type Operator, surelyFails, surelyHolds, unionOf } from './facts';
import { compileModel, type Model } from './model';

export type RatedOperator = Operator & {
  /** It gives a wanted fact, moves the player, or is one of the goals. */
  readonly isUseful: boolean;
  /** If a goal can be reached before it is applied, then one can still be reached afterwards. */
  readonly isSafe: boolean;
};

/** A model in which some endings are the goals. */
export type Task = Omit<Model, 'operators'> & {
  readonly operators: readonly RatedOperator[];
  readonly isGoal: (ending: number) => boolean;
  /** The other endings. Each of them would end the game too early. */
  readonly avoided: ReadonlySet<Operator>;
  /** The facts that can help to reach a goal. The search ignores all others. */
  readonly wanted: Facts;
};

const helps = (operator: Operator, wanted: Facts): boolean =>
  operator.to !== undefined || (operator.gives & wanted) !== 0n;

/** The facts that help an operator to be applied. */
export const prerequisitesOf = ({ needs, unless }: Operator): Facts =>
  needs | unionOf(unless.map(({ against }) => against));

/**
 * If an operator does nothing but give one fact, the opposite of that fact is not worth getting.
 * A rule that only opens a chest may require it to be shut, but that is no reason to shut it.
 */
function pointlessPrerequisiteOf({ gives, takes, to }: Operator): Facts {
  const hasOneBitAtMost = (gives & (gives - 1n)) === 0n;
  return to === undefined && hasOneBitAtMost ? takes : 0n;
}

/**
 * Adds the prerequisites of every operator that gives a wanted fact, until there are no more.
 * A `permanent` fact is true already and stays so, and therefore needs no operator.
 */
export function* withPrerequisites(
  operators: readonly Operator[],
  wanted: Facts,
  permanent = 0n,
): Search<Facts> {
  for (let before = -1n, remaining = operators; wanted !== before;) {
    before = wanted;
    yield costOfTests(remaining.length);
    remaining = remaining.filter((operator) => {
      if (!helps(operator, wanted & ~permanent)) return true;
      wanted |= prerequisitesOf(operator) & ~pointlessPrerequisiteOf(operator);
      return false;
    });
  }
  return wanted;
}

export function* taskToReach(model: Model, isGoal: Task['isGoal']): Search<Task> {
  const avoided = new Set(model.endings.filter(({ subject }) => !isGoal(Number(subject))));
  const needed =
    model.exitFacts |
    unionOf(model.endings.map((ending) => (avoided.has(ending) ? ending.against : ending.needs)));
  const wanted = yield* withPrerequisites(model.operators, needed);
  const useful = model.operators.filter((operator) => helps(operator, wanted));
  const losable = unionOf(model.operators.map(({ takes }) => takes));

  const operators: RatedOperator[] = [];
  for (const operator of model.operators) {
    const { verb, gives, takes, to } = operator;
    const isUseful = verb === 'end' ? !avoided.has(operator) : helps(operator, wanted);
    // An operator may take a wanted fact and still be safe, if that fact is not wanted afterwards.
    // For example, a key that is used up on its only lock is not wanted once the lock is open.
    const stillWanted =
      isUseful && (takes & wanted) !== 0n
        ? yield* withPrerequisites(useful, needed, gives & ~losable)
        : wanted;
    const isSafe = to === undefined && (takes & stillWanted) === 0n;
    operators.push({ ...operator, isUseful, isSafe });
  }
  yield operators.length;
  return { ...model, operators, isGoal, avoided, wanted };
}

export const taskToWin = (model: Model): Search<Task> =>
  taskToReach(model, (ending) => !model.situation.story.endings[ending]!.isLoss);

/** How the game ends here, if it does. An avoided ending counts unless it is known not to hold. */
export function endingAt(task: Task, room: number, facts: Facts): 'goal' | 'avoided' | undefined {
  const ending = task.endings.find((one) =>
    task.avoided.has(one) ? !surelyFails(one, room, facts) : surelyHolds(one, room, facts),
  );
  return ending && (task.avoided.has(ending) ? 'avoided' : 'goal');
}

/** The result of a search, and the task that gave it. */
export type Attempt<Result> = {
  readonly task: Task;
  readonly result: Result;
  /** The search failed, and trying again with more drops passed a limit. */
  readonly isUnsure: boolean;
};

/**
 * A real player can drop any item, but a model allows only a few drops, to stay small. So if a
 * search fails, this repeats it, and lets the player drop every item whose `not has` is wanted.
 * The repeats may look at `limit` states in all.
 */
export function* retryWithDrops<Result>(
  task: Task,
  search: (task: Task) => Search<Result>,
  hasFailed: (result: Result) => boolean,
  limit = maxStates / 2,
): Search<Attempt<Result>> {
  const attempt = { task, result: yield* search(task), isUnsure: false };
  if (!hasFailed(attempt.result)) return attempt;
  const { table, wanted, droppable, situation, isGoal } = task;
  const inTheWay = table.tracked
    .filter((fact) => fact.kind === 'has' && (negationsOf(table.bitOf(fact)) & wanted) !== 0n)
    .map(({ subject }) => subject);
  if (inTheWay.every((item) => droppable.has(item))) return attempt;

  function* retry(): Search<Attempt<Result> | typeof undecided> {
    const model = yield* compileModel(situation, new Set([...droppable, ...inTheWay]));
    if (!model) return undecided;
    return yield* retryWithDrops(yield* taskToReach(model, isGoal), search, hasFailed, limit);
  }
  const retried = yield* withinLimit(retry(), limit);
  return retried === undecided ? { ...attempt, isUnsure: true } : retried;
}
