import { type Message, refuse, say, type Step } from '@/core/state/reducer';
import { startTimeline, type Timeline, undoable, type UndoOrRedo } from '@/core/state/timeline';
import { grouped } from '@/core/text/text';
import {
  asidesBetween,
  extended,
  linesOf,
  mostScriptLines,
  withAside,
} from '@/text-game/model/script';
import type { House } from './house';
import { describeHouseRoom, type Quest, reduceQuest, startQuest } from './quest';

/**
 * A quest with its undo history. Undo and restart are actions and not typed commands, because the
 * requirements say that every other line gets the reply "What?".
 */
export type CoffeeSession = {
  readonly timeline: Timeline<Quest>;
  /** Where the house came from, in words for the player. */
  readonly origin: string;
  readonly path: string | undefined;
  /** Lines since the last move that changed nothing. They join the script at the next move. */
  readonly asides: readonly string[];
};

export type CoffeeAction =
  | { readonly type: 'line'; readonly text: string }
  | { readonly type: UndoOrRedo | 'restart' | 'script' }
  | {
      readonly type: 'open';
      readonly house: House;
      readonly origin: string;
      readonly notes: readonly Message[];
      readonly path?: string | undefined;
    }
  // The store dispatches one of these after it has handled the `script` effect.
  | { readonly type: 'scripted'; readonly path: string }
  | { readonly type: 'failed'; readonly reason: string };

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
  path?: string,
): Step<CoffeeSession> {
  return {
    state: { timeline: startTimeline(startQuest(house)), origin, path, asides: [] },
    says: [
      say(`Coffee Maker Quest, from ${origin}.`, 'opening'),
      ...notes,
      say('Find what a good cup needs, then drink it. H lists the commands.', 'note'),
      ...describeHouseRoom(house[0]!),
    ],
  };
}

/** Plays the last of `lines`. If that is a move, all of the lines are added to the script. */
function playAndRecord(quest: Quest, lines: readonly string[]): Step<Quest> {
  const step = reduceQuest(quest, lines.at(-1)!);
  if (step.state === quest) return step;
  return { ...step, state: { ...step.state, script: extended(quest.script, lines) } };
}

const reduceTimeline = undoable(playAndRecord, (way, quest) =>
  quest
    ? [
        say(way === 'undo' ? 'Undone.' : 'Redone.', 'note'),
        ...describeHouseRoom(quest.house[quest.here]!),
      ]
    : [say(`Nothing to ${way}.`, 'note')],
);

function requestPlan(session: CoffeeSession): CoffeeStep {
  const { path, asides, timeline } = session;
  const { script } = timeline.present;
  if (!script)
    return refuse(
      session,
      `This game is past the ${grouped(mostScriptLines)} lines that a recorded plan can hold.`,
    );
  if (path === undefined)
    return refuse(session, 'A plan names the file of its house, and this one has none.');
  return {
    state: session,
    effects: [{ type: 'script', path, lines: [...linesOf(script), ...asides] }],
  };
}

export function reduceCoffee(session: CoffeeSession, action: CoffeeAction): CoffeeStep {
  const before = session.timeline;
  switch (action.type) {
    case 'line': {
      const { state: timeline, says = [] } = reduceTimeline(before, {
        type: 'do',
        action: [...session.asides, action.text],
      });
      const isAside = timeline === before && !before.present.outcome;
      const asides = isAside ? withAside(session.asides, action.text) : [];
      return { state: { ...session, timeline, asides }, says: [say(action.text, 'echo'), ...says] };
    }
    case 'undo':
    case 'redo': {
      const { state: timeline, says } = reduceTimeline(before, { type: action.type });
      const asides = asidesBetween(timeline.present.script, before.present.script);
      return { state: timeline === before ? session : { ...session, timeline, asides }, says };
    }
    case 'restart':
      return startCoffee(before.present.house, session.origin, [], session.path);
    case 'open':
      return startCoffee(action.house, action.origin, action.notes, action.path);
    case 'script':
      return requestPlan(session);
    case 'scripted':
      return { state: session, says: [say(`Wrote the plan ${action.path}`, 'good')] };
    case 'failed':
      return refuse(session, action.reason);
  }
}
