import { type ReactElement, useMemo, useState } from 'react';
import { gameCommands, syntaxOf } from '../model/play/commands';
import { completions } from '../model/language/complete';
import { chartOfGame, describeProgress } from '../model/play/describe';
import { type Game, runningPuzzle } from '../model/game';
import { mapOfGame, wholeLayout, wholeMapOf } from '../model/play/map-views';
import { canUndo, questionOf } from '../model/session/prompt';
import type { Session, SessionAction } from '../model/session/state';
import { endSummaryOf } from '../model/story/ending';
import { layOut } from '@/text-game/model/automap/layout';
import type { GameStore } from '@/core/state/host';
import { shorten } from '@/core/text/text';
import { useStore } from '@/ui/components/use-store';
import { CommandLine } from '@/ui/components/command-line';
import { Screen } from '@/ui/components/screen';
import { goBack, type HelpSection } from '@/ui/input/bindings';
import { useBetweenBursts } from '@/ui/input/use-between-bursts';
import { useKeys } from '@/ui/input/use-keys';
import { useShape } from '@/ui/terminal/use-terminal';
import { EndCard } from '@/text-game/ui/end-card';
import { lineOptions, textGameKeys } from '@/text-game/ui/keys';
import { TextGamePanes } from '@/text-game/ui/text-game-panes';
import { itemLists, obstacleList } from './item-lists';

const help: HelpSection = {
  title: 'Commands',
  entries: gameCommands.map((command) => [syntaxOf(command), command.help] as const),
  isBeforeKeys: true,
};

function placeholderFor(session: Session, game: Game): string | undefined {
  if (runningPuzzle(game)) return 'or /hint, /help, /mm';
  return questionOf(session) ?? (game.moves === 0 ? 'try n, s, e, w, explore or help' : undefined);
}

type Props = { readonly game: Game; readonly store: GameStore<Session, SessionAction> };

export function PlayScreen({ game, store }: Props): ReactElement {
  const { state: session, ...told } = useStore(store);
  const { dispatch } = store;
  const mapped = useBetweenBursts(game);
  const { rooms, found, story } = mapped;
  const { isNarrow } = useShape();
  const [isMapWhole, setIsMapWhole] = useState(false);
  const layout = useMemo(
    () => (isMapWhole ? wholeLayout({ rooms, story }) : layOut(chartOfGame({ rooms, found }))),
    [rooms, found, story, isMapWhole],
  );
  const map = useMemo(
    () => (isMapWhole ? wholeMapOf : mapOfGame)(mapped, layout),
    [layout, mapped, isMapWhole],
  );
  const [puzzle, ending] = [runningPuzzle(game), endSummaryOf(game)];

  const { undo, redo, restart, script } = textGameKeys(dispatch);
  const toMenu = goBack(() => dispatch({ type: 'menu' }), 'menu', 'Open the main menu');
  useKeys(
    [
      session.isAuthor === true && {
        keys: ['f8', 'ctrl+n'],
        hint: 'whole map',
        help: 'Show the whole map, with its locks and puzzles',
        run: () => setIsMapWhole(!isMapWhole),
        isUrgent: true,
      },
      undo,
      redo,
      ending ? restart : { ...restart, hint: undefined },
      script,
      toMenu,
    ],
    { help },
  );

  return (
    <Screen
      title={story.title === undefined || isNarrow ? 'Adventure' : shorten(story.title, 28)}
      place={game.rooms[game.here]!.name}
      status={describeProgress(game)}
      alert={store.loss?.()}
      foot={
        <CommandLine
          prompt={puzzle && `answer (${puzzle.attemptsLeft} left) >`}
          tone={puzzle ? 'warn' : 'accent'}
          placeholder={placeholderFor(session, game)}
          complete={puzzle ? undefined : (text) => completions(game, text)}
          {...lineOptions(store)}
        />
      }
    >
      <TextGamePanes
        map={map}
        isMapWhole={isMapWhole}
        onRoom={(room) => dispatch({ type: 'goTo', room })}
        lists={isMapWhole ? [obstacleList(game)] : itemLists(game, dispatch)}
        told={told}
        endCard={
          ending && <EndCard ending={ending} offers={[canUndo(session) && undo, restart, toMenu]} />
        }
      />
    </Screen>
  );
}
