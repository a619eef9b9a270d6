import { expect, test } from 'vitest';
import { matrixOf } from '@/features/marking/model/requirements';
import { runSuite } from '@/features/marking/model/run-suite';

const fakeTest = (name, status, needs = [], isOptional = false) => ({
  name,
  needs,
  isOptional,
  run: async () => ({ status }),
});

async function run(tests, choice = {}, signal = new AbortController().signal) {
  const results = [];
  for await (const result of runSuite({ name: 'S', tests, concurrency: 2 }, choice, signal)) {
    results.push(result);
  }
  return results;
}

const summarise = (results) =>
  results.map(({ name, status, needs }) => [name, status, ...needs].join(' '));

const chain = [
  fakeTest('RQ-1', 'failed'),
  fakeTest('RQ-2', 'failed', ['RQ-1']),
  fakeTest('RQ-3', 'passed', ['RQ-2']),
  fakeTest('RQ-4', 'skipped'),
  fakeTest('RQ-5', 'passed', ['RQ-4']),
];

test('a skipped test names the failure at the root, and a test that does not apply blocks nothing', async () => {
  expect(summarise(await run(chain))).toEqual([
    'RQ-1 failed',
    'RQ-2 skipped RQ-1',
    'RQ-3 skipped RQ-1',
    'RQ-4 skipped',
    'RQ-5 passed',
  ]);
});

test('what a chosen test needs is run too, and reported only if it fails', async () => {
  expect(summarise(await run(chain, { only: 'rq-3' }))).toEqual([
    'RQ-1 failed',
    'RQ-3 skipped RQ-1',
  ]);
  expect(summarise(await run(chain, { only: 'RQ-5' }))).toEqual(['RQ-5 passed']);
});

test('a waived requirement fails nothing, not even the tests that need it', async () => {
  expect(summarise(await run(chain.slice(0, 2), { skip: ['RQ-1'] }))).toEqual([
    'RQ-1 skipped',
    'RQ-2 skipped RQ-1',
  ]);
});

test('a requirement passes without its optional tests, but not without the others', async () => {
  const results = await run([
    fakeTest('RQ-1', 'failed'),
    ...[true, false].flatMap((isOptional, at) => [
      fakeTest(`RQ-${at + 2}: a`, 'passed'),
      fakeTest(`RQ-${at + 2}: b`, 'passed', ['RQ-1'], isOptional),
    ]),
    fakeTest('RQ-4', 'passed', ['RQ-1'], true),
  ]);
  expect(matrixOf(results).map(({ status }) => status)).toEqual([
    'failed',
    'passed',
    'skipped',
    'skipped',
  ]);
});

test('an error stops the tests that are running, starts no more, and is the one thrown', async () => {
  const waits = (signal) =>
    new Promise((_, reject) =>
      signal.addEventListener('abort', () => reject(new Error('stopped'))),
    );
  const started = [];
  const tests = [waits, () => Promise.reject(new Error('no room')), waits, waits].map(
    (act, at) => ({
      name: `${at}`,
      needs: [],
      run: (signal) => (started.push(at), act(signal)),
    }),
  );
  await expect(run(tests)).rejects.toThrow('no room');
  expect(started).not.toContain(3);
});
