import { basename } from 'node:path';
import { Box } from 'ink';
import { type ReactElement, useState } from 'react';
import { printable } from '@/core/text/text';
import { Menu } from '@/ui/components/menu';
import { MenuPage } from '@/ui/components/menu-page';
import { Prose } from '@/ui/components/text/prose';
import { goBack } from '@/ui/input/bindings';
import { useKeys } from '@/ui/input/use-keys';
import { useNavigator } from '@/ui/navigation/navigator';
import type { VerifyStore } from '../io/open-verify';
import type { VerifyState } from '../model/reducer';

const steps = [
  [
    '1  Export the exam',
    'mice-tui export exam writes an island on which every slip shows. Other maps show fewer.',
  ],
  [
    '2  Run your program on it',
    'Keep the results file that it writes. For a class, put all the files in one folder.',
  ],
  [
    '3  Read the slip',
    'Pick the results and the map here. A wrong program gets its likely mistake named.',
  ],
] as const;

export function Steps(): ReactElement {
  return (
    <Box flexDirection="column" flexShrink={0} gap={1}>
      {steps.map(([title, text]) => (
        <Box key={title} flexDirection="column">
          <Prose tone="accent" bold>
            {title}
          </Prose>
          <Box paddingLeft={3}>
            <Prose>{text}</Prose>
          </Box>
        </Box>
      ))}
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

export function SetupPage({ state: { subject, failure }, store, links }: Props): ReactElement {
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
      about: 'Test the results against the map, choosing them first if need be.',
      choose: diagnose,
    },
    {
      label: 'Results',
      detail: nameOf(subject.results),
      about: 'A results file, or a folder of them.',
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
        "For marking: holds every file to the default rules and to the map's number of simulations.",
      ...toggle('strict'),
    },
    {
      label: 'Pool',
      about: 'The files are runs of one program: judges their sum.',
      ...toggle('pool'),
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
      {failure ? <Prose tone="bad">{printable(failure)}</Prose> : <Steps />}
    </MenuPage>
  );
}
