import { defineCommand, type Feature } from '@/features/feature';
import { planKind } from './plans/io/file-kind';
import { testFlags } from './io/flags';
import { fitTask } from './island-trials/io/tasks';

export const markingFeature: Feature = {
  commands: [
    defineCommand({
      name: 'test',
      operands: ['PLAN...'],
      summary: 'Test a program or a class, with "coffee", "island" or your own plans',
      flags: testFlags,
      examples: [
        'coffee --project .',
        'coffee --each submissions.zip --csv marks.csv --reports reports',
        'island --program "python3 island.py {map}"',
        'walkthrough.plan --junit report.xml',
      ],
      load: async () => (await import('./io/command')).runTestCommand,
    }),
  ],
  fileKinds: [
    { ...planKind, loadChecker: async () => (await import('./plans/io/load-plan')).checkPlan },
  ],
  loadLauncherEntries: async () => [(await import('./ui/check-screen')).checkEntry],
  tasks: [fitTask],
};
