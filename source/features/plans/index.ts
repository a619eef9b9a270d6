import type { Command } from '@/features/feature';

export const planCommands: readonly Command[] = [
  {
    name: 'test',
    operands: ['PLAN...'],
    summary: 'Play test plans, on our games or on any program',
    flags: ['program', 'timeout', 'json', 'junit'],
    examples: [
      'walkthrough.plan',
      'coffee',
      'coffee --program "java -cp out Main" --junit report.xml',
    ],
    load: () => import('./io/commands/test'),
  },
];
