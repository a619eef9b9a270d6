import { Box } from 'ink';
import { type ReactElement, useState } from 'react';
import type { Message } from '@/core/state/reducer';
import { printable } from '@/core/text/text';
import { Menu } from '@/ui/components/menu/menu';
import { MenuPage } from '@/ui/components/menu/menu-page';
import { Prose } from '@/ui/components/text/prose';
import { goBack } from '@/ui/input/bindings';
import { useKeys } from '@/ui/input/use-keys';
import { useBreakpoints } from '@/ui/terminal/use-terminal';
import { missingSetting } from '../model/check';
import { type CheckContext, fieldsOf, settingsOf } from './check-fields';

type Steps = readonly (readonly [title: string, text: string])[];

export const programSteps: Steps = [
  ['Choose what to check', 'Your Coffee Maker Quest or Mouse Island, or a results file.'],
  ['Give a folder or a zip', 'It holds one project, or a class as Canvas or Moodle downloads it.'],
  [
    'Run the tests',
    'Each program is found, built and run in a copy of its folder, with your rights. The report says what to fix.',
  ],
];

const resultsSteps: Steps = [
  [
    'Get the exam island',
    'Press e to write it to a file. On this map, every common mistake changes the results.',
  ],
  ['Run your program on it', 'Keep the results file. For a class, put all of them in one folder.'],
  [
    'Check the results',
    'They are compared with the exact odds. If they show a common mistake, or "slip", it is named.',
  ],
];

/** A narrow terminal has room to explain only the last step. */
export function Instructions({ steps }: { readonly steps: Steps }): ReactElement {
  const { isNarrow } = useBreakpoints();
  return (
    <Box flexDirection="column" flexShrink={0} gap={isNarrow ? 0 : 1}>
      {steps.map(([title, text], index) => (
        <Box key={title} flexDirection="column">
          <Prose tone="accent" bold>
            {title}
          </Prose>
          <Box paddingLeft={2} flexDirection="column">
            {(!isNarrow || index === steps.length - 1) && <Prose>{text}</Prose>}
          </Box>
        </Box>
      ))}
    </Box>
  );
}

/** The places of "Run" and "What" in the menu. */
const [runIndex, whatIndex] = [0, 1];

type Props = { readonly notice: Message | undefined; readonly context: CheckContext };

export function CheckForm({ notice, context }: Props): ReactElement {
  const settings = settingsOf(context);
  const fields = fieldsOf(context);
  const isReady = missingSetting(settings) === undefined;
  const isResults = settings.subject === 'results';
  const suggested = isReady || isResults ? runIndex : whatIndex;
  // The user's selection is kept only until `stage` changes. Then the suggested line is selected.
  const stage = `${isResults} ${isReady} ${settings.command}`;
  const [choice, setChoice] = useState({ stage: '', index: 0 });
  const selected = choice.stage === stage ? choice.index : suggested;
  const select = (index: number): void => setChoice({ stage, index });
  useKeys([goBack(context.app.navigator.back)]);
  return (
    <MenuPage
      title="What to check"
      menu={<Menu items={fields} selected={selected} onSelect={select} />}
      remarks={<Prose tone="dim">{fields[selected]!.about}</Prose>}
      sideTitle="Does my program work?"
    >
      <Box flexDirection="column" flexShrink={0} gap={1}>
        {notice && (
          <Prose tone={notice.kind === 'bad' ? 'bad' : 'good'}>{printable(notice.text)}</Prose>
        )}
        <Instructions steps={isResults ? resultsSteps : programSteps} />
        {!isResults && <Prose tone="dim">For a sheet of marks, see mice-tui test --help.</Prose>}
      </Box>
    </MenuPage>
  );
}
