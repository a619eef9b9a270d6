import type { ProblemLog } from '@/core/reading/problem';
import type { Spot } from '@/core/reading/source';
import { didYouMean } from '@/core/text/nearest';
import { grouped, quote } from '@/core/text/text';
import type { PlanLine, Reason, Setup, Test } from './plan';
import { requirementsOf } from '../../model/suite';

/** A line as it was read. One that includes another test has not yet been replaced by its lines. */
export type DraftLine = (
  | PlanLine
  | (Pick<PlanLine, 'line' | 'reason'> & { readonly type: 'include'; readonly name: string })
) & {
  readonly spot: Spot;
};

/** A test while it is being read. */
export type TestDraft = {
  readonly name: string;
  readonly spot: Spot;
  readonly lines: DraftLine[];
  readonly needs: { readonly name: string; readonly spot: Spot }[];
  setup: Setup;
  reason?: Reason;
  remark?: string;
  isOptional?: boolean;
};

type Drafts = ReadonlyMap<string, TestDraft>;

const deepestInclude = 20;
const mostIncludedLines = 100_000;

function noSuchTest(name: string, drafts: Drafts): string {
  return `no test is called ${quote(name)}.${drafts.size > 100 ? '' : didYouMean(name, drafts.keys())}`;
}

/** As in RegTest, what an included test expects of its opening is left out. */
function withoutOpening({ lines }: TestDraft): DraftLine[] {
  const first = lines.findIndex(({ type }) => type !== 'text' && type !== 'pattern');
  return first < 0 ? [] : lines.slice(first);
}

/** Replaces each include by the lines that it stands for. */
function expander(
  drafts: Drafts,
  log: ProblemLog,
): (draft: TestDraft) => (PlanLine & { spot: Spot })[] {
  let left = mostIncludedLines;
  function expand(
    lines: readonly DraftLine[],
    within: readonly TestDraft[],
  ): (PlanLine & { spot: Spot })[] {
    return lines.flatMap((line) => {
      if (line.type !== 'include') return line;
      const included = drafts.get(line.name);
      if (left < 0) return [];
      left -= 1 + (included?.lines.length ?? 0);
      if (!included) log.error(line.spot, noSuchTest(line.name, drafts));
      else if (within.includes(included))
        log.error(line.spot, `${quote(line.name)} includes itself`);
      else if (left < 0 || within.length > deepestInclude) {
        log.error(
          line.spot,
          `includes are past the limit of ${deepestInclude} deep, or of ${grouped(mostIncludedLines)} lines`,
        );
      } else {
        return expand(withoutOpening(included), [...within, included]).map((step) => ({
          ...step,
          reason: step.reason ?? line.reason,
        }));
      }
      return [];
    });
  }
  return (draft) => expand(draft.lines, [draft]);
}

function checkKept(lines: readonly (PlanLine & { spot: Spot })[], log: ProblemLog): void {
  const kept = new Set<string>();
  for (const step of lines) {
    if (step.type === 'keep') kept.add(step.name);
    const used = 'names' in step ? step.names : 'name' in step ? [step.name] : [];
    for (const name of used.filter((one) => !kept.has(one))) {
      const hint = kept.size > 100 ? '' : didYouMean(name, kept);
      log.error(step.spot, `this test has not kept a reply as ${quote(name)}.${hint}`);
    }
  }
}

/** A requirement stands for all of its other tests. */
function needsOf(draft: TestDraft, drafts: Drafts, log: ProblemLog): string[] {
  return draft.needs.flatMap(({ name, spot }) => {
    if (drafts.has(name)) return name;
    const names = [...drafts.keys()].filter(
      (other) =>
        other !== draft.name && other.includes(name) && requirementsOf(other).includes(name),
    );
    if (names.length === 0) log.error(spot, noSuchTest(name, drafts));
    return names;
  });
}

/** Finds a test that could never start, by taking away those that can until none is left. */
function deadlocked(tests: readonly Test[]): Test | undefined {
  const waiting = new Map(tests.map((test) => [test, new Set(test.needs)]));
  const neededBy = new Map<string, Test[]>();
  const firsts = new Map(tests.toReversed().map((test) => [test.name, test]));
  for (const test of tests) {
    for (const need of test.needs) {
      if (!neededBy.has(need)) neededBy.set(need, []);
      neededBy.get(need)!.push(test);
    }
  }
  const ready = new Set(tests.filter(({ needs }) => needs.length === 0));
  for (const done of ready) {
    if (firsts.get(done.name) !== done) continue;
    for (const test of neededBy.get(done.name) ?? []) {
      const needs = waiting.get(test)!;
      needs.delete(done.name);
      if (needs.size === 0) ready.add(test);
    }
  }
  return tests.find((test) => !ready.has(test));
}

/** Of two tests with one name, the name means the first. */
const byName = (drafts: readonly TestDraft[]): Drafts =>
  new Map(
    drafts
      .filter(({ name }) => name !== '')
      .toReversed()
      .map((draft) => [draft.name, draft]),
  );

/** The drafts that are tests. As in RegTest, one called `_walk` or `-walk` is only for including. */
export function withoutParts(drafts: readonly TestDraft[]): TestDraft[] {
  const included = new Set(
    drafts.flatMap(({ lines }) =>
      lines.flatMap((line) => (line.type === 'include' ? line.name : [])),
    ),
  );
  return drafts.filter(({ name }) => !(/^[-_]/.test(name) && included.has(name)));
}

/** Resolves what tests say of each other: `>{include}` and `** needs:`. */
export function linkTests(all: readonly TestDraft[], log: ProblemLog): Test[] {
  const expand = expander(byName(all), log);
  const drafts = withoutParts(all);
  const named = byName(drafts);
  const tests = drafts.map((draft): Test => {
    const { name, spot, setup, remark, isOptional = false } = draft;
    const lines = expand(draft);
    checkKept(lines, log);
    return {
      name,
      line: spot.line.number,
      setup,
      lines,
      needs: needsOf(draft, named, log),
      isOptional,
      remark,
    };
  });
  const stuck = deadlocked(tests);
  if (stuck)
    log.error(
      drafts[tests.indexOf(stuck)]!.spot,
      'this test can never run: its needs go round in a circle',
    );
  return tests;
}
