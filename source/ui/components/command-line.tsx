import { stripVTControlCharacters } from 'node:util';
import { Box, type DOMElement, Transform } from 'ink';
import TextInput from 'ink-text-input';
import { type ReactElement, useRef } from 'react';
import { span, strong, type Tone } from '@/core/text/span';
import { endOf, truncate } from '@/core/text/width';
import { useIsOnTop } from '../input/layer';
import { useKeys } from '../input/use-keys';
import { type LineOptions, useLineEditor } from '../input/use-line-editor';
import { boxOf } from '../terminal/ink-layout';
import { useMeasure } from '../terminal/use-measure';
import { useTheme } from '../terminal/use-terminal';
import { fill } from './pane';
import { LiveText } from './text/live-text';
import { Line } from './text/line';

type Props = LineOptions & {
  readonly prompt?: string | undefined;
  readonly tone?: Tone;
  /** Shown dimly while the line is empty. */
  readonly placeholder?: string | undefined;
};

/** Columns kept to the right of the caret, so that a long line shows some of the text after it. */
const margin = 3;

/**
 * A one-line text field with a prompt. ink-text-input handles typing, Enter and the placeholder. It
 * moves and deletes by UTF-16 code unit, which would split an emoji, so it is given only the
 * visible text before the caret, and `lineEdits` handles all other editing.
 */
export function CommandLine({
  prompt = '>',
  tone = 'accent',
  placeholder = '',
  ...options
}: Props): ReactElement {
  const { line, revision, bindings, onTyped, onPaste, onEnter } = useLineEditor(options);
  const [ref, { width }] = useMeasure();
  const { paint } = useTheme();
  const caret = useRef<DOMElement>(null);
  useKeys(bindings, { field: { onPaste, caret: () => boxOf(caret.current) } });
  const visible = endOf(line.before, Math.max(0, width - margin));
  const hidden = line.before.slice(0, line.before.length - visible.length);
  const isEmpty = line.before + line.after === '';
  // ink-text-input always colours its placeholder grey, even under NO_COLOR, so apply the theme
  // instead.
  const recolour = (text: string): string =>
    isEmpty ? paint([span(stripVTControlCharacters(text), 'dim')]) : text;
  return (
    <Box height={1} flexShrink={0} flexGrow={1} gap={1}>
      <Line row={[strong(prompt, tone)]} />
      <Box ref={ref} {...fill()}>
        <Box ref={isEmpty ? caret : undefined} flexShrink={0}>
          <Transform transform={recolour}>
            <TextInput
              key={`${revision} ${hidden.length}`}
              value={visible}
              placeholder={isEmpty ? truncate(placeholder, width) : ''}
              focus={useIsOnTop()}
              showCursor={false}
              onChange={(value) => onTyped(hidden + value)}
              onSubmit={onEnter}
            />
          </Transform>
        </Box>
        <Box ref={isEmpty ? undefined : caret} {...fill()}>
          <LiveText row={[span(line.after.slice(0, 2000))]} />
        </Box>
      </Box>
    </Box>
  );
}
