import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Message } from '../../core/state/message';
import { type Row, span, strong } from '../../core/text/span';
import { capitalise } from '../../core/text/text';
import { blank, inTwoColumns, spread } from '../../core/text/width';
import type { Editor } from '../../island/editor';
import { tileAt, tileNames } from '../../island/island';
import { formatChance } from '../../island/odds/chance';
import { endings } from '../../island/tally';
import { type Size, useBodySize, useTerminal } from '../contexts';
import { noticeRows } from '../parts/message-rows';
import { innerSize, Pane } from '../parts/pane';
import { wrap } from '../parts/wrap';
import { arrange } from '../island/arrange';
import { bar } from '../island/bar';
import type { Look } from '../island/grid';
import { drawIsland } from '../island/draw-island';
import { endingTones, swatch } from '../island/looks';
import type { OddsState } from '../island/use-odds';

/** Brackets as well as a black tile, so that the cursor shows without colour too. */
function withCursor(look: Look): Look {
  const mark = look.glyphs?.at(-1) ?? look.pattern?.[0]?.[0] ?? ' ';
  const glyphs = [
    `[ ${mark}  ]`,
    `[${mark} ]`,
    mark === ' ' ? '[]' : `›${mark}`,
    mark === ' ' ? '_' : mark,
  ];
  return { back: 'ink', tone: 'paper', bold: true, glyphs };
}

function change(now: number, before: number | undefined): string {
  if (before === undefined) return '';
  const points = (now - before) * 100;
  return Math.abs(points) < 0.005
    ? '±0.00'
    : `${points > 0 ? '+' : '-'}${Math.abs(points).toFixed(2)}`;
}

function oddsRows({ odds, earlier, refusal }: OddsState, { width, height }: Size): Row[] {
  if (refusal)
    return wrap(`${refusal} Press w to simulate it.`, width, {
      tone: 'dim',
    });
  // The last figures stay, dimmed, until the new ones come, so that the pane does not blink.
  const shown = odds ?? earlier;
  if (!shown) return [];
  const rows = endings.flatMap((ending) => {
    const chance = shown.chances[ending];
    const label = span(capitalise(ending).padEnd(8), endingTones[ending]);
    const figures = [
      strong(formatChance(chance), odds ? undefined : 'dim'),
      span(change(chance, odds && earlier?.chances[ending]).padStart(8), 'warn'),
    ];
    return [
      spread([label], figures, width),
      ...(height >= 8 ? [bar(chance, width, endingTones[ending])] : []),
    ];
  });
  return [
    ...rows,
    [],
    spread([span('Mean rounds', 'dim')], [span(shown.meanRounds.toFixed(1) + blank(8))], width),
  ];
}

function paletteRows(width: number): Row[] {
  const entries = tileNames.map((name, tile): Row => {
    const sample = swatch(name, 2);
    return [
      strong(`${tile} `, 'accent'),
      { ...sample, text: sample.text.padEnd(2) },
      span(` ${name}`),
    ];
  });
  return inTwoColumns(entries, width);
}

const paletteHeight = 6;

type Props = {
  readonly editor: Editor;
  readonly exact: OddsState;
  readonly notice: readonly Message[];
};

export function EditorPanes({ editor: { timeline, cursor }, exact, notice }: Props): ReactElement {
  const island = timeline.present;
  const { colours } = useTerminal().theme;
  const { isStacked, grid, side } = arrange(useBodySize());
  const inner = innerSize(grid);
  const above = noticeRows(notice, inner);
  const { rows, note } = drawIsland(
    island,
    { ...inner, height: inner.height - above.length },
    colours,
    cursor,
    (look, { x, y }) => (x === cursor.x && y === cursor.y ? withCursor(look) : look),
  );
  const under = `column ${cursor.x + 1}, row ${cursor.y + 1}: ${tileNames[tileAt(island, cursor)]}`;
  const digits = tileNames.map((name, tile) => `${tile}:${name}`).join(' ');
  const oddsSize = isStacked ? side : { ...side, height: side.height - paletteHeight };
  return (
    <Box flexDirection={isStacked ? 'column' : 'row'}>
      <Pane
        title={island.name}
        note={note}
        footer={[span(under, 'dim')]}
        rows={[...above, ...rows]}
        {...grid}
      />
      <Box flexDirection="column">
        {!isStacked && (
          <Pane
            title="Tiles"
            rows={paletteRows(side.width - 4)}
            width={side.width}
            height={paletteHeight}
          />
        )}
        <Pane
          title="Exact odds"
          note={exact.odds || exact.refusal ? undefined : 'solving…'}
          footer={isStacked ? [span(digits, 'dim')] : undefined}
          rows={oddsRows(exact, innerSize(oddsSize))}
          {...oddsSize}
        />
      </Box>
    </Box>
  );
}
