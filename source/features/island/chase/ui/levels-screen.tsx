import { type ReactElement, useMemo, useState } from 'react';
import { sum } from '@/core/text/numbers';
import { span, strong } from '@/core/text/span';
import type { AppContext } from '@/features/feature';
import { MenuList } from '@/ui/components/menu/menu-list';
import { useMenuKeys } from '@/ui/components/menu/use-menu-keys';
import { fill, Pane } from '@/ui/components/pane';
import { Screen } from '@/ui/components/screen';
import { Label } from '@/ui/components/text/label';
import { useStore } from '@/ui/components/use-store';
import { goBack, key } from '@/ui/input/bindings';
import { useKeys } from '@/ui/input/use-keys';
import { askSeed } from '@/ui/navigation/questions';
import { useBreakpoints } from '@/ui/terminal/use-terminal';
import { IslandPicture, pickIsland } from '../../ui/screens';
import { bestOn, type ProgressStore } from '../io/progress-file';
import { levelPuzzle, type Puzzle, seedPuzzle, suggestedLevel } from '../io/puzzles';
import { levels } from '../model/levels';
import { startChase } from '../model/reducer';
import { describeScore, formatStars, maxStars } from '../model/score';
import { showChase, sideWidth, title } from './chase-screen';
import { gold } from './side-panes';

type Props = { readonly app: AppContext; readonly progress: ProgressStore };

export function LevelsScreen({ app, progress }: Props): ReactElement {
  const { navigator } = app;
  const { isNarrow, isLarge } = useBreakpoints();
  const stored = useStore(progress).state;
  const [puzzles] = useState(() => levels.map((_, level) => levelPuzzle(level)));
  const bests = puzzles.map(({ island }) => bestOn(stored, island));
  // The player's choice holds only until the scores change. So after each escape, the selection
  // moves to the suggested level.
  const suggested = useMemo(() => suggestedLevel(stored), [stored]);
  const [choice, choose] = useState({ stored, level: suggested });
  const selected = choice.stored === stored ? choice.level : suggested;

  const play = (puzzle: Puzzle): void => showChase(navigator, puzzle, progress);
  const menu = useMenuKeys({
    items: puzzles.map((puzzle, level) => ({
      label: puzzle.island.name,
      aside: formatStars(bests[level]?.stars ?? 0),
      asideTone: bests[level] && gold,
      choose: () => play(puzzle),
    })),
    selected,
    onSelect: (level) => choose({ stored, level }),
  });
  useKeys([
    key('r', 'random', 'Play a random island', () => play(seedPuzzle())),
    key('s', 'seed', 'Play the island that a seed generates', () =>
      navigator.ask(askSeed((seed) => play(seedPuzzle(seed)))),
    ),
    key('o', 'open', 'Play any map', () => pickIsland(app, ({ value }) => play({ island: value }))),
    goBack(navigator.back),
  ]);

  const { island } = puzzles[selected]!;
  const par = useMemo(() => startChase(island).state.par, [island]);
  const best = bests[selected];
  const [earned, possible] = [sum(bests.map((each) => each?.stars ?? 0)), maxStars * levels.length];
  const remark =
    earned === possible
      ? 'Every star is yours! Press r for a random island.'
      : best
        ? `Your best is ${describeScore(best)}.`
        : 'Outwit the cat, and reach the bridge.';
  const numbers = levels.map((_, level) => String(level + 1).padStart(2));
  return (
    <Screen title={title} alert={stored.alert} footer={<Label tone="dim">{remark}</Label>} isRow>
      <Pane
        title="Levels"
        note={[strong('★ ', gold), strong(`${earned}/${possible}`)]}
        {...(isNarrow ? fill() : { width: isLarge ? 32 : sideWidth, flexShrink: 0 })}
        isFlush
      >
        <MenuList menu={{ ...menu, keys: numbers }} />
      </Pane>
      {!isNarrow && (
        <Pane title={island.name} note={[span(`par ${par}`, 'dim')]} isFlush {...fill()}>
          <IslandPicture island={island} />
        </Pane>
      )}
    </Screen>
  );
}
