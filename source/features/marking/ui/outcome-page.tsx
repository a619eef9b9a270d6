import { Box } from 'ink';
import { type ReactElement, useMemo, useState } from 'react';
import { span, textOf } from '@/core/text/span';
import { GridPanes, gridTitles } from '@/features/verify/ui/grid-panes';
import { Menu } from '@/ui/components/menu/menu';
import { fill, Pane } from '@/ui/components/pane';
import { ScrollPane } from '@/ui/components/scroll-pane';
import { Prose } from '@/ui/components/text/prose';
import { type Bindings, goBack, key } from '@/ui/input/bindings';
import { useKeys } from '@/ui/input/use-keys';
import { useBreakpoints } from '@/ui/terminal/use-terminal';
import type { CheckOutcome } from '../model/check';
import { askForSetting, type CheckContext, run, settingsOf } from './check-fields';
import { classView } from './class-view';

/**
 * Key hints are listed in the order in which their components were mounted. This component is
 * remounted whenever the menu appears, so that its hints come after the menu's.
 */
function Keys({ bindings }: { readonly bindings: Bindings }): undefined {
  useKeys(bindings);
}

type Props = { readonly outcome: CheckOutcome; readonly context: CheckContext };

/** Shows one report. For a class, it starts with a table in which Enter opens a report. */
export function OutcomePage({ outcome, context }: Props): ReactElement {
  const settings = settingsOf(context);
  const { isWide, isTall, isShort } = useBreakpoints();
  const { reports, summary, caveat } = useMemo(
    () => classView(outcome, settings),
    [outcome, settings],
  );
  const isClass = reports.length > 1;
  const [selected, select] = useState(0);
  const [isTableShown, showTable] = useState(isClass);
  const [enlargedGrid, enlargeGrid] = useState<number>();
  const items = useMemo(
    () =>
      reports.map((report) => ({
        label: report.name,
        detail: textOf([report.verdict, ...report.summary]),
        hasError: report.isFailing,
        choose: () => showTable(false),
      })),
    [reports],
  );
  const { name, rows, note, footer, grid } = reports[selected]!;
  const onlyGrid = grid && !isTableShown ? enlargedGrid : undefined;
  const isResults = settings.subject === 'results';
  // The caveat on results is left out if there is little room. One that names unmarked files never is.
  const hasCaveat = caveat !== undefined && (isWide || !isResults);
  const tableRows = items.length + (hasCaveat ? 4 : 3);
  // This is a number of rows, because a share such as half could be a fraction of a row. That would
  // push the report's footer off its border.
  const tableHeight = Math.min(tableRows, isTall ? 16 : isShort ? 6 : 11);

  function showNextGrid(): void {
    const next = (onlyGrid ?? -1) + 1;
    showTable(false);
    enlargeGrid(next < gridTitles.length ? next : undefined);
  }

  const turnPage = (side: string): void =>
    select((selected + (side === 'left' ? items.length - 1 : 1)) % items.length);

  function leave(): void {
    if (onlyGrid !== undefined) enlargeGrid(undefined);
    else if (isClass && !isTableShown) showTable(true);
    else context.store.edit();
  }

  const bindings: Bindings = [
    grid &&
      key(
        'h',
        'heat',
        "Show the file's grid, the expected grid, or their difference",
        showNextGrid,
      ),
    isClass &&
      !isTableShown &&
      key('left right', 'report', 'Show the previous or the next report', turnPage),
    key('r', 'run again', 'Check the files again, as they are now', () => run(context)),
    isResults && key('o', 'open', 'Choose other results', () => askForSetting(context, 'results')),
    isResults && key('m', 'map', 'Choose another map', () => askForSetting(context, 'map')),
    goBack(leave),
  ];

  return (
    <>
      {onlyGrid === undefined && (
        <Box {...fill()} flexDirection={isWide ? 'row' : 'column'}>
          {isTableShown && (
            <Pane
              title="Class"
              note={`${selected + 1} of ${items.length}`}
              footer={[span(summary)]}
              {...(isWide ? fill(0.7) : { height: tableHeight, flexShrink: 0 })}
            >
              <Box {...fill()} flexDirection="column">
                <Menu items={items} selected={selected} onSelect={select} />
              </Box>
              {hasCaveat && <Prose tone="dim">{caveat}</Prose>}
            </Pane>
          )}
          <ScrollPane
            key={selected}
            title={name}
            note={note}
            rows={({ width }) => rows(width)}
            footer={footer}
            isKeyless={isTableShown}
          />
        </Box>
      )}
      {grid && (onlyGrid !== undefined || (isTall && (isWide || !isTableShown))) && (
        <GridPanes
          island={settings.map!.island}
          grid={grid}
          only={onlyGrid}
          note={onlyGrid === undefined ? undefined : name}
        />
      )}
      <Keys key={String(isTableShown)} bindings={bindings} />
    </>
  );
}
