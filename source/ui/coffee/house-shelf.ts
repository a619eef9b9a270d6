import type { House } from '../../coffee/house';
import { counted } from '../../core/text/numbers';
import { span, strong } from '../../core/text/span';
import { loadHouse } from '../../host/files/houses';
import { listings } from '../../host/files/listing';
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
