import { type ReactElement, useMemo } from 'react';
import { commands, usageOf } from '../../adventure/commands';
import { completions } from '../../adventure/complete';
import { chartOfGame, describeProgress } from '../../adventure/describe';
import {
  type Game,
  hasOpenPuzzle,
  type Item,
  itemsSeenHere,
  placeOf,
  runningPuzzle,
} from '../../adventure/game';
import type { SessionAction } from '../../adventure/session-types';
import { layOut } from '../../automap/layout';
import type { Message } from '../../core/state/message';
import { span } from '../../core/text/span';
import type { Stack } from '../../core/state/stack';
import { goBack } from '../keys';
import type { ItemList } from '../text-game/list-panes';
import { TextGameScreen } from '../text-game/text-game-screen';

const commandHelp = {
  title: 'Commands',
  entries: commands.map((command) => [usageOf(command), command.help] as const),
};

const listOfItems = (title: string, items: readonly Item[], whenEmpty: string): ItemList => ({
  title,
  count: items.length,
  item: (index) => span(items[index]!.name),
  whenEmpty,
});

type Props = {
  readonly game: Game;
  readonly transcript: Stack<Message>;
  readonly dispatch: (action: SessionAction) => void;
};

export function PlayScreen({ game, transcript, dispatch }: Props): ReactElement {
  const { rooms, found } = game;
  const layout = useMemo(() => layOut(chartOfGame({ rooms, found })), [rooms, found]);
  const map = useMemo(
    () => ({ layout, here: game.here, hasPuzzle: (room: number) => hasOpenPuzzle(game, room) }),
    [layout, game],
  );
  const puzzle = runningPuzzle(game);
  return (
    <TextGameScreen
      title={['Adventure', rooms[game.here]!.name]}
      status={describeProgress(game)}
      map={map}
      lists={[
        listOfItems('Inventory', game.inventory, 'empty'),
        listOfItems(
          'Here',
          itemsSeenHere(game),
          placeOf(game).explored ? 'nothing' : 'not explored',
        ),
      ]}
      transcript={transcript}
      commands={commandHelp}
      asking={puzzle && `answer (${puzzle.attemptsLeft} left) >`}
      placeholder={!puzzle && game.moves < 3 ? 'try n, s, e, w, explore or help' : undefined}
      complete={puzzle ? undefined : (text) => completions(game, text)}
      onLine={(text) => dispatch({ type: 'line', text })}
      onTravel={(type) => dispatch({ type })}
      bindings={[goBack(() => dispatch({ type: 'menu' }), 'menu', 'Open the main menu')]}
    />
  );
}
