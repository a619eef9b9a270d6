import type { ChartRoom } from '@/text-game/model/automap/chart';
import type { House } from './house';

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
