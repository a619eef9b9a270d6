import type { ChartRoom } from '../../automap/chart';
import { drawMap } from '../../automap/draw';
import { layOut } from '../../automap/layout';
import { type Row, span } from '../../core/text/span';
import { centreRow } from '../../core/text/width';
import type { Colours } from '../../host/process/display';
import { islandPath, loadIsland } from '../../host/files/islands';
import type { Size } from '../contexts';
import { drawIsland } from '../island/draw-island';

export type Preview = (size: Size, colours: Colours) => Row[];

/** A fixed picture, in the middle of the pane. */
const picture =
  (rows: readonly Row[]): Preview =>
  ({ width, height }) => [
    ...Array.from({ length: Math.max(0, (height - rows.length) >> 1) }, () => []),
    ...rows.slice(-height).map((row) => centreRow(row, width)),
  ];

export const islandPreview: Preview = (size, colours) => {
  const island = loadIsland(islandPath(undefined)).value;
  return island ? drawIsland(island, size, colours).rows : [];
};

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

export const adventurePreview: Preview = ({ width, height }) =>
  drawMap({ layout: layOut(sampleRooms), here: 3, hasPuzzle: (id) => id === 2 }, width, height);

const steam = ['    (   )  (     ', '     ) (    )    ', '    (   )  (     '];
const cup = [
  '  ╭───────────╮  ',
  '  │▒▒▒▒▒▒▒▒▒▒▒├─╮',
  '  │           │ │',
  '  │           ├─╯',
  '  ╰─╮       ╭─╯  ',
  ' ───┴───────┴─── ',
];

export const coffeePreview = picture([
  ...steam.map((text) => [span(text, 'dim')]),
  ...cup.map((text) => [span(text, 'warn')]),
]);

export const quitPreview = picture([[span('~~(8:>      ', 'dim'), span('(  )', 'warn')]]);
