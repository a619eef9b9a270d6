import { mapParsed } from '@/core/reading/problem';
import { loadWorld } from '@/features/adventure/io/worlds';
import { printableMapOf } from '@/features/adventure/model/play/map-views';
import { loadHouse } from '@/features/coffee/io/houses';
import { sheetOfHouse } from '@/features/coffee/model/house';
import { houseNamed } from '@/features/marking/plans/io/named-games';
import type { Options } from '@/system/cli/flags';
import { reportProblems } from '@/system/cli/print';
import { displayPath } from '@/system/files/paths';
import { Status } from '@/system/process/exit';
import { printMap } from '@/text-game/io/print-map';
import { mapFlags } from './flags';

export async function runMap(options: Options<typeof mapFlags>): Promise<Status> {
  const [place] = options.paths;
  const house = houseNamed(place!);
  const parsed =
    house === undefined
      ? mapParsed(loadWorld({ place }), (world) => printableMapOf(world, options.seed))
      : mapParsed(loadHouse(house), (rooms) => sheetOfHouse(rooms, displayPath(house)));
  const sheet = await reportProblems(parsed, options);
  return sheet ? printMap(sheet, options) : Status.unusable;
}
