import { promptFor } from '../../adventure/prompt';
import type { Session, SessionAction } from '../../adventure/session-types';
import type { World } from '../../adventure/world';
import type { Game } from '../../core/state/game';
import { fold, printable } from '../../core/text/text';
import { listings } from '../files/listing';
import { loadWorld, type WorldChoice } from '../files/worlds';
import { type AdventureSetup, openAdventure } from './open-adventure';

type Options = WorldChoice & Partial<Pick<AdventureSetup, 'seed' | 'continued'>>;

export const adventureGame: Game<World | undefined, Session, SessionAction, Options> = {
  files: {
    noun: 'a world',
    list: listings.worlds,
    load: (place, options) => ({ ...loadWorld({ ...options, place }), path: place }),
    // A save needs no other file.
    areOptional: true,
  },
  open: (world, { saveFolder, autosaves, quit, noteForExit }, { seed, continued } = {}) =>
    openAdventure(
      { world, seed, continued, saveFolder },
      { autosaves, onQuit: quit, onWritten: (path) => noteForExit(`Wrote ${printable(path)}`) },
    ),
  conversation: {
    // There is no Esc here, and during a puzzle "mm" is an answer.
    actionFor: (text) => (fold(text) === '/mm' ? { type: 'menu' } : { type: 'line', text }),
    question: promptFor,
  },
};
