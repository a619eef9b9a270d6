import { join } from 'node:path';
import { fileNameFor } from '@/core/text/file-name';
import { capitalise, fold, printable } from '@/core/text/text';
import type { AppContext } from '@/features/feature';
import { findIn, namesIn } from '@/system/files/paths';
import { causeOf } from '@/system/process/exit';
import type { Navigator } from '@/ui/navigation/navigator';
import { createWorld, isFreeForWorld } from '../../io/author/new-world';
import { worldFileIn } from '../../io/world-files';
import { builtInWorldList } from '../../io/worlds';
import { textError } from '../../model/author/forms';

/** Opens the world in a folder, in the author's mode. */
export type OpenToAuthor = (folder: string) => void;

type NewWorld = { readonly folder: string; readonly title?: string };

/** Asks what a new world starts from, and creates it. If that fails, it asks again. */
export function offerWorld(
  navigator: Navigator,
  { folder, title }: NewWorld,
  openWorld: OpenToAuthor,
  failure?: string,
): void {
  function create(builtIn?: string): void {
    try {
      createWorld(folder, title, builtIn);
    } catch (error) {
      return offerWorld(navigator, { folder, title }, openWorld, causeOf(error));
    }
    openWorld(folder);
  }
  navigator.ask({
    kind: 'choice',
    title: 'A new world',
    text: failure ?? `Its files go in the folder ${printable(folder)}. Start from:`,
    items: [
      { label: 'One empty room', choose: () => create() },
      ...builtInWorldList.map(({ name }) => ({
        label: `A copy of ${capitalise(name)}`,
        choose: () => create(name),
      })),
    ],
  });
}

/** Asks for a name. It opens the world of that name, or offers to create one. */
export function askForWorld({ navigator, host }: AppContext, openWorld: OpenToAuthor): void {
  navigator.ask({
    kind: 'question',
    title: 'A world',
    text: 'Name a new world, or one of yours to continue.',
    complete: (typed) =>
      namesIn(host.outFolder).filter(
        (name) =>
          fold(name).startsWith(fold(typed)) && worldFileIn(join(host.outFolder, name), 'map'),
      ),
    answer(typed) {
      const title = printable(typed);
      const error = textError(title);
      if (error) return error;
      const folder = join(host.outFolder, fileNameFor(title, 'world'));
      const existing = [findIn(host.outFolder, title), folder].find(
        (path) => path && worldFileIn(path, 'map'),
      );
      if (existing) return openWorld(existing);
      if (!isFreeForWorld(folder))
        return `${printable(folder)} exists, and is not a world. Choose another name.`;
      return offerWorld(navigator, { folder, title }, openWorld);
    },
  });
}
