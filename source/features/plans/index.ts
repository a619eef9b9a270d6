import { defineCommand, type Feature } from '@/features/feature';
import { planKind } from './io/file-kind';
import { testFlags } from './io/flags';
import { fitService } from './io/island/tasks';

export const plansFeature: Feature = {
  commands: [
    defineCommand({
      name: 'test',
      operands: ['PLAN...'],
      summary: 'Play test plans, on our games or on any program',
      flags: testFlags,
      examples: [
        'walkthrough.plan',
        'coffee',
        'coffee --program "java -cp out Main" --junit report.xml',
      ],
      load: async () => (await import('./io/command')).runTestCommand,
    }),
  ],
  fileKinds: [{ ...planKind, loadChecker: async () => (await import('./io/load-plan')).checkPlan }],
  tasks: [fitService],
};
