import { arrowKeys, goBack, key, type Binding, type HelpSection } from '@/ui/input/bindings';
import { useKeys } from '@/ui/input/use-keys';
import { useNavigator } from '@/ui/navigation/navigator';
import type { Chase, ChaseAction } from '../model/reducer';
import type { Move } from '../model/rules';

const movesByArrow: Record<string, Move> = { left: 'w', up: 'n', down: 's', right: 'e' };
const movesByLetter: Record<string, Move> = { w: 'n', a: 'w', s: 's', d: 'e' };

const help: HelpSection[] = [
  {
    title: 'The rules',
    isBeforeKeys: true,
    entries: [
      ['You', 'Step or wait. Reach a bridge to escape. You cannot swim.'],
      ['The cat', 'Then steps towards you: east or west if it can, or else north or south.'],
      ['Water, holes', 'The cat cannot enter them, and never walks around them.'],
      ['Stars', 'One for escaping, two with all the cheese, three in the fewest rounds (par).'],
    ],
  },
  {
    title: 'The marks',
    entries: [
      ['c→ red arrow', 'Where the cat will go if you wait'],
      ['?→ faint arrow', 'Where it will go after some other move'],
      ['×× red cross', 'The cat would eat you there'],
      ['!→ white arrow', 'The hint'],
    ],
  },
];

/** `next` is what Enter does after an escape. Returns the keys that the end card offers. */
export function useChaseKeys(
  { position, hint }: Chase,
  dispatch: (action: ChaseAction) => void,
  next: Binding,
): Binding[] {
  const { back } = useNavigator();
  const { ending } = position;
  const step = (name: string): void =>
    dispatch({ type: 'move', move: movesByArrow[name] ?? movesByLetter[name.toLowerCase()]! });
  const send = (type: 'undo' | 'restart' | 'hint' | 'goBack') => (): void => dispatch({ type });
  const restart = key('r', 'restart', 'Start this island again', send('restart'));
  useKeys(
    [
      ending === 'escaped' && next,
      hint?.backTo &&
        key('b enter', 'go back', 'Undo to where escape was still possible', send('goBack')),
      !ending && key(arrowKeys, 'step', 'Step', step),
      !ending && { keys: [...'wasdWASD'], label: 'w a s d', help: 'Step', run: step },
      !ending &&
        key('space .', 'wait', 'Wait a round', () => dispatch({ type: 'move', move: '.' })),
      key('u backspace', 'undo', 'Undo a round, or a restart', send('undo')),
      restart,
      ending !== 'escaped' &&
        key('h', 'hint', 'Show the next step of a shortest way', send('hint')),
      goBack(back),
    ],
    { help },
  );
  return [next, restart];
}
