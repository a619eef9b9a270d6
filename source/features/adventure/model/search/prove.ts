import type { Severity } from '@/core/reading/problem';
import { type Message, say } from '@/core/state/reducer';
import { capitalise, grouped, quote, shorten } from '@/core/text/text';
import type { World } from '../world';
import { mostStates, type Search, undecided, withinLimit } from './budget';
import { findDeadEnd } from './find-dead-end';
import { fromStart } from './find-ending';
import { type Model, modelOf, mostFacts, withPuzzles } from './model';
import { describeStranding, isWithin, obstacleTo, reachOf } from './obstacle';
import {
  describePlacement,
  type Placement,
  type RandomPuzzles,
  randomPuzzlesOf,
} from './placements';

/** `ending` is the index of the ending that it is told at. */
type Remark = { readonly severity: Severity; readonly ending: number; readonly message: string };

export type Proof = {
  /** Null without an ending, past the limit, or if it depends on where a random puzzle falls. */
  readonly finishable: boolean | null;
  readonly remarks: readonly Remark[];
};

const warning = (message: string, ending = 0): Remark => ({ severity: 'warning', ending, message });

const pastLimit = (question: string): Remark =>
  warning(
    `could not decide whether ${question}, within the limit of ${grouped(mostStates)} states`,
  );

/** One placement in which the world can be finished and one in which it cannot, if there are. */
function* tryPlacements(
  model: Model,
  random: RandomPuzzles,
): Search<{ won?: Placement; lost?: Placement }> {
  if ((yield* fromStart(model)).isFound) return { won: [] };
  const found: { won?: Placement; lost?: Placement } = {};
  for (const placement of random.placements()) {
    found[(yield* fromStart(withPuzzles(model, placement))).isFound ? 'won' : 'lost'] ??= placement;
    if (found.won && found.lost) break;
  }
  return found;
}

function* deadEndIn(world: World, model: Model, random: RandomPuzzles): Search<Remark[]> {
  for (const placement of random.placements()) {
    const deadEnd = yield* findDeadEnd(withPuzzles(model, placement));
    if (!deadEnd) continue;
    const where = quote(world.rooms[deadEnd.room]!.name);
    const way = deadEnd.way.map((step) => shorten(step, 60)).join(', ');
    const given = describePlacement(world, random, placement);
    return [
      warning(
        `${given}a player can get stuck in ${where}, where no ending can be reached any more. The shortest way there: ${way}`,
      ),
    ];
  }
  return [];
}

/** Whether a world can be finished wherever its puzzles fall, and what to tell its author. */
export function* proveWorld(world: World): Search<Proof> {
  if (world.story.endings.length === 0) return { finishable: null, remarks: [] };
  const bare = modelOf(world);
  if (!bare) {
    const limit = `its conditions are past the limit of ${grouped(mostFacts)} different facts`;
    return {
      finishable: null,
      remarks: [warning(`could not decide whether an ending can be reached: ${limit}`)],
    };
  }
  const model = withPuzzles(bare, world.story.places);
  const random = randomPuzzlesOf(world, model);
  const lucky = withPuzzles(
    model,
    random.puzzles.map((puzzle) => ({ puzzle, room: undefined })),
  );
  const reach = yield* reachOf(lucky);
  const endings = model.operators.filter(({ verb }) => verb === 'end');
  const blocked = endings.filter((ending) => !isWithin(reach, ending));
  const tell = (severity: Severity, fault: string): Remark[] =>
    blocked.slice(0, 20).map((ending) => ({
      severity,
      ending: Number(ending.subject),
      message: `${fault}: ${obstacleTo(ending, world, lucky, reach)}`,
    }));
  if (blocked.length === endings.length)
    return { finishable: false, remarks: tell('error', 'no ending can be reached') };

  const remarks = tell('warning', 'this ending can never be reached');
  const tried = yield* withinLimit(tryPlacements(model, random));
  if (tried === undecided)
    return { finishable: null, remarks: [...remarks, pastLimit('an ending can be reached')] };
  const { won, lost } = tried;
  if (!lost) {
    const stuck = yield* withinLimit(deadEndIn(world, model, random));
    return {
      finishable: true,
      remarks: [
        ...remarks,
        ...(stuck === undecided ? [pastLimit('a player can get stuck')] : stuck),
      ],
    };
  }
  const unlucky = withPuzzles(model, lost);
  const left = yield* reachOf(unlucky);
  const ending = endings.find((operator) => !blocked.includes(operator))!;
  const cause = isWithin(left, ending)
    ? yield* describeStranding(world, unlucky, ending)
    : obstacleTo(ending, world, unlucky, left);
  const given = describePlacement(world, random, lost);
  const fault = won
    ? 'whether an ending can be reached depends on where a random puzzle falls, so give it a place record'
    : 'no ending can be reached';
  const remark: Remark = {
    severity: won ? 'warning' : 'error',
    ending: Number(ending.subject),
    message: `${fault}: ${given}${cause}`,
  };
  return { finishable: won ? null : false, remarks: [...remarks, remark] };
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
