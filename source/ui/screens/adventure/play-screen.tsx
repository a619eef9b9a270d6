import { type ReactElement, useMemo } from 'react';
import { commands, usageOf } from '../../../adventure/commands';
import { completions } from '../../../adventure/complete';
import { chartOfGame, describeProgress } from '../../../adventure/describe';
import {
  type Game,
  hasOpenPuzzle,
  type Item,
  itemsSeenHere,
  placeOf,
  runningPuzzle,
} from '../../../adventure/game';
import type { Session, SessionAction } from '../../../adventure/session-types';
import { layOut } from '../../../automap/layout';
import type { GameStore } from '../../../core/state/game';
import type { Message } from '../../../core/state/message';
import type { Stack } from '../../../core/state/stack';
import { span } from '../../../core/text/span';
import { CommandLine } from '../../components/command-line';
import { Screen } from '../../components/screen';
import { goBack, type HelpSection } from '../../input/bindings';
import { useKeys } from '../../input/use-keys';
import type { ItemList } from '../text-game/item-panes';
import { typedLines } from '../text-game/story-rows';
import { TextGamePanes } from '../text-game/text-game-panes';

const help: HelpSection = {
  title: 'Commands',
  entries: commands.map((command) => [usageOf(command), command.help] as const),
  leads: true,
};

type Props = {
  readonly game: Game;
  readonly transcript: Stack<Message>;
  readonly store: GameStore<Session, SessionAction>;
};

export function PlayScreen({ game, transcript, store }: Props): ReactElement {
  const { dispatch } = store;
  const { rooms, found } = game;
  const layout = useMemo(() => layOut(chartOfGame({ rooms, found })), [rooms, found]);
  const map = useMemo(
    () => ({ layout, here: game.here, hasPuzzle: (room: number) => hasOpenPuzzle(game, room) }),
    [layout, game],
  );
  const puzzle = runningPuzzle(game);
  useKeys([goBack(() => dispatch({ type: 'menu' }), 'menu', 'Open the main menu')], { help });

  const listOf = (
    title: string,
    items: readonly Item[],
    type: 'inspect' | 'pickUp',
    whenEmpty: string,
  ): ItemList => ({
    title,
    count: items.length,
    item: (index) => span(items[index]!.name),
    whenEmpty,
    onClick: (index) => dispatch({ type, name: items[index]!.name }),
  });

  return (
    <Screen
      title="Adventure"
      place={rooms[game.here]!.name}
      status={describeProgress(game)}
      foot={
        <CommandLine
          prompt={puzzle && `answer (${puzzle.attemptsLeft} left) >`}
          tone={puzzle ? 'warn' : 'accent'}
          placeholder={!puzzle && game.moves < 3 ? 'try n, s, e, w, explore or help' : undefined}
          complete={puzzle ? undefined : (text) => completions(game, text)}
          history={() => typedLines(transcript)}
          onSubmit={(text) => dispatch({ type: 'line', text })}
          keptWith={store}
          sendsPastedLines
        />
      }
    >
      <TextGamePanes
        map={map}
        onRoom={(room) => dispatch({ type: 'goTo', room })}
        lists={[
          listOf('Inventory', game.inventory, 'inspect', 'empty'),
          listOf(
            'Here',
            itemsSeenHere(game),
            'pickUp',
            placeOf(game).explored ? 'nothing' : 'not explored',
          ),
        ]}
        transcript={transcript}
        onTravel={(type) => dispatch({ type })}
      />
    </Screen>
  );
}
