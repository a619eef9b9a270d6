import type { GameEntry, LoadedGame } from '@/ui/navigation/view';

/** The registry. The launcher, the routes, plain mode and the table of commands all read it. */
export const games: readonly GameEntry[] = [
  {
    name: 'island',
    title: 'Mouse Island',
    about:
      'A mouse and a cat walk at random. Watch one life, or run millions and hold them against the exact odds.',
    loadGame: async () => (await import('@/features/island/io/open-live')).islandGame,
    loadView: () => import('@/features/island/ui/screens'),
  },
  {
    name: 'adventure',
    title: 'Adventure',
    about:
      'Rooms, items and puzzles, with a map that draws itself as you explore. Play ours, or write your own.',
    loadGame: async () => (await import('@/features/adventure/io/game')).adventureGame,
    loadView: () => import('@/features/adventure/ui/screens'),
  },
  {
    name: 'coffee',
    title: 'Coffee Maker Quest',
    about: 'Somewhere in this house are coffee, cream and sugar. Find all three before you drink.',
    loadGame: async () => (await import('@/features/coffee/io/game')).coffeeGame,
    loadView: () => import('@/features/coffee/ui/screens'),
  },
  {
    name: 'verify',
    title: 'Diagnose results',
    key: 'v',
    about:
      'Is your own Mouse Island program right? Have its results tested, or those of a whole class.',
    loadGame: async () => (await import('@/features/verify/io/open-verify')).diagnosisGame,
    loadView: () => import('@/features/verify/ui/screens'),
  },
  {
    name: 'sweep',
    title: 'Sweep',
    loadGame: async () => (await import('@/features/island/io/open-sweep')).sweepGame,
    loadView: () => import('@/features/island/ui/sweep/view'),
  },
  {
    name: 'edit',
    title: 'Island editor',
    loadGame: async () => (await import('@/features/island/io/open-editor')).editorGame,
    loadView: () => import('@/features/island/ui/editor/view'),
  },
];

export function loadGames(): Promise<LoadedGame[]> {
  return Promise.all(
    games.map(async (entry) => {
      const [game, { view }] = await Promise.all([entry.loadGame(), entry.loadView()]);
      return { ...entry, ...view, game };
    }),
  );
}
