// A lock that needs an item opens as soon as the item is carried. Players still try to use the key
// or open the door, so these replies tell them that they can just walk through.
import { quote } from '@/core/text/text';
import { itemsTestedBy } from '../conditions';
import type { Game } from '../game';
import { wordsOf } from '../language/names';
import { prepositions } from '../language/verbs';
import { exitsWith, closedLocks } from '../story/settle';
import type { Lock } from '../story/story';

/** A lock of this room whose exit is open, and a carried item that it asks for. */
type OpenLock = Lock & { readonly key: string };

function openLocksHere(game: Game): OpenLock[] {
  const locks = game.story.locks.filter(({ room }) => room === game.here);
  const isClosed = exitsWith(closedLocks(game, locks));
  return locks
    .filter(({ room, direction }) => !isClosed(room, direction))
    .flatMap((lock) => itemsTestedBy([lock], 'required').map((key) => ({ ...lock, key })));
}

const describeOpenLock = ({ direction, key }: OpenLock): string =>
  `The way ${direction} is open while you carry ${quote(key)}.`;

/** A sentence to add when `use` refuses an item that is a key here. It is empty for other items. */
export function adviceOnKey(game: Game, name: string): string {
  const lock = openLocksHere(game).find(({ key }) => key === name);
  return lock ? ` You need only have it. ${describeOpenLock(lock)}` : '';
}

/** The reply to `open`, if the typed words name a key or appear in the text of its lock. */
export function adviceOnOpening(game: Game, words: readonly string[]): string | undefined {
  const lock = openLocksHere(game).find(({ key, text }) =>
    wordsOf(`${key} ${text}`).some((word) => words.includes(word) && !prepositions.has(word)),
  );
  return lock && describeOpenLock(lock);
}
