import { Box, Transform } from 'ink';
import { type ReactElement, useMemo } from 'react';
import type { Row, Size } from '@/core/text/span';
import { truncateRow } from '@/core/text/width';
import { isSameStyle, type Theme } from '@/system/process/theme';
import type { PointerHandlers } from '../../input/router';
import { usePointer } from '../../input/use-pointer';
import { useMeasure } from '../../terminal/use-measure';
import { useTheme } from '../../terminal/use-terminal';

export type Picture = {
  readonly rows: readonly Row[];
  /** The note and the footer are shown in the border of the surrounding pane. */
  readonly note?: string | Row | undefined;
  readonly footer?: Row | undefined;
};

export type CanvasProps<Drawn extends Picture> = {
  /** Runs again whenever this function, the size or the theme changes. Memoise it if it is slow. */
  readonly draw: (size: Size, theme: Theme) => Drawn;
  readonly pointer?: (picture: Drawn) => PointerHandlers;
};

const isSameRow = (a: Row, b: Row): boolean =>
  a === b ||
  (a.length === b.length &&
    a.every(
      (part, at) => part === b[at] || (part.text === b[at]!.text && isSameStyle(part, b[at]!)),
    ));

/**
 * Converts rows to coloured text, and caches each line. Most lines of an animation are the same as
 * in the previous frame.
 */
function linePainter(paint: Theme['paint'], width: number): (row: Row, index: number) => string {
  const lines: { readonly row: Row; readonly painted: string }[] = [];
  return (row, index) => {
    const last = lines[index];
    const painted =
      last && isSameRow(last.row, row) ? last.painted : paint(truncateRow(row, width));
    lines[index] = { row, painted };
    return painted;
  };
}

/**
 * Returns a canvas and the picture on it. Ink never frees a string that it has measured. So it is
 * given one space for each line, and `<Transform>` swaps in the picture's lines when Ink draws.
 */
export function useCanvas<Drawn extends Picture>(
  props: CanvasProps<Drawn>,
): [ReactElement, Drawn | undefined] {
  const { draw, pointer } = props;
  const theme = useTheme();
  const [ref, size] = useMeasure();
  const picture = useMemo(
    () => (size.height > 0 ? draw(size, theme) : undefined),
    [draw, size, theme],
  );
  const paintLine = useMemo(() => linePainter(theme.paint, size.width), [theme, size.width]);
  const lineAt = (_: string, index: number): string => paintLine(picture?.rows[index] ?? [], index);
  usePointer(ref, (picture && pointer?.(picture)) ?? {});

  const canvas = (
    <Box ref={ref} flexGrow={1} flexBasis={0}>
      {/* The position is absolute so that the picture cannot resize its own box. */}
      <Box position="absolute">
        <Transform transform={lineAt}>{Array(size.height).fill(' ').join('\n')}</Transform>
      </Box>
    </Box>
  );
  return [canvas, picture];
}

/** A picture that is drawn cell by cell and fills its parent's free space. */
export function Canvas<Drawn extends Picture>(props: CanvasProps<Drawn>): ReactElement {
  return useCanvas(props)[0];
}
