import { basename, dirname } from 'node:path';
import { promptFor } from '../model/session/prompt';
import { describeProof } from '../model/search/prove';
import type { Session, SessionAction } from '../model/session/state';
import type { World } from '../model/world';
import type { GameDefinition, Reloader } from '@/core/state/host';
import { type Message, say } from '@/core/state/message';
import { fold, printable } from '@/core/text/text';
import { listings } from '@/system/files/listing';
import { isBuiltIn } from '@/system/files/paths';
import { featuredWorld, filesOf, loadWorld, type WorldChoice } from './worlds';
import { causeOf } from '@/system/process/failure';
import { proveInSlices } from './prove-in-slices';
import { type AdventureSetup, openAdventure } from './open-session';

type Options = WorldChoice &
  Partial<Pick<AdventureSetup, 'seed' | 'continued'>> & { readonly watch?: boolean };

const choiceOf = (
  place: string | undefined,
  { map, items, puzzles, story }: Options = {},
): WorldChoice => ({ place, map, items, puzzles, story });

const isFeatured = (path: string): boolean => isBuiltIn(path) && basename(path) === featuredWorld;

const kinds = { good: 'good', warn: 'warning', bad: 'bad', dim: 'note' } as const;

async function reviewPlans(folder: string, signal: AbortSignal): Promise<Message> {
  // Loaded late, since plans are played through this very definition.
  const { judgePlans } = await import('@/features/plans/io/review');
  const proof = await judgePlans(folder, signal);
  if (!proof) return say('No plans in its folder. F9 records one.', 'note');
  const lines = [proof.summary, ...proof.faults.map(({ text }) => text)];
  return say(lines.join('\n'), proof.passed ? 'good' : 'bad');
}

const reloader: Reloader<Session, SessionAction> = {
  paths: ({ files }) => files?.paths ?? [],
  reload({ files }) {
    const world = loadWorld(files!.choice, { advice: true });
    return { ...world, action: { type: 'reload', world } };
  },
  reviewedFiles: /\.plan$/i,
  review({ world, files }, tell, signal) {
    if (!world.value) return;
    const stop = proveInSlices(world.value, (proof) => {
      const { text, tone } = describeProof(proof);
      tell('ending', say(`${text}.`, kinds[tone]));
    });
    signal.addEventListener('abort', stop);
    reviewPlans(dirname(files!.paths[0]!), signal).then(
      (remark) => tell('plans', remark),
      (error) => tell('plans', say(causeOf(error), 'bad')),
    );
  },
};

export const adventureGame: GameDefinition<World | undefined, Session, SessionAction, Options> = {
  files: {
    noun: 'a world',
    list: () => listings.worlds().sort((a, b) => Number(isFeatured(b)) - Number(isFeatured(a))),
    load: (place, options) => ({ ...loadWorld(choiceOf(place, options)), path: place }),
    // A save needs no other file.
    areOptional: true,
  },
  open(world, { outFolder, saveFolder, autosaves, quit, noteForExit }, options = {}) {
    const { seed, continued, watch: isAuthor } = options;
    const files = world.value ? world.value.files : filesOf(choiceOf(world.path, options));
    const store = openAdventure(
      { world, files, seed, continued, isAuthor, saveFolder, outFolder },
      { autosaves, onQuit: quit, onWritten: (path) => noteForExit(`Wrote ${printable(path)}`) },
    );
    // An author came to see the world, not its menu.
    if (isAuthor && !continued) store.dispatch({ type: 'newGame' });

    function loss(): string | undefined {
      const { autosaveFault, timeline, kept } = store.snapshot().state;
      const isLost = autosaveFault !== undefined && timeline?.present !== kept;
      return isLost ? `Your adventure is not saved. ${autosaveFault}` : undefined;
    }

    function close(): void {
      const lost = loss();
      if (lost) noteForExit(lost);
    }

    return { ...store, loss, close };
  },
  reloader,
  conversation: {
    // There is no Esc here, and during a puzzle "mm" is an answer.
    actionFor: (text) => (fold(text) === '/mm' ? { type: 'menu' } : { type: 'line', text }),
    question: promptFor,
  },
};
