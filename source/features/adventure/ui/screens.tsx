import type { ReactElement } from 'react';
import type { ChartRoom } from '@/text-game/model/automap/chart';
import { drawMap } from '@/text-game/model/automap/draw';
import { layOut } from '@/text-game/model/automap/layout';
import { adventureGame } from '../io/game';
import { viewOf } from '@/ui/navigation/view';
import { Canvas } from '@/ui/components/pictures/canvas';
import { AdventureScreen } from './adventure-screen';
import { WorldPreview } from './world-preview';

/** Rooms of no real world, so that the launcher spoils none. */
const sampleRooms: readonly ChartRoom[] = [
  { id: 0, name: 'Gate', exits: { east: 1, south: 2 } },
  { id: 1, name: 'Orchard', exits: { west: 0, south: 3, east: 4 } },
  { id: 2, name: 'Well', exits: { north: 0, east: 3, south: 6 } },
  { id: 3, name: 'Mill', exits: { north: 1, west: 2, east: 5, south: 9 } },
  { id: 4, name: 'Hives', exits: { west: 1, north: 8 } },
  { id: 5, name: 'Weir', exits: { west: 3, south: 7 } },
  { id: 6, name: 'Crypt', exits: { east: 10 } },
  { id: 7, name: 'Island', exits: { north: 5 } },
];

function Cover(): ReactElement {
  const map = { layout: layOut(sampleRooms), here: 3, hasPuzzle: (id: number) => id === 2 };
  return <Canvas draw={({ width, height }) => ({ rows: drawMap(map, width, height) })} />;
}

export const view = viewOf(adventureGame, {
  Screen: AdventureScreen,
  Cover,
  Preview: WorldPreview,
});
