import { Box } from 'ink';
import { type ReactElement, useMemo, useState } from 'react';
import { span, strong, type Row } from '@/core/text/span';
import { pluralise, printable } from '@/core/text/text';
import { fill, Pane } from '@/ui/components/pane';
import { Screen } from '@/ui/components/screen';
import { Line } from '@/ui/components/text/line';
import { useStore } from '@/ui/components/use-store';
import { useBreakpoints } from '@/ui/terminal/use-terminal';
import type { EditorStore } from '../../io/open-editor';
import { recoveredIslands } from '../../io/recovered';
import { isUnsaved } from '../../model/editor/reducer';
import { sizeOfIsland } from '../../model/map/island';
import type { ExactOdds } from '../../model/odds/exact-odds';
import { rulesAsFlags } from '../../model/rules/rules';
import { escapeHeat } from '../heat/draw-heat';
import { HeatPane } from '../heat/heat-pane';
import { EditingPane } from './editing-pane';
import { type EditorLinks, useEditorKeys } from './keys';
import { OddsPane } from './odds-pane';
import { PalettePane } from './palette-pane';

/** The fewest rounds in which the chase can be won: with all the cheese (par), and at all. */
function parRow({ chase }: ExactOdds): Row {
  if (!chase) return [span('solving…', 'dim')];
  const { escape, withCheese } = chase;
  if (withCheese === 'tooLarge') return [span('Too large for a par', 'dim')];
  if (typeof escape === 'string') return [span('No escape', 'bad')];
  const par =
    withCheese === 'impossible' ? span('No par', 'warn') : strong(`Par ${withCheese.length}`);
  return [par, span(`, escape ${escape.length}`, 'dim')];
}

type Props = { readonly store: EditorStore; readonly links: EditorLinks };

export function EditorScreen({ store, links }: Props): ReactElement {
  const editor = useStore(store).state;
  const { timeline, path, rules, brush, exact } = editor;
  const { isNarrow, isShort, isTall, isLarge } = useBreakpoints();
  const { width, height } = sizeOfIsland(timeline.present);
  const size = `${width}×${height} · ${pluralise(timeline.present.runs, 'simulation')}`;
  const [showsEscapes, setShowsEscapes] = useState(false);
  const escapes = useMemo(() => escapeHeat(timeline.present, exact), [timeline.present, exact]);
  const [recovered] = useState(recoveredIslands);
  const offer =
    recovered.length > 0 ? `${pluralise(recovered.length, 'recovered island')}: press v  ` : '';
  // A small terminal has no room for the chase's pane, so par goes in the footer.
  const hasParPane = !isNarrow && !isShort;
  const par = hasParPane ? [] : [...parRow(exact), span('  ')];
  // At 80 columns, a width of 24 leaves just enough room for the classic island with sprites.
  const side = isLarge ? { width: '28%', minWidth: 32 } : { width: 24 };
  useEditorKeys(editor, store, links, recovered, () => setShowsEscapes(!showsEscapes));
  return (
    <Screen
      title="Island editor"
      subtitle={path === undefined ? 'no file yet' : printable(path)}
      status={isUnsaved(editor) ? `unsaved · ${size}` : size}
      footer={<Line row={[span(offer, 'info'), ...par, span(rulesAsFlags(rules), 'warn')]} />}
      isRow={!isNarrow}
    >
      <EditingPane
        editor={editor}
        escapes={showsEscapes ? escapes : undefined}
        dispatch={store.dispatch}
      />
      <Box flexDirection="column" flexShrink={0} {...(!isNarrow && side)}>
        <PalettePane brush={brush} onPick={(tile) => store.dispatch({ type: 'brush', tile })} />
        {hasParPane && (
          <Pane title="Chase" note="p plays" flexShrink={0}>
            <Line row={parRow(exact)} />
          </Pane>
        )}
        <OddsPane exact={exact} />
        {isTall && !isNarrow && !exact.refusal && (
          <HeatPane title="Escape map" heat={escapes} {...fill()} />
        )}
      </Box>
    </Screen>
  );
}
