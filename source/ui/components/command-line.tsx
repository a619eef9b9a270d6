import { Box, type DOMElement } from 'ink';
import TextInput from 'ink-text-input';
import { type ReactElement, useRef } from 'react';
import { span, type Tone } from '@/core/text/span';
import { endOf } from '@/core/text/width';
import { useIsOnTop } from '../input/layer';
import { useKeys } from '../input/use-keys';
import { type LineOptions, useLineEditor } from '../input/use-line-editor';
import { boxOf } from '../terminal/ink-layout';
import { useMeasure } from '../terminal/use-measure';
import { fill } from './pane';
import { Figure } from './text/figure';
import { Label } from './text/label';

type Props = LineOptions & {
  readonly prompt?: string | undefined;
  readonly tone?: Tone;
  /** Shown dimly while the line is empty. */
  readonly placeholder?: string | undefined;
};

/** Kept free to the right of the caret, so that a long line shows what comes next. */
const margin = 3;

/**
 * ink-text-input holds the text before the caret, so its own cursor is always at its end, where it
 * handles any character rightly. A long line scrolls, and the field then holds what can be seen.
 */
export function CommandLine({
  prompt = '>',
  tone = 'accent',
  placeholder = '',
  ...options
}: Props): ReactElement {
  const { line, revision, bindings, onTyped, onPaste } = useLineEditor(options);
  const [ref, { width }] = useMeasure();
  const caret = useRef<DOMElement>(null);
  useKeys(bindings, { field: { onPaste, caret: () => boxOf(caret.current) } });
  const visible = endOf(line.before, Math.max(0, width - margin));
  const hidden = line.before.slice(0, line.before.length - visible.length);
  const isEmpty = line.before + line.after === '';
  return (
    <Box height={1} flexShrink={0} flexGrow={1} gap={1}>
      <Box flexShrink={0}>
        <Label tone={tone} bold>
          {prompt}
        </Label>
      </Box>
      <Box ref={ref} {...fill()}>
        <Box flexShrink={0}>
          <TextInput
            key={`${revision} ${hidden.length}`}
            value={visible}
            focus={useIsOnTop()}
            showCursor={false}
            onChange={(value) => onTyped(hidden + value)}
          />
        </Box>
        <Box ref={caret} {...fill()}>
          <Figure row={[isEmpty ? span(placeholder, 'dim') : span(line.after.slice(0, 2000))]} />
        </Box>
      </Box>
    </Box>
  );
}
