import { type ReactElement, useMemo, useState } from 'react';
import { shorten } from '@/core/text/text';
import { layOut } from '@/text-game/model/automap/layout';
import { EndCard } from '@/text-game/ui/end-card';
import { lineOptions, textGameKeys } from '@/text-game/ui/keys';
import { TextGamePanes } from '@/text-game/ui/text-game-panes';
import { CommandLine } from '@/ui/components/command-line';
import { Screen } from '@/ui/components/screen';
import { useStore } from '@/ui/components/use-store';
import { goBack, type HelpSection } from '@/ui/input/bindings';
import { useKeys } from '@/ui/input/use-keys';
import { useBreakpoints } from '@/ui/terminal/use-terminal';
import type { AdventureStore } from '../io/game';
import { authorCompletions, authorHelp } from '../model/author/commands';
import { type Game, hereLabel, runningPuzzle } from '../model/game';
import { completions } from '../model/language/completions';
import { commandHelp } from '../model/play/commands';
import { chartOfGame, describeProgress } from '../model/play/describe';
import { mapOfGame, wholeLayout, wholeMapOf } from '../model/play/map-views';
import { canUndo, openQuestionOf } from '../model/session/menus';
import type { Session } from '../model/session/state';
import { endSummaryOf } from '../model/story/ending';
import { itemLists, obstacleList } from './item-lists';

const help: HelpSection = {
  title: 'Commands',
  entries: commandHelp,
  isBeforeKeys: true,
};

const editingHelp: HelpSection = {
  title: 'Changing the world',
  entries: authorHelp,
  isBeforeKeys: true,
};

function tipForAuthor({ rooms }: Game, isMapWhole: boolean): string {
  if (isMapWhole) return 'click beside a room to dig there';
  return rooms.length === 1
    ? 'try /dig north Kitchen, /describe, /add, /rules or /help'
    : 'play, or type /add or /help to change the world';
}

function placeholderFor(session: Session, game: Game, isMapWhole: boolean): string | undefined {
  if (runningPuzzle(game)) return 'or hint, look, inventory, /leave';
  if (game.isDraft) return openQuestionOf(session) ?? tipForAuthor(game, isMapWhole);
  return (
    openQuestionOf(session) ?? (game.moves === 0 ? 'try n, s, e, w, explore or help' : undefined)
  );
}

type Props = { readonly game: Game; readonly store: AdventureStore };

/** The game in progress: the story, the map, the item lists and the command line. */
export function PlayScreen({ game, store }: Props): ReactElement {
  const { state: session, ...output } = useStore(store);
  const { dispatch } = store;

  const { rooms, found, story } = game;
  const { isNarrow } = useBreakpoints();
  const [wantsWholeMap, setWantsWholeMap] = useState(false);
  const isMapWhole = wantsWholeMap && game.isDraft === true;
  const layout = useMemo(
    () => (isMapWhole ? wholeLayout({ rooms, story }) : layOut(chartOfGame({ rooms, found }))),
    [rooms, found, story, isMapWhole],
  );
  const map = useMemo(
    () => (isMapWhole ? wholeMapOf : mapOfGame)(game, layout),
    [layout, game, isMapWhole],
  );
  const [puzzle, ending] = [runningPuzzle(game), endSummaryOf(game)];

  const { undo, redo, restart, script } = textGameKeys(dispatch);
  const toMenu = goBack(() => dispatch({ type: 'menu' }), 'menu', 'Open the main menu');
  useKeys(
    [
      game.isDraft === true && {
        keys: ['f8', 'ctrl+n'],
        hint: 'whole map',
        help: 'Show the whole map, with its locks and puzzles. A click beside a room digs there',
        run: () => setWantsWholeMap(!isMapWhole),
        hasPriority: true,
      },
      undo,
      redo,
      ending ? restart : { ...restart, hint: undefined },
      script,
      toMenu,
    ],
    { help: session.isAuthor ? [editingHelp, help] : help },
  );
  const complete = (text: string): string[] =>
    session.isAuthor && text.trimStart().startsWith('/')
      ? authorCompletions(game, text)
      : completions(game, text);

  return (
    <Screen
      title={story.title === undefined || isNarrow ? 'Adventure' : shorten(story.title, 28)}
      subtitle={hereLabel(game)}
      status={describeProgress(game)}
      alert={store.unsavedWork?.()}
      footer={
        <CommandLine
          prompt={puzzle && `answer (${puzzle.attemptsLeft} left) >`}
          tone={puzzle ? 'warn' : 'accent'}
          placeholder={placeholderFor(session, game, isMapWhole)}
          complete={puzzle && !session.isAuthor ? undefined : complete}
          {...lineOptions(store)}
        />
      }
    >
      <TextGamePanes
        map={map}
        isMapWhole={isMapWhole}
        onMapClick={({ room, side }) => {
          if (!side) dispatch({ type: 'goTo', room });
          else if (isMapWhole) dispatch({ type: 'author', line: `/dig ${side}`, room });
        }}
        lists={isMapWhole ? [obstacleList(game)] : itemLists(game, dispatch)}
        output={output}
        endCard={
          ending && <EndCard ending={ending} offers={[canUndo(session) && undo, restart, toMenu]} />
        }
      />
    </Screen>
  );
}
