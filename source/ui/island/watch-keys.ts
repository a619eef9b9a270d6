import { isComplete, type Watch, type WatchAction } from '../../island/watch/watch';
import { type Binding, type Bindings, goBack } from '../keys';

export type DialogName = 'jump' | 'find' | 'seed' | 'runs' | 'island' | 'rules' | 'folder';

type Controls = {
  readonly dispatch: (action: WatchAction) => void;
  readonly show: (dialog: DialogName) => void;
  readonly nextView: () => void;
  readonly edit: () => void;
  readonly leave: () => void;
};

/** In the order in which the hint line needs them. */
export function watchKeys(
  watch: Watch,
  { dispatch, show, nextView, edit, leave }: Controls,
): Bindings {
  const { job, results, isPlaying, showing } = watch;
  /** Hints for the run while it lasts, and for what to do next once it is over. */
  const during = (hint: string): string | undefined => (showing === 'summary' ? undefined : hint);
  const after = (hint: string): string | undefined => (showing === 'summary' ? hint : undefined);
  const opens = (
    key: string,
    dialog: DialogName,
    hint: string | undefined,
    help: string,
  ): Binding => ({ keys: [key], hint, help, run: () => show(dialog) });
  return [
    results &&
      'failure' in results &&
      opens('w', 'folder', 'write elsewhere', 'Write the results to another folder'),
    showing === 'replay' &&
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
    !job &&
      !isComplete(watch) && {
        keys: ['f'],
        hint: 'finish',
        help: 'Finish the rest at full speed',
        run: () => dispatch({ type: 'finish' }),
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
    {
      keys: ['h'],
      hint: 'heat',
      help: 'Island, heat map of visits, exact heat map',
      run: nextView,
    },
    !job && opens('s', 'seed', after('seed'), 'Start over with another seed'),
    !job && opens('c', 'runs', after('count'), 'Start over with another number of simulations'),
    !job && opens('o', 'island', 'open', 'Open another island'),
    opens('g', 'jump', 'go to', 'Go to a simulation by its number'),
    !job && opens('/', 'find', 'find', 'Find the next ending of a kind'),
    {
      keys: ['n', 'p'],
      hint: during('next'),
      help: 'Next or previous simulation',
      run: (name) => dispatch({ type: name === 'n' ? 'next' : 'previous' }),
    },
    !job && opens('u', 'rules', 'rules', 'Start over with other house rules'),
    { keys: ['e'], hint: 'edit', help: 'Edit this island', run: edit },
    job
      ? goBack(() => dispatch({ type: 'cancel' }), 'stop', 'Stop, keeping what is done')
      : goBack(leave),
  ];
}
