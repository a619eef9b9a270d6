// Resolves the references between the tests of a plan: `>{include}` and `** needs:`.
import type { ProblemLog } from '@/core/reading/problem';
import type { Spot } from '@/core/reading/source';
import { didYouMean } from '@/core/text/nearest';
import { formatNumber, quote } from '@/core/text/text';
import { requirementsOf } from '../../model/suite';
import type { PlanLine, Reason, Setup, Test } from './plan';

type LocatedLine = PlanLine & { readonly spot: Spot };

type IncludeLine = Pick<LocatedLine, 'line' | 'reason' | 'spot'> & {
  readonly type: 'include';
  readonly name: string;
};

type DraftLine = LocatedLine | IncludeLine;

/** A test while it is being read. */
export type TestDraft = Omit<Test, 'setup' | 'lines' | 'needs'> & {
  setup: Setup;
  readonly lines: DraftLine[];
  readonly needs: { readonly name: string; readonly spot: Spot }[];
  /** The latest `** because`, which applies to the lines that follow it. */
  readonly reason?: Reason;
};

type Drafts = ReadonlyMap<string, TestDraft>;

const maxIncludeDepth = 20;
const maxIncludedLines = 100_000;
const includeLimits = `${maxIncludeDepth} levels or ${formatNumber(maxIncludedLines)} lines`;

/** If two tests have the same name, the name means the first. */
const byName = <T extends { readonly name: string }>(tests: readonly T[]): Map<string, T> =>
  new Map(tests.toReversed().map((test) => [test.name, test]));

/** A huge plan gets no spelling hints, because finding them would take quadratic time. */
const hintFor = (name: string, names: Drafts | ReadonlySet<string>): string =>
  names.size > 100 ? '' : didYouMean(name, names.keys());

const noSuchTest = (name: string, drafts: Drafts): string =>
  `no test is called ${quote(name)}.${hintFor(name, drafts)}`;

/** As in RegTest, an included test does not check the game's opening text. */
function withoutOpening({ lines }: TestDraft): DraftLine[] {
  const first = lines.findIndex(({ type }) => type !== 'text' && type !== 'pattern');
  return first < 0 ? [] : lines.slice(first);
}

/** Returns a function that replaces each include by its lines. The line limit is for the whole plan. */
function includeExpander(drafts: Drafts, log: ProblemLog): (draft: TestDraft) => LocatedLine[] {
  let linesLeft = maxIncludedLines;
  const expand = (lines: readonly DraftLine[], stack: readonly TestDraft[]): LocatedLine[] =>
    lines.flatMap((line) => {
      if (line.type !== 'include') return line;
      if (linesLeft < 0) return [];
      const included = drafts.get(line.name);
      linesLeft -= 1 + (included?.lines.length ?? 0);
      if (!included) log.error(line.spot, noSuchTest(line.name, drafts));
      else if (stack.includes(included))
        log.error(line.spot, `${quote(line.name)} includes itself`);
      else if (linesLeft < 0 || stack.length > maxIncludeDepth) {
        log.error(line.spot, `includes are over the limit of ${includeLimits}`);
      } else {
        const steps = expand(withoutOpening(included), [...stack, included]);
        return steps.map((step) => ({ ...step, reason: step.reason ?? line.reason }));
      }
      return [];
    });
  return (draft) => expand(draft.lines, [draft]);
}

/** Reports each use of a name that no earlier `** keep` has defined. */
function checkKeptNames(lines: readonly LocatedLine[], log: ProblemLog): void {
  const kept = new Set<string>();
  for (const step of lines) {
    if (step.type === 'keep') kept.add(step.name);
    const used = 'names' in step ? step.names : 'name' in step ? [step.name] : [];
    for (const name of used.filter((name) => !kept.has(name))) {
      const hint = hintFor(name, kept);
      log.error(step.spot, `this test has not kept a reply as ${quote(name)}.${hint}`);
    }
  }
}

/** `** needs:` names a test, or a requirement, which stands for all its other tests. */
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

/** Finds a test that waits on a cycle of needs, which is one that a topological sort never reaches. */
function findDeadlocked(tests: readonly Test[]): Test | undefined {
  const named = byName(tests);
  const unmetNeeds = new Map(tests.map((test) => [test, test.needs.length]));
  const dependents = new Map(tests.map((test): [Test, Test[]] => [test, []]));
  for (const test of tests) {
    for (const need of test.needs) dependents.get(named.get(need)!)!.push(test);
  }
  const runnable = new Set(tests.filter(({ needs }) => needs.length === 0));
  for (const done of runnable) {
    for (const test of dependents.get(done)!) {
      unmetNeeds.set(test, unmetNeeds.get(test)! - 1);
      if (unmetNeeds.get(test) === 0) runnable.add(test);
    }
  }
  return tests.find((test) => !runnable.has(test));
}

/** As in RegTest, an included test with a name like `_walk` or `-walk` is not run by itself. */
function withoutFragments(drafts: readonly TestDraft[]): TestDraft[] {
  const lines = drafts.flatMap((draft) => draft.lines);
  const included = new Set(lines.flatMap((line) => (line.type === 'include' ? line.name : [])));
  return drafts.filter(({ name }) => !(/^[-_]/.test(name) && included.has(name)));
}

export function linkTests(all: readonly TestDraft[], log: ProblemLog): Test[] {
  const expandIncludes = includeExpander(byName(all), log);
  const drafts = withoutFragments(all);
  const named = byName(drafts);
  const tests = drafts.map((draft): Test => {
    const lines = expandIncludes(draft);
    checkKeptNames(lines, log);
    return { ...draft, lines, needs: needsOf(draft, named, log) };
  });
  const deadlocked = findDeadlocked(tests);
  if (deadlocked) log.error(deadlocked.spot, 'this test can never run: its needs form a cycle');
  return tests;
}
