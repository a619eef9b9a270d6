import type { GameFile } from '../../../core/state/game';
import { printable } from '../../../core/text/text';
import { loadIsland } from '../../../host/files/islands';
import { statOf } from '../../../host/files/paths';
import { localTime } from '../../../host/process/clock';
import type { Island } from '../../../island/island';
import type { Choice } from '../../app/navigation';
import { sizeOfIsland } from '../island/draw-island';

/** Each is read to be named, and may be megabytes. */
const mostOffered = 9;

/** The newest first. One opens as a copy, so that saving asks for a proper place. */
export function askRecovered(
  paths: readonly string[],
  take: (file: GameFile<Island>) => void,
): Choice {
  const items = paths.slice(0, mostOffered).map((path) => {
    const { value, ...findings } = loadIsland(path);
    const size = value && sizeOfIsland(value);
    const time = statOf(path)?.mtime;
    return {
      label: value?.name ?? 'Cannot be read',
      detail: size && `${size.width}×${size.height}`,
      aside: time && localTime(time).slice(0, -3),
      about: `It is offered until you delete ${printable(path)}`,
      choose: () => value && take({ ...findings, value, path: undefined }),
    };
  });
  return { kind: 'choice', title: 'Recovered islands', items };
}
