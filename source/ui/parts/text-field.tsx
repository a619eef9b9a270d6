import { Box } from 'ink';
import TextInput from 'ink-text-input';
import type { ReactElement } from 'react';
import { type Row, span, strong, type Tone } from '../../core/text/span';
import { endOf, rowWidth, truncate, widthOf } from '../../core/text/width';
import { firstCharacter } from '../hooks/line-edits';
import type { LineEditor } from '../hooks/use-line-editor';
import { Lines } from './lines';

type Props = {
  readonly editor: LineEditor;
  readonly width: number;
  readonly prompt: string;
  readonly tone?: Tone;
  /** Shown dimly while the line is empty. */
  readonly placeholder?: string | undefined;
};

/**
 * ink-text-input holds the text before the cursor, so its own cursor is always at its end, where it
 * handles any character rightly. A long line scrolls, and the field then holds what can be seen.
 */
export function TextField({
  editor,
  width,
  prompt,
  tone = 'accent',
  placeholder = '',
}: Props): ReactElement {
  const { before, after } = editor.line;
  const label = [strong(` ${truncate(prompt, width - 16)} `, tone)];
  const room = width - rowWidth(label);
  const visible = endOf(before, room - 3);
  const hidden = before.slice(0, before.length - visible.length);
  const fieldWidth = widthOf(visible) + (after === '' ? 1 : 0);
  const under = firstCharacter(after);
  const rest: Row =
    before + after === ''
      ? [span(placeholder, 'dim')]
      : [{ text: under, inverse: true }, span(after.slice(under.length))];
  return (
    <Box height={1} flexShrink={0}>
      <Lines rows={[label]} width={rowWidth(label)} />
      <Box width={fieldWidth} flexShrink={0}>
        <TextInput
          key={`${editor.revision} ${hidden.length}`}
          value={visible}
          showCursor={after === ''}
          onChange={(value) => editor.onTyped(hidden + value)}
        />
      </Box>
      <Lines rows={[rest]} width={room - fieldWidth} />
    </Box>
  );
}
