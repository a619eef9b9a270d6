import type { Step } from '../core/state/reducer';
import { type Message, say } from '../core/state/message';
import { extended, linesOf, withAside } from '../core/state/script';
import { startTimeline, type Timeline } from '../core/state/timeline';
import { type Travel, undoable } from '../core/state/undoable';
import type { House } from './house';
import { describeRoom, type Quest, reduceQuest, startQuest } from './quest';

/** A quest with its past. Undo and restart are actions of their own: every word gets "What?". */
export type CoffeeSession = {
  readonly timeline: Timeline<Quest>;
  readonly origin: string;
  /** The lines since the last move, which changed nothing. */
  readonly asides: readonly string[];
};

export type CoffeeAction =
  | { readonly type: 'line'; readonly text: string }
  | { readonly type: Travel | 'restart' }
  | {
      readonly type: 'open';
      readonly house: House;
      readonly origin: string;
      readonly notes: readonly Message[];
    };

/** `origin` says where the house came from. */
export function startCoffee(
  house: House,
  origin: string,
  notes: readonly Message[] = [],
): Step<CoffeeSession> {
  return {
    state: { timeline: startTimeline(startQuest(house)), origin, asides: [] },
    says: [
      say(`Coffee Maker Quest, from ${origin}.`, 'opening'),
      ...notes,
      say('Find what a good cup needs, then drink it. H lists the commands.', 'note'),
      ...describeRoom(house[0]!),
    ],
  };
}

/** The last of `lines` is the move, and those before it changed nothing. */
function reduceRecording(quest: Quest, lines: readonly string[]): Step<Quest> {
  const step = reduceQuest(quest, lines.at(-1)!);
  if (step.state === quest) return step;
  return { ...step, state: { ...step.state, script: extended(quest.script, lines) } };
}

/** The lines typed since the start, without undone moves. Undefined for too long a game. */
export function linesTyped({ timeline, asides }: CoffeeSession): string[] | undefined {
  const { script } = timeline.present;
  return script && [...linesOf(script), ...asides];
}

const reduceTimeline = undoable(reduceRecording, (way, quest) =>
  quest
    ? [
        say(way === 'undo' ? 'Undone.' : 'Redone.', 'note'),
        ...describeRoom(quest.house[quest.here]!),
      ]
    : [say(`Nothing to ${way}.`, 'note')],
);

export function reduceCoffee(session: CoffeeSession, action: CoffeeAction): Step<CoffeeSession> {
  const { timeline, origin } = session;
  const { house } = timeline.present;
  switch (action.type) {
    case 'line': {
      const step = reduceTimeline(timeline, {
        type: 'do',
        action: [...session.asides, action.text],
      });
      const says = [say(action.text, 'echo'), ...(step.says ?? [])];
      const isAside = step.state === timeline && !timeline.present.outcome;
      const asides = isAside ? withAside(session.asides, action.text) : [];
      return { state: { origin, timeline: step.state, asides }, says };
    }
    case 'restart':
      return startCoffee(house, origin);
    case 'open':
      return startCoffee(action.house, action.origin, action.notes);
    case 'undo':
    case 'redo': {
      const { state, says } = reduceTimeline(timeline, { type: action.type });
      return {
        state: state === timeline ? session : { origin, timeline: state, asides: [] },
        says,
      };
    }
  }
}
