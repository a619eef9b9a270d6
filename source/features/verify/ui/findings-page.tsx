import { basename, relative } from 'node:path';
import { Box } from 'ink';
import { type ReactElement, useMemo, useState } from 'react';
import { span } from '@/core/text/span';
import { printable } from '@/core/text/text';
import type { Island } from '@/features/island/model/map/island';
import { Menu } from '@/ui/components/menu/menu';
import { fill, Pane } from '@/ui/components/pane';
import { Prose } from '@/ui/components/text/prose';
import { type Bindings, goBack, key } from '@/ui/input/bindings';
import { useKeys } from '@/ui/input/use-keys';
import { useShape } from '@/ui/terminal/use-terminal';
import type { VerifyStore } from '../io/open-verify';
import { defaultAlpha, type Diagnosis } from '../model/diagnosis';
import { describeClass } from '../model/report';
import { codesOfSlips, describeFalseAlarms } from '../model/wording';
import { GridPanes, gridTitles } from './grid-panes';
import { ReportPane } from './report-pane';
import type { VerifyLinks } from './setup-page';

/** Hints stand in the order of mounting, so these are mounted anew after the list. */
function Keys({ bindings }: { readonly bindings: Bindings }): undefined {
  useKeys(bindings);
}

type Props = {
  readonly diagnoses: readonly Diagnosis[];
  readonly island: Island;
  readonly store: VerifyStore;
  readonly links: VerifyLinks;
};

/** One file's report and grids. A class has a list before them, and beside them where there is room. */
export function FindingsPage({ diagnoses, island, store, links }: Props): ReactElement {
  const { isWide, isTall } = useShape();
  const { pickResults, pickMap, diagnose } = links;
  const isClass = diagnoses.length > 1;
  const [selected, select] = useState(0);
  const [isListing, setIsListing] = useState(isClass);
  const [enlarged, enlarge] = useState<number>();
  const folder = store.snapshot().state.subject.results!;
  const items = useMemo(
    () =>
      diagnoses.map((diagnosis) => ({
        label: printable(relative(folder, diagnosis.file) || basename(diagnosis.file)),
        detail: `${codesOfSlips(diagnosis) || diagnosis.verdict}${diagnosis.copies ? ', same as another' : ''}`,
        isFaulty: diagnosis.verdict === 'inconsistent' || diagnosis.verdict === 'unreadable',
        choose: () => setIsListing(false),
      })),
    [diagnoses, folder],
  );
  const diagnosis = diagnoses[selected]!;
  const { grid } = diagnosis;
  const only = grid && !isListing ? enlarged : undefined;
  const tested = diagnoses.filter(({ verdict }) => verdict !== 'unreadable').length;

  function nextGrid(): void {
    const next = (only ?? -1) + 1;
    setIsListing(false);
    enlarge(next < gridTitles.length ? next : undefined);
  }

  function leave(): void {
    if (only !== undefined) enlarge(undefined);
    else if (isClass && !isListing) setIsListing(true);
    else store.dispatch({ type: 'choose' });
  }

  const bindings: Bindings = [
    grid &&
      key('h', 'heat', "The file's grid, the expected one, their difference, the report", nextGrid),
    isClass &&
      !isListing && {
        keys: ['left', 'right'],
        label: '←→',
        hint: 'file',
        help: 'The file before, or the next',
        run: (name) => select((selected + (name === 'left' ? items.length - 1 : 1)) % items.length),
      },
    key('r', 'again', 'Read the results again, and test them', diagnose),
    key('o', 'open', 'Choose other results', pickResults),
    key('m', 'map', 'Choose another map', pickMap),
    goBack(leave),
  ];

  return (
    <>
      {only === undefined && (
        <Box {...fill()} flexDirection={isWide ? 'row' : 'column'}>
          {isListing && (
            <Pane
              title="Class"
              note={`${selected + 1} of ${items.length}`}
              footer={[span(describeClass(diagnoses))]}
              {...fill(isWide ? 0.7 : 1)}
            >
              <Box {...fill()} flexDirection="column">
                <Menu items={items} selected={selected} onSelect={select} />
              </Box>
              {isWide && tested > 0 && (
                <Prose tone="dim">{describeFalseAlarms(tested, defaultAlpha)}</Prose>
              )}
            </Pane>
          )}
          <ReportPane
            key={selected}
            name={items[selected]!.label}
            diagnosis={diagnosis}
            isKeyless={isListing}
          />
        </Box>
      )}
      {grid && (only !== undefined || (isTall && (isWide || !isListing))) && (
        <GridPanes
          island={island}
          grid={grid}
          only={only}
          note={only === undefined ? undefined : items[selected]!.label}
        />
      )}
      <Keys key={String(isListing)} bindings={bindings} />
    </>
  );
}
