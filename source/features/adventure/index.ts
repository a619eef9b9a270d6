import type { Command } from '@/features/feature';

export const textGameCommands: readonly Command[] = [
  {
    name: 'adventure',
    operands: ['[DIR]'],
    summary: 'Play the adventure',
    flags: ['map', 'items', 'puzzles', 'story', 'seed', 'load', 'saves', 'watch'],
    examples: [
      '',
      'mousehold',
      'my-world/ --watch',
      '--map rooms.txt --items things.txt',
      '--plain < moves.txt',
    ],
    load: () => import('./io/commands/adventure'),
  },
  {
    name: 'map',
    operands: ['WORLD'],
    summary: 'Print the whole map of a world or a house',
    flags: ['svg', 'seed'],
    examples: ['observatory', 'my-world/ --svg map.svg', 'rooms.config'],
    load: () => import('@/app/commands/map'),
  },
  {
    name: 'check',
    operands: ['PATH...'],
    summary: 'Report every fault in maps, worlds, houses, saves, plans and results',
    flags: ['json', 'walkthrough', 'seed'],
    examples: ['my-island.txt', 'my-world/ rooms.config --json', '--walkthrough my-world/'],
    load: () => import('@/app/commands/check'),
  },
];
