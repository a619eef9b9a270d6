import type { Command } from '../command';
import type { FlagName } from '../flags';
import { planFlags } from './flags';

export const planCommands: readonly Command[] = [
  {
    name: 'test',
    operands: ['PLAN...'],
    summary: 'Play test plans, on our games or on any program',
    flags: [...(Object.keys(planFlags) as FlagName[]), 'json', 'junit'],
    examples: [
      'walkthrough.plan',
      'coffee',
      'coffee --program "java -cp out Main" --junit report.xml',
    ],
    load: () => import('./test'),
  },
];
