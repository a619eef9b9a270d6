import type { World } from '../../adventure/world';
import { type Row, span, strong } from '../../core/text/span';
import { listings } from '../../host/files/listing';
import { loadWorld } from '../../host/files/worlds';
import type { Shelf } from '../parts/file-picker';
import { wrap } from '../parts/wrap';

/** What was loaded, and the first room. Any more would give the world away. */
export function worldRows({ title, origin, rooms }: World, width: number): Row[] {
  const { name, descriptions } = rooms[0]!;
  return [
    [strong(title)],
    ...wrap(origin, width, { tone: 'dim' }),
    [],
    [span(name, 'accent')],
    ...descriptions.slice(0, 3).flatMap((text) => wrap(text, width)),
  ];
}

export const worldShelf: Shelf<World> = {
  game: 'Adventure',
  noun: 'a world',
  list: listings.worlds,
  load: (place) => loadWorld({ place }),
  preview: (world, { width, height }) => [...worldRows(world, width).slice(0, height - 1), []],
};
