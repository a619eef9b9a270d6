import { type LoadedFile, unsavedFile } from '@/core/reading/problem';
import { parseBetween, type Parser } from '@/core/text/numbers';
import type { Size } from '@/core/text/span';
import { formatNumber } from '@/core/text/text';
import { goBack, key } from '@/ui/input/bindings';
import { useKeys } from '@/ui/input/use-keys';
import { arrowSteps } from '@/ui/input/use-scroll-keys';
import { useNavigator } from '@/ui/navigation/navigator';
import { askFor } from '@/ui/navigation/questions';
import { showChase } from '../../chase/ui/chase-screen';
import { editorSetup, type EditorStore } from '../../io/open-editor';
import { blankIsland, type Editor } from '../../model/editor/reducer';
import { type Island, limits, sizeOfIsland, type Tile, tileNames } from '../../model/map/island';
import type { Rules } from '../../model/rules/rules';
import { askRules, askRuns } from '../questions';
import { askRecovered } from './ask-recovered';
import { useSaving } from './use-saving';

const steps = Object.values(arrowSteps);
/** The keys that move the cursor. They come in fours, like `steps`: left, up, down and right. */
const moveKeys = [
  { keys: Object.keys(arrowSteps), tiles: 1, label: '←↑↓→', help: 'Move the cursor' },
  { keys: [...'hkjl'], tiles: 1, help: 'Move it left, up, down or right' },
  {
    keys: [...'HKJL', 'home', 'pageup', 'pagedown', 'end'],
    tiles: 10,
    label: 'H K J L',
    help: 'Move it ten tiles. So do Home, PgUp, PgDn and End',
  },
];

const islandSize: Parser<Size> = {
  expected: `the width and the height, such as 12 8, each at most ${formatNumber(limits.islandSide)}`,
  parse(text) {
    const sides = text.split(/[ x×,]+/i).map((side) => parseBetween(side, 1, limits.islandSide));
    const [width, height] = sides;
    return width && height && sides.length === 2 ? { width, height } : undefined;
  },
};

const anyName: Parser<string> = { expected: 'a name for the island', parse: (text) => text };

/** Opens other screens. They are passed in, because importing them would make a cycle. */
export type EditorLinks = {
  readonly pick: (onChoose: (file: LoadedFile<Island>) => void) => void;
  readonly watch: (island: Island, rules: Rules) => void;
};

export function useEditorKeys(
  editor: Editor,
  store: EditorStore,
  links: EditorLinks,
  recovered: readonly string[],
  toggleEscapes: () => void,
): void {
  const navigator = useNavigator();
  const { ask, back } = navigator;
  const { save, saveAs, afterSavingChanges } = useSaving(editor, store);
  const { dispatch } = store;
  const { timeline, rules, stroke, brush } = editor;
  const island = timeline.present;
  const { width, height } = sizeOfIsland(island);
  const describe = (change: Partial<Island>): void => dispatch({ type: 'describe', change });
  const open = (file: LoadedFile<Island>): void =>
    dispatch({ type: 'open', setup: editorSetup(file, rules) });

  const resize = (size: Size): void => dispatch({ type: 'resize', ...size });

  useKeys([
    ...moveKeys.map(({ tiles, ...binding }) => ({
      ...binding,
      run(name: string) {
        const { x, y } = steps[binding.keys.indexOf(name) % steps.length]!;
        dispatch({ type: 'move', by: { x: x * tiles, y: y * tiles } });
      },
    })),
    {
      // A click on a hint runs its last key, so the current brush is listed last.
      keys: [...tileNames.keys(), brush].map(String),
      label: '0-6',
      hint: 'place',
      help: `Place ${tileNames.join(', ')}, and make that the brush`,
      run: (name) => dispatch({ type: 'place', tile: Number(name) as Tile }),
    },
    key(
      'space',
      stroke ? 'lift' : 'brush',
      'Put the brush down to paint as you move, or lift it',
      () => dispatch({ type: stroke ? 'brushUp' : 'brushDown' }),
    ),
    key('tab', undefined, 'Choose the next brush', () =>
      dispatch({ type: 'brush', tile: ((brush + 1) % tileNames.length) as Tile }),
    ),
    key('f', 'fill', 'Fill the area under the cursor', () => dispatch({ type: 'fill' })),
    key('s ctrl+s', 'save', 'Save', () => save()),
    key('w', 'watch', 'Watch this island', () => links.watch(island, rules)),
    key('p', 'play', 'Play this island as a chase', () => showChase(navigator, { island })),
    key('z f2', 'undo', 'Undo', () => dispatch({ type: 'undo' })),
    key('m', 'map', 'Show or hide the escape map', toggleEscapes),
    key('y f3', undefined, 'Redo', () => dispatch({ type: 'redo' })),
    key('r', 'resize', 'Resize', () =>
      ask(askFor('Size', islandSize, `${width} ${height}`, resize)),
    ),
    key('n', 'name', 'Rename', () =>
      ask(askFor('Name', anyName, island.name, (name) => describe({ name }))),
    ),
    key('c', 'count', 'Set the number of simulations', () =>
      ask(askRuns(island.runs, (runs) => describe({ runs }))),
    ),
    key('u', 'rules', 'Choose the house rules for the odds', () =>
      askRules(ask, rules, (chosen) => dispatch({ type: 'rules', rules: chosen })),
    ),
    key('a', 'save as', 'Save under another path', () => saveAs()),
    key('o', 'open', 'Open another island', () => afterSavingChanges(() => links.pick(open))),
    recovered.length > 0 &&
      key('v', undefined, 'Open an island that was recovered from an interrupted edit', () =>
        afterSavingChanges(() => ask(askRecovered(recovered, open))),
      ),
    key('b', undefined, 'Start a blank island', () =>
      afterSavingChanges(() => open(unsavedFile(blankIsland))),
    ),
    goBack(() => afterSavingChanges(back)),
  ]);
}
