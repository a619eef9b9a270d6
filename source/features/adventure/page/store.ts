// Connects the session's reducer to the browser, as io/game.ts connects it to the terminal. A page
// plays one session, so this module is its store.
import { decode } from '@/core/reading/decode';
import { accepted, firstError, refusal, type Parsed } from '@/core/reading/problem';
import { type Message, say } from '@/core/state/reducer';
import { createStore } from '@/core/state/store';
import { printable } from '@/core/text/text';
import type { Game } from '../model/game';
import { readSave } from '../model/saves/read-save';
import { writeSave } from '../model/saves/write-save';
import { findHint } from '../model/search/hint';
import { reduceSession, startSession } from '../model/session/reducer';
import type { Session, SessionAction, SessionEffect, SessionStep } from '../model/session/state';
import { writeTranscript } from '../model/session/transcript';
import { chooseSlot, writeSlot, type Slot } from './autosaves';
import { byId } from './dom';
import { published } from './world';

export const readSlotGame = ({ save }: Slot): Parsed<Game> => readSave({ file: '', text: save });

/** A video chosen by mistake must not use up a phone's memory, which would end the game. */
const maxSaveBytes = 32 * 2 ** 20;

async function readSaveFile(file: File): Promise<Parsed<Game>> {
  if (file.size > maxSaveBytes) return refusal(file.name, 'it is too large to be a save');
  const buffer = await file.arrayBuffer().catch(() => undefined);
  if (!buffer) return refusal(file.name, 'it cannot be read');
  const decoded = decode(file.name, new Uint8Array(buffer));
  return decoded.value ? readSave(decoded.value) : { ...decoded, value: undefined };
}

function download(name: string, text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'text/plain;charset=utf-8' }));
  link.download = name;
  link.click();
}

/** How long a hint's search runs before it lets the browser draw and read input. */
const sliceMilliseconds = 12;

const fileInput = byId<HTMLInputElement>('save-file');
/** The game that a `load` effect will open, once the player has agreed to leave this one. */
let chosen: { readonly name: string; readonly game: Game; readonly slot?: Slot } | undefined;
let transcript: readonly Message[] = [];
let hintTimer: number | undefined;

function searchForHint(game: Game, search = findHint(game)): void {
  clearTimeout(hintTimer);
  const until = performance.now() + sliceMilliseconds;
  let step = search.next();
  while (!step.done && performance.now() < until) step = search.next();
  byId('hint').classList.toggle('busy', !step.done);
  if (step.done) dispatch({ type: 'hintFound', game, hint: step.value });
  else hintTimer = window.setTimeout(() => searchForHint(game, search));
}

function handleEffect(effect: SessionEffect): SessionAction | void {
  switch (effect.type) {
    case 'autosave':
      return { type: 'autosaved', error: writeSlot(effect.game) };
    case 'findHint':
      return searchForHint(effect.game);
    case 'save':
      download(`${effect.saveName}.txt`, writeSave(effect.game));
      return { type: 'saved', path: `${effect.saveName}.txt` };
    case 'list':
      return fileInput.click();
    case 'load': {
      // A page cannot open a file by a name that the player has typed, so it shows the file picker.
      if (chosen?.name !== effect.path) return fileInput.click();
      const continued = { game: chosen.game };
      return { type: 'loaded', path: effect.path, continued, problemList: accepted(undefined) };
    }
    case 'quit':
      return { type: 'report', message: say('To stop playing, close this page.', 'note') };
    case 'script':
      return { type: 'failed', reason: 'Test plans are written only by mice-tui itself.' };
    case 'transcript':
      download('transcript.txt', `${effect.title}\n\n${writeTranscript(transcript)}`);
      return { type: 'report', message: say('Saved transcript.txt', 'good') };
    // A page has no files to read again, and no author's commands.
    case 'readWorld':
    case 'author':
    case 'answer':
      return;
  }
}

/** Runs the reducer and adds its messages to `transcript`. When a game opens, chooses its slot. */
function reduceAndRecord(session: Session, action: SessionAction): SessionStep {
  const step = reduceSession(session, action);
  const { state, messages = [], effects = [] } = step;
  const isOpening = messages.some(({ kind }) => kind === 'opening');
  transcript = isOpening ? messages : transcript.concat(messages);
  if (!isOpening) return step;
  chooseSlot(action.type === 'loaded' ? chosen?.slot : undefined);
  // The session autosaves only after a move, but a reload must not return to the previous game.
  const game = { ...state.timeline!.present, recap: state.recap };
  return { ...step, effects: [...effects, { type: 'autosave', game }] };
}

const { world, seed } = published;
const entropy = String(Math.floor(Math.random() * 1e12));
const opening = startSession({ world: accepted(world), seed, entropy, autosaves: true });
export const { dispatch, snapshot, subscribe } = createStore(reduceAndRecord, opening, (effect) => {
  const action = handleEffect(effect);
  if (action) dispatch(action);
});

/** The views are drawn only after a game has begun, and from then on there always is one. */
export const currentGame = (): Game => snapshot().state.timeline!.present;

function load(name: string, { value: game, ...problemList }: Parsed<Game>, slot?: Slot): void {
  if (game) {
    chosen = { name, game, slot };
    // `isSure` skips the question about leaving this game. If it is stored, nothing can be lost.
    const isSure = snapshot().state.autosaveError === undefined;
    dispatch({ type: 'load', path: name, isSure });
  } else {
    const { message } = firstError(problemList)!;
    dispatch({
      type: 'failed',
      reason: `Cannot restore ${name}: ${message}. Nothing has changed.`,
    });
  }
}

fileInput.onchange = async () => {
  const file = fileInput.files?.[0];
  if (file) load(printable(file.name), await readSaveFile(file));
  // Otherwise choosing the same file again would not count as a change.
  fileInput.value = '';
};

export const continueSlot = (slot: Slot): void => load('that game', readSlotGame(slot), slot);
