import type { SeenRoom } from '@/text-game/model/automap/rooms';
import { layOut } from '@/text-game/model/automap/layout';
import type { PrintableMap } from '@/text-game/model/automap/view';

export const ingredients = ['Coffee', 'Cream', 'Sugar'] as const;

export type Ingredient = (typeof ingredients)[number];

export type HouseRoom = {
  readonly adjective: string;
  readonly furnishing: string;
  readonly items: readonly Ingredient[];
  /** The door's adjective, such as "Oak". Empty means a plain door, and undefined no door. */
  readonly northDoor: string | undefined;
  readonly southDoor: string | undefined;
};

/** The rooms in one line, from south to north. */
export type House = readonly HouseRoom[];

/** The rooms up to the furthest one seen, for the map pane. */
export function chartOfHouse(house: House, furthest: number): SeenRoom[] {
  return house.slice(0, furthest + 1).map(({ adjective, northDoor, southDoor }, id) => ({
    id,
    name: adjective,
    exits: {
      north: northDoor === undefined ? undefined : id + 1,
      south: southDoor === undefined ? undefined : id - 1,
    },
  }));
}

/** The whole house with its ingredients, as `mice-tui map` prints it. */
export function sheetOfHouse(house: House, title: string): PrintableMap {
  const layout = layOut(chartOfHouse(house, house.length - 1));
  const hasItems = (room: number): boolean => house[room]!.items.length > 0;
  const notes = house.flatMap(({ adjective, items }) =>
    items.length > 0 ? `• ${adjective}: ${items.join(', ')}` : [],
  );
  return { title, view: { layout, here: 0, hasPuzzle: () => false, hasItems }, notes };
}
