import { Box } from 'ink';
import { type ReactElement, useState } from 'react';
import type { Message, MessageKind } from '@/core/state/reducer';
import { newestFirst, type Stack } from '@/core/state/stack';
import type { Snapshot } from '@/core/state/store';
import { type Row, type Size, strong } from '@/core/text/span';
import { fill, Pane, type PaneProps } from '@/ui/components/pane';
import { linesPerNotch } from '@/ui/components/scroll-pane';
import { Line } from '@/ui/components/text/line';
import { messageRows } from '@/ui/components/text/message-rows';
import { key } from '@/ui/input/bindings';
import { useKeys } from '@/ui/input/use-keys';
import { usePointer } from '@/ui/input/use-pointer';
import { useMeasure } from '@/ui/terminal/use-measure';

export type Told = Pick<Snapshot<unknown>, 'transcript' | 'said'>;

const wrapped = new WeakMap<Message, { width: number; rows: Row[] }>();

function rowsOf(message: Message, width: number): Row[] {
  const known = wrapped.get(message);
  if (known?.width === width) return known.rows;
  const rows = messageRows(message, width);
  wrapped.set(message, { width, rows });
  return rows;
}

/** The messages of this game, the latest first. A blank row stands before a command or a new room. */
function* paragraphsOf(
  transcript: Stack<Message>,
  width: number,
): Generator<[MessageKind, Row[]], void> {
  let next: MessageKind | undefined;
  for (const message of newestFirst(transcript)) {
    const { kind } = message;
    const endsPart = next === 'echo' || (next === 'title' && kind !== 'echo' && kind !== 'opening');
    yield [kind, endsPart ? [...rowsOf(message, width), []] : rowsOf(message, width)];
    if (kind === 'opening') return;
    next = kind;
  }
}

/** The end of the story: at least `wanted` rows if there are that many, however long the game. */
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

/**
 * How many rows the latest reply has from where it should be read: a game's opening from its start,
 * any other from its title if it has one. One that asks or reports a fault is read at its end.
 */
function replyLength({ transcript, said }: Told, width: number): number {
  let length = 0;
  let fromTitle: number | undefined;
  for (const [kind, rows] of paragraphsOf(transcript, width)) {
    if (kind === 'opening' && said.some((message) => message.kind === kind)) return length;
    if (kind === 'echo' || kind === 'opening') break;
    if (kind === 'question' || kind === 'bad') return fromTitle ?? 0;
    length += rows.length;
    if (kind === 'title') fromTitle ??= length;
  }
  return fromTitle ?? length;
}

type StoryWindow = {
  readonly rows: Row[];
  /** How many rows lie below it. */
  readonly back: number;
  readonly hasEarlier: boolean;
  readonly page: number;
};

/** The rows that show, `scrolled` up from the end. Unscrolled, a new reply shows from its start. */
function storyWindow(
  told: Told,
  { width, height }: Size,
  scrolled: number | undefined,
): StoryWindow {
  if (width === 0) return { rows: [], back: 0, hasEarlier: false, page: 1 };
  const wanted = scrolled ?? Math.max(0, replyLength(told, width) - height);
  const all = storyRows(told.transcript, width, wanted + 2 * height);
  const furthest = Math.max(0, all.length - height);
  const back = Math.min(wanted, furthest);
  const rows = all.slice(furthest - back, furthest - back + height);
  return { rows, back, hasEarlier: furthest > back, page: Math.max(1, height - 1) };
}

/** What the player has typed, the latest first, without immediate repeats. */
export function typedLines(transcript: Stack<Message>): string[] {
  return [...newestFirst(transcript)]
    .filter(({ kind, text }) => kind === 'echo' && text.trim() !== '')
    .map(({ text }) => text)
    .filter((text, index, all) => text !== all[index - 1]);
}

type Props = Omit<PaneProps, 'title'> & { readonly told: Told };

/** The story can be scrolled back, until the next reply. */
export function StoryPane({ told, ...box }: Props): ReactElement {
  const { transcript } = told;
  const [ref, size] = useMeasure();
  const [scroll, setScroll] = useState<{ transcript: Stack<Message>; back: number }>();
  const wanted = scroll?.transcript === transcript ? scroll.back : undefined;
  const { rows, back, hasEarlier, page } = storyWindow(told, size, wanted);
  const scrollBy = (lines: number): void =>
    setScroll({ transcript, back: Math.max(0, back - lines) });
  useKeys([
    key('pageup pagedown', undefined, 'Scroll the story', (name) =>
      scrollBy(name === 'pageup' ? -page : page),
    ),
  ]);
  usePointer(ref, { wheel: ({ y }) => scrollBy(y * linesPerNotch) });
  return (
    <Pane
      title="Story"
      note={hasEarlier ? 'PgUp for earlier' : undefined}
      footer={back > 0 ? [strong('↓ PgDn for more', 'warn')] : undefined}
      {...box}
    >
      <Box ref={ref} {...fill()} flexDirection="column">
        {rows.map((row, index) => (
          <Line key={index} row={row} />
        ))}
      </Box>
    </Pane>
  );
}
