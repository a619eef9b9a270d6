import { type Message, say } from '@/core/state/reducer';
import { printable, shorten } from '@/core/text/text';

/** Enough to fill the story pane of a small terminal about three times. */
export const mostRecapMessages = 40;

const longestMessage = 2000;

/** The last screens of a story, which a save keeps so that Continue can show them. */
export function extendRecap(recap: readonly Message[], says: readonly Message[]): Message[] {
  const added = says
    .slice(-mostRecapMessages)
    .filter(({ kind }) => kind !== 'opening')
    .map(({ kind, text }) => say(printable(shorten(text, longestMessage)).trim(), kind));
  return [...recap, ...added].slice(-mostRecapMessages);
}
