import { type Message, refuse, say, type Step } from '@/core/state/reducer';
import { startTimeline, type UndoOrRedo } from '@/core/state/timeline';
import { formatNumber } from '@/core/text/text';
import { type History, travel, withAside, withMove } from '@/text-game/model/history';
import { linesOf, maxScriptLines } from '@/text-game/model/script';
import type { House } from './house';
import { describeHouseRoom, type Quest, reduceQuest, startQuest } from './quest';

/**
 * A quest with its undo history. Undo and restart are actions and not typed commands, because the
 * requirements say that every other line gets the reply "What?".
 */
export type CoffeeSession = History<Quest> & {
  /** Where the house came from, in words for the player. */
  readonly origin: string;
  readonly path: string;
};

export type CoffeeAction =
  | { readonly type: 'line'; readonly text: string }
  | { readonly type: UndoOrRedo | 'restart' | 'script' }
  /** Replaces this game with one that `startCoffee` has started in another house. */
  | { readonly type: 'open'; readonly opening: Step<CoffeeSession> }
  /** The store dispatches this to say how the `script` effect went. */
  | { readonly type: 'report'; readonly message: Message };

/** Asks the store to write a test plan that types `lines` in a new game of the house at `path`. */
export type CoffeeEffect = {
  readonly type: 'script';
  readonly path: string;
  readonly lines: readonly string[];
};

type CoffeeStep = Step<CoffeeSession, CoffeeEffect>;

export function startCoffee(
  house: House,
  origin: string,
  notes: readonly Message[] = [],
  path = origin,
): Step<CoffeeSession> {
  return {
    state: { timeline: startTimeline(startQuest(house)), origin, path, asides: [] },
    messages: [
      say(`Coffee Maker Quest, from ${origin}.`, 'opening'),
      ...notes,
      say('Find what a good cup needs, then drink it. H lists the commands.', 'note'),
      ...describeHouseRoom(house[0]!),
    ],
  };
}

function playLine(session: CoffeeSession, line: string): CoffeeStep {
  const quest = session.timeline.present;
  const step = reduceQuest(quest, line);
  const messages = [say(line, 'echo'), ...(step.messages ?? [])];
  if (step.state !== quest)
    return { state: { ...session, ...withMove(session, step, line) }, messages };
  // A line that changes nothing is an aside: it is not an undo step, but a test plan includes it.
  const asides = quest.outcome ? [] : withAside(session.asides, line);
  return { state: { ...session, asides }, messages };
}

function undoOrRedo(session: CoffeeSession, way: UndoOrRedo): CoffeeStep {
  const history = travel(session.timeline, way);
  if (!history) return { state: session, messages: [say(`Nothing to ${way}.`, 'note')] };
  const { house, here } = history.timeline.present;
  const note = say(way === 'undo' ? 'Undone.' : 'Redone.', 'note');
  return {
    state: { ...session, ...history },
    messages: [note, ...describeHouseRoom(house[here]!)],
  };
}

function requestPlan(session: CoffeeSession): CoffeeStep {
  const { script } = session.timeline.present;
  if (!script) {
    const limit = `${formatNumber(maxScriptLines)} lines`;
    return refuse(session, `This game is past the ${limit} that a recorded plan can hold.`);
  }
  const lines = [...linesOf(script), ...session.asides];
  return { state: session, effects: [{ type: 'script', path: session.path, lines }] };
}

export function reduceCoffee(session: CoffeeSession, action: CoffeeAction): CoffeeStep {
  switch (action.type) {
    case 'line':
      return playLine(session, action.text);
    case 'undo':
    case 'redo':
      return undoOrRedo(session, action.type);
    case 'restart':
      return startCoffee(session.timeline.present.house, session.origin, [], session.path);
    case 'open':
      return action.opening;
    case 'script':
      return requestPlan(session);
    case 'report':
      return { state: session, messages: [action.message] };
  }
}
