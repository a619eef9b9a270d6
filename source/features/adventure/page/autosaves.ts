// Keeps games in the browser's storage. Each game has its own slot in `localStorage`, so starting
// another one loses nothing. A tab also copies its slot to `sessionStorage`, which no other tab can
// change, so a reload always continues the game that the tab was showing.
import type { Game } from '../model/game';
import type { PublishedWorld } from '../model/published-world';
import { writeSave } from '../model/saves/write-save';

/** One stored game. Players' browsers hold these as JSON, so later versions must keep reading it. */
export type Slot = {
  readonly key: string;
  /** The version of the world in which the game began. */
  readonly edition: string;
  readonly time: number;
  /** The game, in the format of a save file. */
  readonly save: string;
};

export type Autosaves = {
  /** The world's stored games other than the one being played, newest first. */
  readonly others: () => Slot[];
  /** The game to continue when the page opens. */
  readonly latest: () => Slot | undefined;
  /** Chooses the slot for the next writes. With no argument, they go to a new one. */
  readonly use: (slot?: Slot) => void;
  /** Returns the reason if the game could not be stored. */
  readonly write: (game: Game) => string | undefined;
  readonly remove: (slot: Slot) => void;
};

/** Even naming `localStorage` throws if the browser blocks it, so the caller passes a function. */
function readSlot(read: () => string | null): Slot | undefined {
  try {
    const slot = JSON.parse(read() ?? '') as Slot;
    return typeof slot.save === 'string' ? slot : undefined;
  } catch {
    return undefined;
  }
}

function storedKeys(): string[] {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

export function openAutosaves({ world, edition }: PublishedWorld): Autosaves {
  // Pages on one host share their storage. A title cannot hold `~`, so no two prefixes overlap.
  const prefix = `mice-tui~1~${world.title}~`;
  const tabKey = prefix + edition;
  const stored = (key: string): Slot | undefined => readSlot(() => localStorage.getItem(key));
  const newKey = (): string => prefix + Math.random().toString(36).slice(2);
  let current: Slot | undefined;
  let lastWritten: Game | undefined;

  const others = (): Slot[] =>
    storedKeys()
      .filter((key) => key.startsWith(prefix))
      .flatMap((key) => stored(key) ?? [])
      .filter(({ save }) => save !== current?.save)
      .sort((a, b) => b.time - a.time);

  function latest(): Slot | undefined {
    const [ofTab, all] = [readSlot(() => sessionStorage.getItem(tabKey)), others()];
    return ofTab ?? all.find((slot) => slot.edition === edition) ?? all[0];
  }

  function write(game: Game): string | undefined {
    // If another tab has played on in this slot, leave it to that tab and take a new one.
    const key = current && stored(current.key)?.save === current.save ? current.key : newKey();
    const save = writeSave(game);
    const time = save === current?.save ? current.time : Date.now();
    const slot = { key, edition: current?.edition ?? edition, time, save };
    lastWritten = game;
    try {
      sessionStorage.setItem(tabKey, JSON.stringify(slot));
      // A game takes a slot at its first move. Merely opening it must not count as playing on.
      const hasSlot = game.moves > 0 || key === current?.key;
      if (hasSlot && save !== stored(key)?.save) localStorage.setItem(key, JSON.stringify(slot));
      current = slot;
      return undefined;
    } catch (error) {
      return (error as Error).name === 'QuotaExceededError'
        ? "This browser's storage is full."
        : 'This browser does not let the page use its storage.';
    }
  }

  // When another tab plays on in this tab's slot, this tab's game moves to a new one.
  addEventListener('storage', ({ key, newValue }) => {
    if (lastWritten && key === current?.key && newValue !== null) write(lastWritten);
  });

  return {
    others,
    latest,
    write,
    use: (slot) => void (current = slot),
    remove: ({ key }) => localStorage.removeItem(key),
  };
}
