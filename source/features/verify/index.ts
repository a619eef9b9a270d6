import { defineCommand, type Feature } from '@/features/feature';
import { verifyTask } from './io/diagnose';
import { resultsKind } from './io/file-kind';
import { verifyFlags } from './io/flags';

export const verifyFeature: Feature = {
  commands: [
    defineCommand({
      name: 'verify',
      operands: ['RESULTS...', 'MAP'],
      summary: 'Check Mouse Island results from any program, and name the mistake',
      flags: verifyFlags,
      examples: [
        'my-results.txt exam',
        '- my-island.txt --meeting after-cat',
        'submissions/ exam --strict --csv marks.csv',
      ],
      load: async () => (await import('./io/command')).runVerify,
    }),
  ],
  fileKinds: [
    { ...resultsKind, loadChecker: async () => (await import('./io/results-files')).checkResults },
  ],
  tasks: [verifyTask],
};
