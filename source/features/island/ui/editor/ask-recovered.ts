import type { LoadedFile } from '@/core/reading/problem';
import { printable } from '@/core/text/text';
import { statOf } from '@/system/files/paths';
import { localTime } from '@/system/process/clock';
import type { Choice } from '@/ui/navigation/navigation';
import { loadIsland } from '../../io/islands';
import { type Island, sizeOfIsland } from '../../model/map/island';

/** Each file that is listed must be read, which can be slow, and a menu has nine number keys. */
const maxRecovered = 9;

/** A recovered island opens without a path, so that saving it asks where it should go. */
export function askRecovered(
  paths: readonly string[],
  onChoose: (file: LoadedFile<Island>) => void,
): Choice {
  const items = paths.slice(0, maxRecovered).map((path) => {
    const { value, ...problemList } = loadIsland(path);
    const size = value && sizeOfIsland(value);
    const time = statOf(path)?.mtime;
    return {
      label: value?.name ?? 'Cannot be read',
      detail: size && `${size.width}×${size.height}`,
      aside: time && localTime(time).slice(0, -':ss'.length),
      about: `To remove it from this list, delete ${printable(path)}`,
      choose: () => value && onChoose({ ...problemList, value, path: undefined }),
    };
  });
  return { kind: 'choice', title: 'Recovered islands', items };
}
