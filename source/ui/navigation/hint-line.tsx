import { Box } from 'ink';
import { type ReactElement, useSyncExternalStore } from 'react';
import { sum } from '@/core/text/numbers';
import { span, strong } from '@/core/text/span';
import { Clickable } from '../components/clickable';
import { Label } from '../components/text/label';
import { type Binding, type HelpSection, keyLabel } from '../input/bindings';
import type { InputRouter } from '../input/router';
import { useKeys } from '../input/use-keys';
import { useTerminal } from '../terminal/use-terminal';
import { useNavigator } from './navigator';

type Hint = Pick<Binding, 'keys' | 'label' | 'hint'>;

const shownKey = ({ keys, label }: Hint): string => label ?? keyLabel(keys[0]!);

/** VS Code intercepts F1, so in its terminal the hint shows Ctrl+B instead. */
const helpKeys = process.env.TERM_PROGRAM === 'vscode' ? ['ctrl+b', 'f1'] : ['f1', 'ctrl+b'];

const everywhere: HelpSection = {
  title: 'Everywhere',
  entries: [
    ['Click', 'Choose a row, a hint or a place on a map'],
    ['Wheel', 'Scroll the pane under the pointer'],
    ['Shift+drag', 'Select text, in most terminals. With --no-mouse it works in all'],
    ['Ctrl+L', 'Repaint the screen'],
    ['Ctrl+Z', 'Suspend, except on Windows. The shell command fg resumes'],
    ['Ctrl+C', 'Quit at once'],
  ],
};

/** Sorts the bindings so that Esc and help come last, whatever order the components mounted in. */
function inOrder({ bindings }: InputRouter): Binding[] {
  const rank = ({ keys }: Binding): number =>
    keys.includes('f1') ? 2 : keys.includes('escape') ? 1 : 0;
  return bindings.sort((a, b) => rank(a) - rank(b));
}

function helpSections(input: InputRouter): HelpSection[] {
  const own = input.owners.flatMap(({ help }) => help ?? []);
  const entries = inOrder(input).map(
    ({ keys, label, help }) => [label ?? keys.map(keyLabel).join(' '), help] as const,
  );
  const before = own.filter(({ isBeforeKeys }) => isBeforeKeys);
  const after = own.filter(({ isBeforeKeys }) => !isBeforeKeys);
  return [...before, { title: 'Keys', entries }, ...after, everywhere];
}

/** Drops hints from the right until the line fits, but always keeps the last two (Esc and help). */
function hintsThatFit(hints: readonly Hint[], width: number): readonly Hint[] {
  // The last hint has no separator (3 columns), and the line has 1 column of padding.
  const needed = sum(hints.map((each) => `${shownKey(each)} ${each.hint} · `.length)) - 2;
  return needed <= width || hints.length <= 2 ? hints : hintsThatFit(hints.toSpliced(-3, 1), width);
}

/** The key that a click on a hint runs. In a label such as `↑↓`, it is the one clicked. */
function keyAt({ keys, label }: Hint, column: number): string {
  if (label === undefined) return keys[0]!;
  return keys.find((key) => keyLabel(key) === label[column]) ?? keys.at(-1)!;
}

/** The last line of the screen, which shows the keys that work now. A hint can also be clicked. */
export function HintLine({ offersHelp }: { readonly offersHelp: boolean }): ReactElement {
  const { input, size } = useTerminal();
  const { ask } = useNavigator();

  // React compares snapshots by identity. A JSON string stays equal while the hints are unchanged,
  // and a new array would not.
  const hints = useSyncExternalStore(input.subscribe, () =>
    JSON.stringify(inOrder(input).filter(({ hint }) => hint)),
  );
  useKeys([
    offersHelp && {
      keys: ['?', ...helpKeys],
      hint: 'help',
      help: 'Show this help',
      run: () => ask({ kind: 'help', sections: helpSections(input) }),
    },
  ]);

  return (
    <Box height={1} flexShrink={0} paddingLeft={1}>
      {hintsThatFit(JSON.parse(hints) as Hint[], size.width).map((hint, index) => (
        <Box key={index} flexShrink={0}>
          {index > 0 && <Label tone="dim">{' · '}</Label>}
          <Clickable onClick={({ x }) => input.run(keyAt(hint, x))}>
            <Label>{[strong(shownKey(hint), 'accent'), span(` ${hint.hint}`)]}</Label>
          </Clickable>
        </Box>
      ))}
    </Box>
  );
}
