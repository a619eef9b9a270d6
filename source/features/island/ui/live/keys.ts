import { tellProblems } from '@/core/reading/problem';
import { type GameFile, type GameStore, unsavedFile } from '@/core/state/host';
import { wholeNumber } from '@/core/text/numbers';
import { editorGame } from '../../io/open-editor';
import { islandFiles, islandGame } from '../../io/open-live';
import { sweepGame } from '../../io/open-sweep';
import type { Island } from '../../model/map/island';
import type { Run } from '../../model/simulation/run';
import { isComplete, type LiveState, type LiveAction } from '../../model/live/state';
import { useNavigator } from '@/ui/navigation/navigator';
import { askFor, askPath, askSeed } from '@/ui/navigation/questions';
import { goBack, key } from '@/ui/input/bindings';
import { useKeys } from '@/ui/input/use-keys';
import { helpFor } from './help';
import { askEnding, askRules, askRuns } from '../questions';

type Views = {
  readonly showsCharts: boolean;
  readonly toggleCharts: () => void;
  readonly nextGrid: () => void;
};

/** In the order in which the hint line needs them. */
export function useLiveKeys(
  live: LiveState,
  store: GameStore<LiveState, LiveAction>,
  views: Views,
): void {
  const { ask, pick, start, back, waiting } = useNavigator();
  const { dispatch } = store;
  const { job, results, isPlaying, showing, run, path, timeline } = live;
  /** A trial ends when it is left, and has its editor one step back. */
  const isTrial = waiting(islandGame) !== store;
  /** Hints for the run while it lasts, and for what to do next once it is over. */
  const during = (hint: string): string | undefined => (showing === 'summary' ? undefined : hint);
  const after = (hint: string): string | undefined => (showing === 'summary' ? hint : undefined);
  const leave = (): void => back(isTrial ? store : undefined);
  const restart = (change: Partial<Run>): void =>
    dispatch({ type: 'restart', setup: { run: { ...run, ...change }, path } });

  function open(file: GameFile<Island>): void {
    const changed = { ...run, island: file.value, runs: file.value.runs };
    dispatch({
      type: 'restart',
      setup: { run: changed, path: file.path, notice: tellProblems(file) },
    });
  }

  function edit(): void {
    if (isTrial) return leave();
    // The file may have been edited since this run began.
    const file = islandFiles.load(path);
    start(editorGame, { ...file, value: file.value ?? run.island }, { rules: run.rules });
  }

  useKeys(
    [
      results &&
        'failure' in results &&
        key('w', 'write elsewhere', 'Write the results to another folder', () =>
          ask({
            ...askPath('a folder for the results', (folder) => dispatch({ type: 'write', folder })),
            offered: '.',
          }),
        ),
      showing === 'replay' &&
        !job &&
        key('r', 'return to run', 'Return from a replay to the run', () =>
          dispatch({ type: 'rejoin' }),
        ),
      key('space', during(isPlaying ? 'pause' : 'play'), 'Play or pause', () =>
        dispatch({ type: 'togglePlay' }),
      ),
      !job &&
        !isComplete(live) &&
        key('f', 'finish', 'Finish the rest at full speed', () => dispatch({ type: 'finish' })),
      {
        keys: ['left', 'right'],
        label: '←→',
        hint: during('step'),
        help: 'One round back or forward',
        run: (name) => dispatch({ type: name === 'left' ? 'back' : 'forward' }),
      },
      key('h', 'heat', 'Island, heat map of visits, exact heat map, escape map', views.nextGrid),
      key(
        'v',
        views.showsCharts ? 'island' : 'charts',
        'Show or hide the charts',
        views.toggleCharts,
      ),
      {
        keys: ['-', '_', '=', '+'],
        label: '+-',
        hint: during('speed'),
        help: 'Faster or slower',
        run: (name) => dispatch({ type: 'speed', by: '+='.includes(name) ? 1 : -1 }),
      },
      !job &&
        key('s', after('seed'), 'Start over with another seed', () =>
          ask(askSeed((seed) => restart({ seed }))),
        ),
      !job &&
        key('c', after('count'), 'Start over with another number of simulations', () =>
          ask(askRuns(run.runs, (runs) => restart({ runs }))),
        ),
      !job && key('o', 'open', 'Open another island', () => pick(islandGame, open, !isTrial)),
      key('g', 'go to', 'Go to a simulation by its number', () =>
        ask(
          askFor('Go to simulation', wholeNumber(1, run.runs), timeline.present.number, (number) =>
            dispatch({ type: 'open', number }),
          ),
        ),
      ),
      !job &&
        key('/', 'find', 'Find the next ending of a kind', () =>
          ask(askEnding(live, (sought) => dispatch({ type: 'search', sought }))),
        ),
      {
        keys: ['n', 'p'],
        hint: during('next'),
        help: 'Next or previous simulation',
        run: (name) => dispatch({ type: name === 'n' ? 'next' : 'previous' }),
      },
      !job &&
        key('u', 'rules', 'Start over with other house rules', () =>
          askRules(ask, run.rules, (rules) => restart({ rules })),
        ),
      key('x', after('sweep'), 'Sweep a house rule, and chart the exact odds', () =>
        start(sweepGame, unsavedFile(run.island), { rules: run.rules }, true),
      ),
      key('e', 'edit', 'Edit this island', edit),
      job
        ? goBack(() => dispatch({ type: 'cancel' }), 'stop', 'Stop, keeping what is done')
        : goBack(leave),
    ],
    { help: helpFor(run.rules) },
  );
}
