// A lock that wants an item opens as soon as it is carried, but players try to unlock it first.
import { quote } from '@/core/text/text';
import type { Game } from '../game';
import { wordsOf } from '../language/names';
import { prepositions } from '../language/verbs';
import { exitsOf, shutAmong } from '../story/settle';
import type { Lock } from '../story/story';

/** A lock of this room whose exit is open, and a carried item that it asks for. */
type OpenLock = Lock & { readonly key: string };

function openLocksHere(game: Game): OpenLock[] {
  const locks = game.story.locks.filter(({ room }) => room === game.here);
  const isShut = exitsOf(shutAmong(game, locks));
  return locks
    .filter(({ room, direction }) => !isShut(room, direction))
    .flatMap((lock) =>
      lock.condition
        .filter(({ kind, isNegated }) => kind === 'has' && !isNegated)
        .map(({ subject }) => ({ ...lock, key: String(subject) })),
    );
}

const describeOpenLock = ({ direction, key }: OpenLock): string =>
  `The way ${direction} is open while you carry ${quote(key)}.`;

/** A sentence to append when `use` refuses an item that is a key here, or nothing. */
export function adviceOnKey(game: Game, name: string): string {
  const lock = openLocksHere(game).find(({ key }) => key === name);
  return lock ? ` You need only have it. ${describeOpenLock(lock)}` : '';
}

/** The reply to `open`, if the words after it name a key, or something that its lock's text mentions. */
export function adviceOnOpening(game: Game, words: readonly string[]): string | undefined {
  const lock = openLocksHere(game).find(({ key, text }) =>
    wordsOf(`${key} ${text}`).some((word) => words.includes(word) && !prepositions.has(word)),
  );
  return lock && describeOpenLock(lock);
}
