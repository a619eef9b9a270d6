import { isComplete, isSummary, type Watch, type WatchAction } from '../../island/watch';
import { type Bindings, goBack } from '../keys';

export type WatchDialog = 'jump' | 'find' | 'seed' | 'runs' | 'island' | 'rules' | 'folder';

type Controls = {
  readonly dispatch: (action: WatchAction) => void;
  readonly show: (dialog: WatchDialog) => void;
  readonly nextView: () => void;
  readonly edit: () => void;
  readonly leave: () => void;
};

export function watchKeys(
  watch: Watch,
  { dispatch, show, nextView, edit, leave }: Controls,
): Bindings {
  const { job, results, isPlaying, isReplay } = watch;
  const isDone = isComplete(watch);
  /** Hints for the run while it lasts, and for what to do next once it is over. */
  const during = (hint: string): string | undefined => (isSummary(watch) ? undefined : hint);
  const after = (hint: string): string | undefined => (isDone ? hint : undefined);
  return [
    results &&
      'failure' in results && {
        keys: ['w'],
        hint: 'write elsewhere',
        help: 'Write the results to another folder',
        run: () => show('folder'),
      },
    isReplay &&
      !job && {
        keys: ['r'],
        hint: 'return to run',
        help: 'Return from a replay to the run',
        run: () => dispatch({ type: 'rejoin' }),
      },
    {
      keys: ['space'],
      hint: during(isPlaying ? 'pause' : 'play'),
      help: 'Play or pause',
      run: () => dispatch({ type: 'togglePlay' }),
    },
    {
      keys: ['left', 'right'],
      label: '←→',
      hint: during('step'),
      help: 'One round back or forward',
      run: (name) => dispatch({ type: name === 'left' ? 'back' : 'forward' }),
    },
    {
      keys: ['+', '=', '-', '_'],
      label: '+-',
      hint: during('speed'),
      help: 'Faster or slower',
      run: (name) => dispatch({ type: 'speed', by: '+='.includes(name) ? 1 : -1 }),
    },
    !job &&
      !isDone && {
        keys: ['f'],
        hint: 'finish',
        help: 'Finish the rest at full speed',
        run: () => dispatch({ type: 'finish' }),
      },
    {
      keys: ['h'],
      hint: 'heat',
      help: 'Island, heat map of visits, exact heat map',
      run: nextView,
    },
    {
      keys: ['s'],
      hint: after('seed'),
      help: 'Start over with another seed',
      run: () => show('seed'),
    },
    {
      keys: ['c'],
      hint: after('count'),
      help: 'Start over with another number of simulations',
      run: () => show('runs'),
    },
    { keys: ['o'], hint: 'open', help: 'Open another island', run: () => show('island') },
    {
      keys: ['g'],
      hint: 'go to',
      help: 'Go to a simulation by its number',
      run: () => show('jump'),
    },
    !job && {
      keys: ['/'],
      hint: during('find'),
      help: 'Find the next ending of a kind',
      run: () => show('find'),
    },
    {
      keys: ['n', 'p'],
      label: 'n p',
      hint: during('next, previous'),
      help: 'Next or previous simulation',
      run: (name) => dispatch({ type: name === 'n' ? 'next' : 'previous' }),
    },
    {
      keys: ['u'],
      hint: 'rules',
      help: 'Start over with other house rules',
      run: () => show('rules'),
    },
    { keys: ['e'], hint: 'edit', help: 'Edit this island', run: edit },
    job
      ? goBack(() => dispatch({ type: 'cancel' }), 'stop', 'Stop, keeping what is done')
      : goBack(leave),
  ];
}
