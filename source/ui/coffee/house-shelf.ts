import type { House } from '../../coffee/house';
import { counted } from '../../core/numbers';
import { span, strong } from '../../core/span';
import { loadHouse } from '../../host/houses';
import { listings } from '../../host/listing';
import type { Shelf } from '../parts/file-picker';

export const houseShelf: Shelf<House> = {
  game: 'Coffee Maker Quest',
  noun: 'a house',
  list: listings.houses,
  load: loadHouse,
  // Only the first room, so that a preview spoils nothing.
  preview: (house) => [
    [strong(`A house of ${counted(house.length, 'room')}`)],
    [],
    [span('You start in the ', 'dim'), span(house[0]!.adjective), span(' room.', 'dim')],
    [],
  ],
};
