import type { Step } from '../core/state/reducer';
import { type Message, say } from '../core/state/message';
import { startTimeline, type Timeline } from '../core/state/timeline';
import { type Travel, undoable } from '../core/state/undoable';
import type { House } from './house';
import { describeRoom, type Quest, reduceQuest, startQuest } from './quest';

/** A quest with its past. Undo and restart are actions of their own: every word gets "What?". */
export type CoffeeSession = { readonly timeline: Timeline<Quest>; readonly origin: string };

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
    state: { timeline: startTimeline(startQuest(house)), origin },
    says: [
      say(`Coffee Maker Quest, from ${origin}.`, 'opening'),
      ...notes,
      say('Find what a good cup needs, then drink it. H lists the commands.', 'note'),
      ...describeRoom(house[0]!),
    ],
  };
}

const reduceTimeline = undoable(reduceQuest, (way, quest) =>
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
      const step = reduceTimeline(timeline, { type: 'do', action: action.text });
      const says = [say(action.text, 'echo'), ...(step.says ?? [])];
      return { state: { origin, timeline: step.state }, says };
    }
    case 'restart':
      return startCoffee(house, origin);
    case 'open':
      return startCoffee(action.house, action.origin, action.notes);
    case 'undo':
    case 'redo': {
      const { state, says } = reduceTimeline(timeline, { type: action.type });
      return { state: state === timeline ? session : { origin, timeline: state }, says };
    }
  }
}
