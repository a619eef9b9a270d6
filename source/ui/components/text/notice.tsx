import type { ReactElement } from 'react';
import type { Message } from '@/core/state/reducer';
import { messageRows } from './message-rows';
import { Prose } from './prose';

/** What a game has just said, in a few lines that leave room for the rest of the pane. */
export function Notice({ messages }: { readonly messages: readonly Message[] }): ReactElement {
  return (
    <Prose mostLines={5}>
      {(width) => messages.flatMap((message) => messageRows(message, width))}
    </Prose>
  );
}
