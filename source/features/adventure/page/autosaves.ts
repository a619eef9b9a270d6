// Keeps games in the browser's storage. Each game has its own slot in `localStorage`, so starting
// another one loses nothing. A tab also copies its slot to `sessionStorage`, which no other tab can
// change, so a reload always continues the game that the tab was showing.
import type { Game } from '../model/game';
import { writeSave } from '../model/saves/write-save';
import { published } from './world';

/** One stored game. Players' browsers hold these as JSON, so later versions must keep reading it. */
export type Slot = {
  readonly key: string;
  /** The version of the world in which the game began. */
  readonly edition: string;
  readonly time: number;
  /** The game, in the format of a save file. */
  readonly save: string;
};

/** If storage is blocked, just accessing `localStorage` throws, so the caller passes a function. */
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

const { world, edition } = published;

// Pages on one host share their storage. A title cannot hold `~`, so no two prefixes overlap.
const prefix = `mice-tui~1~${world.title}~`;
const tabKey = prefix + edition;
const stored = (key: string): Slot | undefined => readSlot(() => localStorage.getItem(key));
const newKey = (): string => prefix + Math.random().toString(36).slice(2);
let current: Slot | undefined;
let lastWritten: Game | undefined;

/** The world's stored games other than the one being played, newest first. */
export const otherSlots = (): Slot[] =>
  storedKeys()
    .filter((key) => key.startsWith(prefix))
    .flatMap((key) => stored(key) ?? [])
    .filter(({ save }) => save !== current?.save)
    .sort((a, b) => b.time - a.time);

/** The game to continue when the page opens. */
export function latestSlot(): Slot | undefined {
  const [ofTab, all] = [readSlot(() => sessionStorage.getItem(tabKey)), otherSlots()];
  return ofTab ?? all.find((slot) => slot.edition === edition) ?? all[0];
}

/** Chooses the slot for the next writes. Without one, they go to a new slot. */
export const chooseSlot = (slot: Slot | undefined): void => void (current = slot);

export const removeSlot = ({ key }: Slot): void => localStorage.removeItem(key);

/** Returns the reason if the game could not be stored. */
export function writeSlot(game: Game): string | undefined {
  // If another tab has changed this slot, leave it to that tab and take a new one.
  const key = current && stored(current.key)?.save === current.save ? current.key : newKey();
  const save = writeSave(game);
  const time = save === current?.save ? current.time : Date.now();
  const slot = { key, edition: current?.edition ?? edition, time, save };
  lastWritten = game;
  try {
    sessionStorage.setItem(tabKey, JSON.stringify(slot));
    // A game gets a slot at its first move, and the slot is written only if the game has changed.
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

// When another tab changes this tab's slot, this tab's game moves to a new one.
addEventListener('storage', ({ key, newValue }) => {
  if (lastWritten && key === current?.key && newValue !== null) writeSlot(lastWritten);
});
