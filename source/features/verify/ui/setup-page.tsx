import { basename } from 'node:path';
import { Box } from 'ink';
import { type ReactElement, type ReactNode, useState } from 'react';
import { printable } from '@/core/text/text';
import { Menu } from '@/ui/components/menu/menu';
import { MenuPage } from '@/ui/components/menu/menu-page';
import { Prose } from '@/ui/components/text/prose';
import { goBack } from '@/ui/input/bindings';
import { useKeys } from '@/ui/input/use-keys';
import { useNavigator } from '@/ui/navigation/navigator';
import { useShape } from '@/ui/terminal/use-terminal';
import type { VerifyStore } from '../io/open-verify';
import type { VerifyState } from '../model/reducer';

type StepProps = { readonly title: string; readonly children?: ReactNode };

function Instruction({ title, children }: StepProps): ReactElement {
  return (
    <Box flexDirection="column">
      <Prose tone="accent" bold>
        {title}
      </Prose>
      <Box paddingLeft={2} flexDirection="column">
        {children}
      </Box>
    </Box>
  );
}

/** `children` go under the first step. A narrow screen has room to explain only the last. */
export function Steps({ children }: { readonly children?: ReactNode }): ReactElement {
  const { isNarrow } = useShape();
  return (
    <Box flexDirection="column" flexShrink={0} gap={isNarrow ? 0 : 1}>
      <Instruction title="First, get the exam island">
        {!isNarrow && <Prose>It is a map on which every common mistake changes the results.</Prose>}
        {children}
      </Instruction>
      <Instruction title="Then run your program on it">
        {!isNarrow && (
          <Prose>Keep the results file. For a class, put all of them in one folder.</Prose>
        )}
      </Instruction>
      <Instruction title="Last, diagnose the results">
        <Prose>
          {
            'They are compared with the exact odds. If they show a common mistake, or "slip", it is named.'
          }
        </Prose>
      </Instruction>
    </Box>
  );
}

const nameOf = (path: string | undefined): string =>
  path === undefined ? 'choose…' : printable(basename(path));

/** What the pages of the screen can lead to. */
export type VerifyLinks = Record<'pickResults' | 'pickMap' | 'diagnose', () => void>;

type Props = {
  readonly state: VerifyState;
  readonly store: VerifyStore;
  readonly links: VerifyLinks;
};

export function SetupPage({
  state: { subject, failure, note },
  store,
  links,
}: Props): ReactElement {
  const { back } = useNavigator();
  const { pickResults, pickMap, diagnose } = links;
  const [selected, select] = useState(0);
  const toggle = (name: 'strict' | 'pool'): { detail: string; choose: () => void } => ({
    detail: subject[name] ? 'on' : 'off',
    choose: () => store.dispatch({ type: 'choose', change: { [name]: !subject[name] } }),
  });
  const items = [
    {
      label: 'Diagnose',
      about:
        'Asks for the results and the map, and says whether a right program could have written them.',
      choose: diagnose,
    },
    {
      label: 'Results',
      detail: nameOf(subject.results),
      about: 'The file that the program wrote, or a folder with those of a class.',
      choose: pickResults,
    },
    {
      label: 'Map',
      detail: nameOf(subject.map?.path),
      about: 'The island that the program ran on.',
      choose: pickMap,
    },
    {
      label: 'Strict',
      about:
        "The assignment can be read in several ways. When this is on, only the default rules and the map's number of simulations pass.",
      ...toggle('strict'),
    },
    {
      label: 'Pool',
      about:
        'When this is on, the files are runs of one program, and are added up for a sharper test.',
      ...toggle('pool'),
    },
    {
      label: 'Get exam',
      key: 'e',
      about: 'Writes exam.txt, the map to run your program on. It never overwrites a file.',
      choose: () => store.dispatch({ type: 'write exam' }),
    },
  ];
  useKeys([goBack(back)]);
  return (
    <MenuPage
      title="What to test"
      menu={<Menu items={items} selected={selected} onSelect={select} />}
      remarks={<Prose tone="dim">{items[selected]!.about}</Prose>}
      sideTitle={failure ? 'It could not be tested' : 'Is my program right?'}
    >
      {failure ? (
        <Prose tone="bad">{printable(failure)}</Prose>
      ) : (
        <Steps>
          <Prose tone={note ? (note.kind === 'bad' ? 'bad' : 'good') : 'dim'}>
            {printable(note?.text ?? 'Press e to write it to a file.')}
          </Prose>
        </Steps>
      )}
    </MenuPage>
  );
}
