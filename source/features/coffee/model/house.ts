export const ingredients = ['Coffee', 'Cream', 'Sugar'] as const;

export type Ingredient = (typeof ingredients)[number];

export type HouseRoom = {
  readonly adjective: string;
  readonly furnishing: string;
  readonly items: readonly Ingredient[];
  /** A door is its adjective, which may be empty. Undefined is a wall. */
  readonly northDoor: string | undefined;
  readonly southDoor: string | undefined;
};

/** South to north. */
export type House = readonly HouseRoom[];

import type { ChartRoom } from '@/text-game/model/automap/chart';
import { layOut } from '@/text-game/model/automap/layout';
import type { MapSheet } from '@/text-game/model/automap/view';

/** The rooms up to the furthest one seen, for the map pane. */
export function chartOfHouse(house: House, furthest: number): ChartRoom[] {
  return house.slice(0, furthest + 1).map(({ adjective, northDoor, southDoor }, id) => ({
    id,
    name: adjective,
    exits: {
      north: northDoor === undefined ? undefined : id + 1,
      south: southDoor === undefined ? undefined : id - 1,
    },
  }));
}

export function sheetOfHouse(house: House, title: string): MapSheet {
  const layout = layOut(chartOfHouse(house, house.length - 1));
  const hasItems = (room: number): boolean => house[room]!.items.length > 0;
  const notes = house.flatMap(({ adjective, items }) =>
    items.length > 0 ? `• ${adjective}: ${items.join(', ')}` : [],
  );
  return { title, view: { layout, here: 0, hasPuzzle: () => false, hasItems }, notes };
}
