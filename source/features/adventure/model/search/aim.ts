import type { Story } from '../story/story';
import type { Search } from './budget';
import { type Facts, type Operator, surelyFails, surelyHolds } from './facts';
import type { Model } from './model';

export type RatedOperator = Operator & {
  /** It gives a fact that is wanted, moves the player, or is one of the goals. */
  readonly isUseful: boolean;
  /** If a goal can be reached before it, then one can be reached after it. */
  readonly isSafe: boolean;
};

/** A model, with some of its endings chosen as the goals and the rest to be avoided. */
export type Aim = Omit<Model, 'operators'> & {
  readonly operators: readonly RatedOperator[];
  readonly hazards: ReadonlySet<Operator>;
  /** The facts that can help. No other makes any difference to reaching a goal. */
  readonly wanted: Facts;
};

const helps = (operator: Operator, wanted: Facts): boolean =>
  operator.to !== undefined || (operator.gives & wanted) !== 0n;

/** The facts on which it depends whether an operator can be applied. */
export const factsAskedBy = ({ needs, unless }: Operator): Facts =>
  unless.reduce((all, { against }) => all | against, needs);

/** An operator that does nothing but open a chest has no need of the chest being shut. */
const selfGuardOf = ({ gives, takes, to }: Operator): Facts =>
  to === undefined && (gives & (gives - 1n)) === 0n ? takes : 0n;

/** Adds all that it takes to get the wanted facts, apart from those that are true `forGood`. */
export function* withMeans(
  operators: readonly Operator[],
  wanted: Facts,
  forGood = 0n,
): Search<Facts> {
  for (let before = -1n, left = operators; wanted !== before;) {
    before = wanted;
    yield left.length >> 3;
    left = left.filter((operator) => {
      if (!helps(operator, wanted & ~forGood)) return true;
      wanted |= factsAskedBy(operator) & ~selfGuardOf(operator);
      return false;
    });
  }
  return wanted;
}

export function* aimAt(model: Model, isGoal: (ending: number) => boolean): Search<Aim> {
  const hazards = new Set(model.endings.filter(({ subject }) => !isGoal(Number(subject))));
  let asked = model.keys;
  for (const ending of model.endings) asked |= hazards.has(ending) ? ending.against : ending.needs;

  const wanted = yield* withMeans(model.operators, asked);
  const useful = model.operators.filter((operator) => helps(operator, wanted));
  const losable = model.operators.reduce((all, { takes }) => all | takes, 0n);

  const operators: RatedOperator[] = [];
  for (const operator of model.operators) {
    const { verb, gives, takes, to } = operator;
    const isUseful = verb === 'end' ? !hazards.has(operator) : helps(operator, wanted);
    // A key that is spent on its only lock is no loss: nothing wants it once that is open for good.
    const stillWanted =
      isUseful && (takes & wanted) !== 0n
        ? yield* withMeans(useful, asked, gives & ~losable)
        : wanted;
    const isSafe = to === undefined && (takes & stillWanted) === 0n;
    operators.push({ ...operator, isUseful, isSafe });
  }
  yield operators.length;
  return { ...model, operators, hazards, wanted };
}

export const aimToWin = (model: Model, { endings }: Story): Search<Aim> =>
  aimAt(model, (ending) => !endings[ending]!.isLoss);

/** How the game ends here, if it does. A hazard counts unless it is known not to hold. */
export function fateAt(aim: Aim, room: number, facts: Facts): 'goal' | 'hazard' | undefined {
  const ending = aim.endings.find((one) =>
    aim.hazards.has(one) ? !surelyFails(one, room, facts) : surelyHolds(one, room, facts),
  );
  return ending && (aim.hazards.has(ending) ? 'hazard' : 'goal');
}
