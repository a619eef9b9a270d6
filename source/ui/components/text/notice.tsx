import type { ReactElement } from 'react';
import type { Message } from '@/core/state/reducer';
import { messageRows } from './message-rows';
import { Prose } from './prose';

/**
 * Shows a game's latest messages, in at most five lines so that the rest of the pane stays visible.
 */
export function Notice({ messages }: { readonly messages: readonly Message[] }): ReactElement {
  return (
    <Prose maxLines={5}>
      {(width) => messages.flatMap((message) => messageRows(message, width))}
    </Prose>
  );
}
