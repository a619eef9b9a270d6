import { useState } from 'react';
import type { Message } from '../../core/message';
import { clamp } from '../../core/numbers';
import type { Row } from '../../core/span';
import type { Stack } from '../../core/stack';
import type { Size } from '../contexts';
import type { Binding } from '../keys';
import { storyRows } from './story-rows';

type Story = { readonly rows: Row[]; readonly note: string | undefined; readonly binding: Binding };

/** The story pane's rows. It can be scrolled back, and anything new brings it to the end again. */
export function useStory(transcript: Stack<Message>, { width, height }: Size): Story {
  const [scroll, setScroll] = useState({ transcript, back: 0 });
  const wanted = scroll.transcript === transcript ? scroll.back : 0;
  const rows = storyRows(transcript, width, wanted + 2 * height);
  const furthest = Math.max(0, rows.length - height);
  const back = Math.min(wanted, furthest);
  const page = Math.max(1, height - 1);
  return {
    rows: rows.slice(furthest - back, furthest - back + height),
    note: back > 0 ? 'PgDn for later' : furthest > 0 ? 'PgUp for earlier' : undefined,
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
