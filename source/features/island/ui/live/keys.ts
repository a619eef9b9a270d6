import type { LoadedFile } from '@/core/reading/problem';
import { wholeNumber } from '@/core/text/numbers';
import { useStore } from '@/ui/components/use-store';
import { type Binding, goBack, key } from '@/ui/input/bindings';
import { useKeys } from '@/ui/input/use-keys';
import { useNavigator } from '@/ui/navigation/navigator';
import { askFor, askPath, askSeed } from '@/ui/navigation/questions';
import { islandFiles } from '../../io/islands';
import type { LiveStore } from '../../io/open-live';
import type { CrowdAction } from '../../model/crowd/reducer';
import { isComplete } from '../../model/live/state';
import type { Island } from '../../model/map/island';
import type { Rules } from '../../model/rules/rules';
import type { Run } from '../../model/simulation/batch';
import { askEnding, askRules, askRuns } from '../questions';
import { helpSections } from './help';
import type { LiveView } from './live-panes';

/** Opens other screens. They are passed in, because importing them would make a cycle. */
export type LiveLinks = {
  readonly pick: (onChoose: (file: LoadedFile<Island>) => void) => void;
  readonly edit: (file: LoadedFile<Island>, rules: Rules) => void;
  readonly sweep: (run: Run) => void;
};

type Views = {
  readonly shown: LiveView;
  readonly toggleStatistics: () => void;
  readonly nextPicture: () => void;
  readonly showCrowd: () => void;
};

/** The keys that play and step, which are the same for one mouse and for the crowd. */
export function playbackKeys(
  dispatch: (action: CrowdAction) => void,
  isPlaying: boolean,
): Record<'play' | 'step' | 'pace' | 'jump', Binding> {
  return {
    play: key('space', isPlaying ? 'pause' : 'play', 'Play or pause', () =>
      dispatch({ type: 'togglePlay' }),
    ),
    step: key('left right', 'step', 'One round back or forward', (name) =>
      dispatch({ type: name === 'left' ? 'back' : 'forward' }),
    ),
    pace: {
      keys: ['-', '_', '=', '+'],
      label: '+-',
      hint: 'speed',
      help: 'Faster or slower; ×1 is a round every two seconds',
      run: (name) => dispatch({ type: 'speed', by: '+='.includes(name) ? 1 : -1 }),
    },
    jump: key('< > home end', undefined, 'Go to the first or the last round', (name) =>
      dispatch({ type: 'seek', round: ['<', 'home'].includes(name) ? 0 : Infinity }),
    ),
  };
}

/** The keys that start another run. */
export function useRestartKeys(
  store: LiveStore,
  links: LiveLinks,
): Record<'seed' | 'count' | 'open' | 'rules', Binding> {
  const { ask } = useNavigator();
  const { run, path } = store.snapshot().state;
  const restart = (change: Partial<Run>): void =>
    store.dispatch({ type: 'restart', setup: { run: { ...run, ...change }, path } });
  return {
    seed: key('s', 'seed', 'Start over with another seed', () =>
      ask(askSeed((seed) => restart({ seed }))),
    ),
    count: key('c', 'count', 'Start over with another number of simulations', () =>
      ask(askRuns(run.runs, (runs) => restart({ runs }))),
    ),
    open: key('o', 'open', 'Open another island', () =>
      links.pick((file) => store.dispatch({ type: 'changeIsland', file })),
    ),
    rules: key('u', 'rules', 'Start over with other house rules', () =>
      askRules(ask, run.rules, (rules) => restart({ rules })),
    ),
  };
}

/** The keys of the live view. The most useful come first, because the hint line drops the last. */
export function useLiveKeys(store: LiveStore, links: LiveLinks, views: Views): void {
  const { ask, back } = useNavigator();
  const { dispatch } = store;
  const live = useStore(store).state;
  const [showsIsland, showsStatistics] = [views.shown === 'island', views.shown === 'statistics'];
  const { job, results, isPlaying, showing, run, path, timeline } = live;
  const isSummary = showing === 'summary';
  /** The key always works, but the hint line mentions it only if `isHinted`. */
  const hintIf = (isHinted: boolean, binding: Binding): Binding =>
    isHinted ? binding : { ...binding, hint: undefined };

  const send = (type: 'rejoin' | 'finish') => (): void => dispatch({ type });
  const { play, step, pace, jump } = playbackKeys(dispatch, isPlaying);
  const { seed, count, open, rules } = useRestartKeys(store, links);
  // When paused after the first ending, the speed hint makes room for those of Finish and Find.
  const hintsSpeed = isPlaying || (live.ended.length === 0 && !showsStatistics);

  function edit(): void {
    // The file may have been edited since this run began.
    const file = islandFiles.load(path);
    links.edit({ ...file, value: file.value ?? run.island }, run.rules);
  }

  const heat = key(
    'h',
    showsIsland || showsStatistics ? 'heat map' : 'next map',
    'Show the next map: seen visits, exact visits, escape, or the island',
    views.nextPicture,
  );

  useKeys(
    [
      results &&
        'failure' in results &&
        key('w', 'write elsewhere', 'Write the results to another folder', () =>
          ask({
            ...askPath('a folder for the results', (folder) => dispatch({ type: 'write', folder })),
            defaultValue: '.',
          }),
        ),
      showing === 'replay' &&
        !job &&
        key('r', 'return to run', 'Return from a replay to the run', send('rejoin')),
      hintIf(!isSummary, play),
      hintIf(!isSummary && !showsStatistics, {
        ...step,
        help: `${step.help}, and on to the mouse before or after`,
      }),
      // On a heat map this key comes early, so that its hint is never dropped.
      !showsIsland && heat,
      hintIf(!isSummary && hintsSpeed, pace),
      !job &&
        !isComplete(live) &&
        key('f', 'finish', 'Run the rest at full speed, and write the results', send('finish')),
      {
        keys: ['v'],
        hint: showsStatistics ? 'hide' : 'statistics',
        help: 'Show or hide the statistics',
        run: views.toggleStatistics,
        hasPriority: showsStatistics,
      },
      !job &&
        key('/', 'find', 'Find the next ending of a kind', () =>
          ask(askEnding(live, (sought) => dispatch({ type: 'search', sought }))),
        ),
      !job && key('m', 'crowd', 'Watch all the mice walk at once', views.showCrowd),
      showsIsland && heat,
      !isSummary && jump,
      !job && hintIf(isSummary, seed),
      !job && hintIf(isSummary, count),
      !job && open,
      key('g', 'go to', 'Go to a mouse by its number', () =>
        ask(
          askFor('Go to mouse', wholeNumber(1, run.runs), timeline.present.number, (number) =>
            dispatch({ type: 'open', number }),
          ),
        ),
      ),
      key('n p', isSummary ? undefined : 'next', 'Next or previous mouse', (name) =>
        dispatch({ type: name === 'n' ? 'next' : 'previous' }),
      ),
      !job && rules,
      key(
        'x',
        isSummary ? 'sweep' : undefined,
        'Sweep a house rule, and chart the exact odds',
        () => links.sweep(run),
      ),
      key('e', 'edit', 'Edit this island', edit),
      job
        ? goBack(() => dispatch({ type: 'cancel' }), 'stop', 'Stop, keeping what is done')
        : goBack(back),
    ],
    { help: helpSections(run.rules) },
  );
}
