import { basename, resolve } from 'node:path';
import { Box } from 'ink';
import { type ReactElement, useState } from 'react';
import { printable, quote } from '@/core/text/text';
import { isFolder } from '@/system/files/paths';
import { causeOf } from '@/system/process/exit';
import { commandWords } from '@/system/process/command-line';
import { Menu } from '@/ui/components/menu/menu';
import { MenuPage } from '@/ui/components/menu/menu-page';
import { Prose } from '@/ui/components/text/prose';
import { goBack } from '@/ui/input/bindings';
import { useKeys } from '@/ui/input/use-keys';
import type { Question } from '@/ui/navigation/navigation';
import { useNavigator } from '@/ui/navigation/navigator';
import { askPath } from '@/ui/navigation/questions';
import { defaultMapName } from '../io/flags';
import type { CheckStore } from '../io/open-check';
import { checkedGames, type CheckSubject } from '../model/check';

const paragraphs = [
  'Have you written Coffee Maker Quest or Mouse Island yourself, in any language? This runs your program, tries each requirement, and says what to mend.',
  'Choose the game, and give the command that starts your program, such as java Main.',
  'Nothing runs until you choose Run. The program then runs with your rights, in a copy of its folder.',
];

export function CheckIntroduction(): ReactElement {
  return (
    <Box flexDirection="column" flexShrink={0} gap={1}>
      {paragraphs.map((text) => (
        <Prose key={text}>{text}</Prose>
      ))}
      <Prose tone="dim">To mark a whole class, see mice-tui test --help.</Prose>
    </Box>
  );
}

/** An answer is typed over what is offered, so an optional one needs a way to say "nothing". */
const nothing = '-';

function faultOfCommand(command: string): string | undefined {
  try {
    return void commandWords(command);
  } catch (error) {
    return causeOf(error);
  }
}

type Props = { readonly subject: CheckSubject; readonly store: CheckStore };

export function CheckForm({ subject, store }: Props): ReactElement {
  const { ask, back } = useNavigator();
  const { game, folder, command, build, input } = subject;
  const [selected, select] = useState(command === undefined ? 1 : 0);
  const change = (fields: Partial<CheckSubject>): undefined =>
    void store.dispatch({ type: 'choose', change: fields });
  const askText = (
    title: string,
    text: string,
    offered: string | undefined,
    answer: Question['answer'],
  ): void => ask({ kind: 'question', title, text, offered, answer });
  const orNothing = (text: string): string | undefined => (text === nothing ? undefined : text);

  function askCommand(): void {
    const text = 'Type the command that starts your program, such as java Main or python3 game.py.';
    askText('Command', text, command, (typed) => {
      const fault = faultOfCommand(typed);
      if (!fault) select(0);
      return fault ?? change({ command: typed });
    });
  }

  const items = [
    {
      label: 'Run',
      about:
        command === undefined
          ? 'Give the command first.'
          : `Runs ${printable(command)} many times, and checks it as ${checkedGames[game]}.`,
      choose: () => (command === undefined ? askCommand() : store.dispatch({ type: 'run' })),
    },
    {
      label: 'Game',
      detail: checkedGames[game].replace(' Quest', ''),
      about: 'Which assignment is your program? Enter changes it.',
      choose: () => change({ game: game === 'coffee' ? 'island' : 'coffee' }),
    },
    {
      label: 'Start',
      detail: printable(command ?? 'type a command…'),
      about: `The command that starts your program.${game === 'island' ? ` In it, {map} stands for the map's file, ${defaultMapName}.` : ''}`,
      choose: askCommand,
    },
    {
      label: 'In',
      detail: printable(basename(resolve(folder))),
      about: `The folder in which the command works: ${printable(resolve(folder))}`,
      choose: () =>
        ask(
          askPath("your program's folder", (path) =>
            isFolder(path) ? change({ folder: path }) : `${quote(path)} is not a folder.`,
          ),
        ),
    },
    {
      label: 'Build',
      detail: printable(build ?? 'nothing'),
      about: 'A command to run first, if your program must be compiled.',
      choose: () =>
        askText(
          'Build',
          `Type a command such as javac *.java, or ${nothing} for none.`,
          build,
          (typed) => faultOfCommand(typed) ?? change({ build: orNothing(typed) }),
        ),
    },
    {
      label: 'Reply',
      detail: printable(input ?? (game === 'island' ? defaultMapName : 'nothing')),
      about: 'What to type if your program opens with a question, such as your name.',
      choose: () =>
        askText(
          'Reply',
          `Type the reply to your program's first question, or ${nothing} for the usual.`,
          input,
          (typed) => change({ input: orNothing(typed) }),
        ),
    },
  ];
  useKeys([goBack(back)]);
  return (
    <MenuPage
      title="Your program"
      menu={<Menu items={items} selected={selected} onSelect={select} />}
      remarks={<Prose tone="dim">{items[selected]!.about}</Prose>}
      sideTitle="Does my program work?"
    >
      <CheckIntroduction />
    </MenuPage>
  );
}
