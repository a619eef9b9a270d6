import { Box } from 'ink';
import { type ReactElement, type ReactNode, useLayoutEffect, useState } from 'react';
import { type Row, span, strong } from '../../core/text/span';
import { spread } from '../../core/text/width';
import { smallest, useBodySize, useTerminal } from '../contexts';
import { useScroll } from '../hooks/use-scroll';
import type { Binding, Bindings } from '../keys';
import { helpRows, type HelpSection, keysSection } from './help-rows';
import { hintRow } from './hint-row';
import { Lines } from './lines';
import { innerSize, Pane } from './pane';
import { wrap } from './wrap';

/** A screen without its keys: what a dialog is shown over. */
export type Backdrop = {
  /** The game, and where in it. */
  readonly title: readonly [game: string, place?: string];
  readonly status?: string;
  /** Fills `useBodySize()`. */
  readonly body: ReactNode;
};

type Props = Backdrop & {
  readonly bindings: Bindings;
  /** The line above the hints: a notice, or else a command line. */
  readonly notice?: Row | undefined;
  readonly field?: ReactElement | undefined;
  /** A text field is showing, here or in the body, and takes every character. */
  readonly isTyping?: boolean;
  /** Sections for the help, before or after that of the keys. */
  readonly help?: (keys: HelpSection) => HelpSection[];
};

const present = (bindings: Bindings): Binding[] => bindings.filter((binding) => !!binding);

/** The frame of every screen. Exactly one is mounted at a time, and its table gets the keys. */
export function Screen({
  title,
  status = '',
  body,
  bindings,
  notice = [],
  field,
  isTyping = field !== undefined,
  help: helpOrder = (keys) => [keys],
}: Props): ReactElement {
  const { size, keyboard } = useTerminal();
  const { width } = size;
  const bodySize = useBodySize();
  const [showsHelp, setShowsHelp] = useState(false);
  const toggleHelp = (): void => setShowsHelp(!showsHelp);

  const own = present([
    ...bindings,
    {
      keys: isTyping ? ['f1'] : ['?', 'f1'],
      hint: 'help',
      help: 'Show this help',
      run: toggleHelp,
    },
  ]);
  const sections = showsHelp ? helpOrder(keysSection(own)) : [];
  const help = useScroll(helpRows(sections, innerSize(bodySize)), innerSize(bodySize).height);
  const closeHelp = {
    keys: ['escape', 'f1', '?', 'q', 'enter'],
    hint: 'close',
    help: 'Close',
    run: toggleHelp,
  };
  const active = showsHelp ? present([help.binding, closeHelp]) : own;
  useLayoutEffect(() => keyboard.setTable({ bindings: active, isTyping: isTyping && !showsHelp }));

  const isTiny = width < smallest.width || size.height < smallest.height;
  if (isTiny) {
    const text = `The terminal is too small. mice-tui needs ${smallest.width}×${smallest.height}.`;
    return (
      <>
        <Lines rows={wrap(text, width)} {...size} />
        <Box display="none">
          {body}
          {field}
        </Box>
      </>
    );
  }
  const [game, place] = title;
  const heading = [
    strong(` ${game}`, 'accent'),
    ...(place ? [span(' › ', 'dim'), strong(place)] : []),
  ];
  const aside = status.length + game.length + 3 < width ? [span(`${status} `, 'dim')] : [];
  return (
    <Box flexDirection="column" {...size} flexShrink={0}>
      <Lines rows={[spread(heading, aside, width)]} width={width} />
      <Box {...bodySize} flexShrink={0} display={showsHelp ? 'none' : 'flex'}>
        {body}
      </Box>
      {showsHelp && <Pane title="Help" note={help.note} rows={help.visible} {...bodySize} />}
      {field && !showsHelp ? (
        field
      ) : (
        <Lines rows={[showsHelp ? [] : [span(' '), ...notice]]} width={width} />
      )}
      <Lines rows={[hintRow(active, width)]} width={width} />
    </Box>
  );
}
