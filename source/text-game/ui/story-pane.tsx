import { Box } from 'ink';
import { type ReactElement, useState } from 'react';
import type { Message, MessageKind } from '@/core/state/reducer';
import { emptyStack, newestFirst, type Stack } from '@/core/state/stack';
import type { Snapshot } from '@/core/state/store';
import { clamp } from '@/core/text/numbers';
import { type Row, strong } from '@/core/text/span';
import { fill, Pane, type PaneProps } from '@/ui/components/pane';
import { linesPerNotch } from '@/ui/components/scroll-pane';
import { Lines } from '@/ui/components/text/line';
import { messageRows } from '@/ui/components/text/message-rows';
import { key } from '@/ui/input/bindings';
import { usePointer } from '@/ui/input/use-pointer';
import { useScrollKeys } from '@/ui/input/use-scroll-keys';
import { useMeasure } from '@/ui/terminal/use-measure';

export type GameOutput = Pick<Snapshot<unknown>, 'transcript' | 'messages'>;

/** Wrapping is slow, so each message keeps its rows until the width changes. */
const wrapCache = new WeakMap<Message, { width: number; rows: Row[] }>();

function rowsOf(message: Message, width: number): Row[] {
  const cached = wrapCache.get(message);
  if (cached?.width === width) return cached.rows;
  const rows = messageRows(message, width);
  wrapCache.set(message, { width, rows });
  return rows;
}

/** Yields this game's messages, newest first, with a blank row before each command or new room. */
function* paragraphsOf(
  transcript: Stack<Message>,
  width: number,
): Generator<[MessageKind, Row[]], void> {
  let next: MessageKind | undefined;
  for (const message of newestFirst(transcript)) {
    const { kind } = message;
    if (kind === 'opening') {
      // This message names the game's files, which helps in plain mode but is clutter on screen.
      yield [kind, []];
      return;
    }
    const endsPart = next === 'echo' || (next === 'title' && kind !== 'echo');
    yield [kind, endsPart ? [...rowsOf(message, width), []] : rowsOf(message, width)];
    next = kind;
  }
}

/** Returns at least the last `wanted` rows, without wrapping the whole of a long game. */
function storyRows(transcript: Stack<Message>, width: number, wanted: number): Row[] {
  const blocks: Row[][] = [];
  let count = 0;
  for (const [, rows] of paragraphsOf(transcript, width)) {
    blocks.push(rows);
    count += rows.length;
    if (count >= wanted) break;
  }
  return blocks.reverse().flat();
}

/** The first row of the latest reply, and the row to scroll to. Both count up from the last row. */
type ReplyExtent = { readonly start: number; readonly readFrom: number };

/**
 * A reply that is too long for the pane is shown from its last room title, or else from its start.
 * If a question or an error comes after that point, the end of the reply is shown instead. The
 * first and the last reply of a game are always shown from their start.
 */
function replyExtent(
  { transcript, messages }: GameOutput,
  width: number,
  isLast: boolean,
): ReplyExtent {
  let start = 0;
  let readFrom: number | undefined;
  for (const [kind, rows] of paragraphsOf(transcript, width)) {
    if (kind === 'opening' && messages.some((message) => message.kind === kind))
      return { start, readFrom: start };
    if (kind === 'echo' || kind === 'opening') break;
    if (kind === 'question' || kind === 'bad') readFrom ??= 0;
    start += rows.length;
    if (kind === 'title') readFrom ??= start;
  }
  return { start, readFrom: isLast ? start : (readFrom ?? start) };
}

/** The lines that the player has typed, newest first, without consecutive repeats. */
export function typedLines(transcript: Stack<Message>): string[] {
  return [...newestFirst(transcript)]
    .filter(({ kind, text }) => kind === 'echo' && text.trim() !== '')
    .map(({ text }) => text)
    .filter((text, index, all) => text !== all[index - 1]);
}

type Props = Omit<PaneProps, 'title'> & {
  readonly output: GameOutput;
  /** An end card is shown, which may need PgUp and PgDn for itself. */
  readonly hasEnded: boolean;
};

/** Shows the game's output. The next reply resets any scrolling. */
export function StoryPane({ output, hasEnded, ...box }: Props): ReactElement {
  const [ref, { width, height }] = useMeasure();
  // Nothing can be wrapped until the pane has been measured.
  const transcript = width > 0 ? output.transcript : emptyStack;
  // `rowsBelow` is the number of rows that are hidden below the pane.
  const [scroll, setScroll] = useState<{ transcript: Stack<Message>; rowsBelow: number }>();

  const { start, readFrom } = replyExtent({ ...output, transcript }, width, hasEnded);
  const wanted = scroll?.transcript === transcript ? scroll.rowsBelow : readFrom - height;
  const rows = storyRows(transcript, width, Math.max(0, wanted) + 2 * height);
  const furthest = Math.max(0, rows.length - height);
  const rowsBelow = clamp(wanted, 0, furthest);
  const top = furthest - rowsBelow;
  const hidesReply = start > rowsBelow + height;

  const page = Math.max(1, height - 1);
  const scrollBy = (lines: number): void =>
    setScroll({ transcript, rowsBelow: Math.max(0, rowsBelow - lines) });
  const keys = `pageup pagedown${hasEnded ? ' shift+up shift+down' : ''}`;
  const shortcut = key(keys, undefined, 'Scroll the story', (name) =>
    scrollBy(name.endsWith('up') ? -page : page),
  );
  const { upKey, downKey, focusProps } = useScrollKeys('Story', shortcut, ({ y }) => scrollBy(y));
  const earlier = top > 0 ? `${upKey} for earlier` : undefined;
  const more = `${downKey === 'PgDn' ? '↓ ' : ''}${downKey} for more`;
  usePointer(ref, { wheel: ({ y }) => scrollBy(y * linesPerNotch) });
  return (
    <Pane
      title="Story"
      note={hidesReply ? [strong(`${upKey} for the start of this reply`, 'warn')] : earlier}
      footer={rowsBelow > 0 ? [strong(more, 'warn')] : undefined}
      {...focusProps}
      {...box}
    >
      <Box ref={ref} {...fill()} flexDirection="column">
        <Lines rows={rows.slice(top, top + height)} />
      </Box>
    </Pane>
  );
}
