import { type Message, say } from '@/core/state/reducer';
import { printable, shorten } from '@/core/text/text';

/** Enough to fill the story pane of a small terminal about three times. */
export const maxRecapMessages = 40;

const maxMessageLength = 2000;

/** Adds messages to the recap: the last messages of a game, which Continue shows again. */
export function extendRecap(recap: readonly Message[], messages: readonly Message[]): Message[] {
  const added = messages
    .slice(-maxRecapMessages)
    .filter(({ kind }) => kind !== 'opening')
    .map(({ kind, text }) => say(printable(shorten(text, maxMessageLength)).trim(), kind));
  return [...recap, ...added].slice(-maxRecapMessages);
}
