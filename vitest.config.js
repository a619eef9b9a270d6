import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: { alias: { '@': fileURLToPath(new URL('source', import.meta.url)) } },
  test: {
    include: ['test/**/*.test.{ts,tsx}'],
    globalSetup: 'test/support/build.ts',
    // Vitest would keep a core for itself, which on two halves the speed.
    maxWorkers: availableParallelism(),
    setupFiles: 'test/support/setup.ts',
    // No test is timed. This only ends one that hangs, and a long fuzzing run lifts it.
    testTimeout: process.env.FUZZ_CASES ? 0 : 120_000,
  },
});
