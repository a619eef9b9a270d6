import { useState } from 'react';
import type { Message } from '../../core/state/message';
import { clamp } from '../../core/text/numbers';
import { type Row, strong } from '../../core/text/span';
import type { Stack } from '../../core/state/stack';
import type { Size } from '../contexts';
import type { Binding } from '../keys';
import { replyLength, storyRows } from './story-rows';

type Story = {
  readonly rows: Row[];
  readonly note: string | undefined;
  readonly footer: Row | undefined;
  readonly binding: Binding;
};

/** The story pane's rows. It can be scrolled back, and a new reply is shown from its start. */
export function useStory(transcript: Stack<Message>, { width, height }: Size): Story {
  const [scroll, setScroll] = useState<{ transcript: Stack<Message>; back: number }>();
  const wanted =
    scroll?.transcript === transcript
      ? scroll.back
      : Math.max(0, replyLength(transcript, width) - height);
  const rows = storyRows(transcript, width, wanted + 2 * height);
  const furthest = Math.max(0, rows.length - height);
  const back = Math.min(wanted, furthest);
  const page = Math.max(1, height - 1);
  return {
    rows: rows.slice(furthest - back, furthest - back + height),
    note: furthest > back ? 'PgUp for earlier' : undefined,
    footer: back > 0 ? [strong('↓ PgDn for more', 'warn')] : undefined,
    binding: {
      keys: ['pageup', 'pagedown'],
      help: 'Scroll the story',
      run: (name) =>
        setScroll({
          transcript,
          back: clamp(back + (name === 'pageup' ? page : -page), 0, furthest),
        }),
    },
  };
}
