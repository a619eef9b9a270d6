import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const tests = (folder) => [`${folder}/**/*.test.{ts,tsx}`];

const project = (test) => ({
  resolve: { alias: { '@': fileURLToPath(new URL('source', import.meta.url)) } },
  test: {
    setupFiles: 'test/support/setup.ts',
    // The property tests make garbage fast, and a larger young heap is collected less often.
    execArgv: ['--max-semi-space-size=64'],
    // No test is timed. This only ends one that hangs, and a long fuzzing run lifts it.
    testTimeout: process.env.FUZZ_CASES ? 0 : 120_000,
    ...test,
  },
});

export default defineConfig({
  test: {
    globalSetup: 'test/support/build.ts',
    // Vitest would keep a core for itself, which on two halves the speed.
    maxWorkers: availableParallelism(),
    // Only the tests of system/ mock Node's modules, and so need the source loaded afresh for each file.
    projects: [
      project({ name: 'isolated', include: tests('test/system') }),
      project({
        name: 'shared',
        include: tests('test'),
        exclude: tests('test/system'),
        isolate: false,
      }),
    ],
  },
});
