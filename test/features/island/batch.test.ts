import { expect, test } from 'vitest';
import { createWorkCounter, joinResults, runChunks } from '@/features/island/io/batch-chunks';
import { runBatch } from '@/features/island/io/run-batch';
import { defaultRules } from '@/features/island/model/rules/rules';
import { createBoard } from '@/features/island/model/simulation/board';
import { createKernel, tallyRange } from '@/features/island/model/simulation/kernel';
import { sampleIsland } from '../../support/islands';

const board = createBoard(sampleIsland('classic.txt'), defaultRules);
const batch = { board, seed: '42', first: 1, last: 4_000_000 };

test('1, 2 and 7 threads give the same results', async () => {
  const wanted = tallyRange(board, '42', 1, batch.last);
  for (const threads of [1, 2, 7])
    expect((await runBatch(batch, { threads })).tally).toEqual(wanted);
});

test('a stopped batch has run simulations 1 to n', async () => {
  const stopper = new AbortController();
  const onProgress = ({ done }) => done > 2_000_000 && stopper.abort();
  const { tally } = await runBatch(
    { ...batch, last: 1e10 },
    { threads: 3, signal: stopper.signal, onProgress },
  );
  expect(tally).toEqual(tallyRange(board, '42', 1, tally.simulations));
});

test('a search on several threads finds the first mouse that starves', async () => {
  const { found } = await runBatch({ ...batch, last: 1e9, sought: 'starved' }, { threads: 3 });
  expect(found).toBe(createKernel(board, '42').run(1, 1e9, 'starved'));
});

test('a search returns the lowest match, even if another thread finds a later one first', async () => {
  const [counter, search] = [createWorkCounter(), { ...batch, sought: 'drowned' as const }];
  search.first = createKernel(board, '42').run(1, 100, 'drowned')!;
  const threads = [];
  function thread(afterClaiming = () => {}) {
    const kernel = createKernel(board, '42');
    const run = (...range) => (afterClaiming(), kernel.run(...range));
    threads.push(runChunks(search, counter, () => {}, { ...kernel, run }));
  }
  thread(() => thread());
  const shares = await Promise.all(threads);
  expect(shares[0].found).toBeGreaterThan(search.first);
  expect(joinResults(shares).found).toBe(search.first);
});

test('progress counts simulations 1 to n, whichever threads ran them', async () => {
  const stopper = new AbortController();
  let latest;
  const onProgress = (progress) => (latest = progress).done > 2_000_000 && stopper.abort();
  await runBatch({ ...batch, last: 1e10 }, { threads: 3, signal: stopper.signal, onProgress });
  const { outcomes, lifetimes } = tallyRange(board, '42', 1, latest.done);
  expect(latest).toMatchObject({ outcomes, lifetimes });
});
