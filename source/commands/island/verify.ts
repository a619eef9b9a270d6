import { grouped } from '../../core/text/numbers';
import { type Row, span, strong } from '../../core/text/span';
import { capitalise } from '../../core/text/text';
import { runBatch } from '../../host/threads/batch';
import { islandPath, loadIsland } from '../../host/files/islands';
import { readFile } from '../../host/files/read-file';
import { onThread } from '../../host/threads/threads';
import { Status } from '../../host/process/status';
import { createBoard } from '../../island/board';
import { readResults } from '../../island/read-results';
import { isOff } from '../../island/verify/fit';
import { type Verdict, verify } from '../../island/verify/verify';
import type { Options } from '../flags';
import { printJson, printRows, reported } from '../print';
import { progressBar } from '../progress-bar';

function verdictRows({ verdict, findings, counts }: Verdict): Row[] {
  const columns = (label: string, seen: string, expected: string): string =>
    `  ${label.padEnd(8)}${seen.padStart(15)}${expected.padStart(15)}`;
  const table = counts.map((fit): Row => [
    span(columns(capitalise(fit.ending), grouped(fit.seen), grouped(fit.expected))),
    isOff(fit)
      ? strong(fit.seen > fit.expected ? '  too many' : '  too few', 'bad')
      : span('  fits', 'good'),
  ]);
  return [
    [strong('Verdict: '), strong(verdict, verdict === 'inconsistent' ? 'bad' : 'good')],
    ...(table.length > 0 ? [[], [span(columns('', 'yours', 'expected'), 'dim')], ...table] : []),
    [],
    ...findings.map((finding) => [span(finding)]),
  ];
}

function verdictDocument({ verdict, findings, rules, counts }: Verdict): object {
  const tests = counts.map(({ ending, seen, expected, chance }) => ({
    ending,
    seen,
    expected,
    pValue: chance,
  }));
  return { verdict, findings, rules, counts: tests };
}

export async function run(options: Options): Promise<Status> {
  const results = await reported(readFile(options.paths[0]!, 'results', readResults), options);
  const island = await reported(loadIsland(islandPath(options.paths[1])), options);
  if (!results || !island) return Status.unusable;

  const bar = progressBar(options);
  const verdict = await verify(results, island, options.rules, {
    solve: (rules, tolerance) => onThread({ type: 'solve', island, rules, tolerance }),
    async simulate(rules, seed, runs) {
      const batch = { board: createBoard(island, rules), seed, first: 1, last: runs };
      const share = await runBatch(batch, {
        threads: options.threads,
        onProgress: bar.show,
      }).finally(bar.clear);
      return share.tally;
    },
  });
  if (options.json) printJson(verdictDocument(verdict));
  else await printRows(process.stdout, verdictRows(verdict), options);
  return verdict.verdict === 'inconsistent' ? Status.faultFound : Status.ok;
}
