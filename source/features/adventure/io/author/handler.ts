// Runs the author's commands: it passes a form's questions to the store, writes the resulting edit
// to the files, reloads the world, and keeps the history for undo.
import { basename, dirname, resolve } from 'node:path';
import { firstError, problemMessages } from '@/core/reading/problem';
import type { Host } from '@/core/state/host';
import { say } from '@/core/state/reducer';
import type { UndoOrRedo } from '@/core/state/timeline';
import { fold, listOf, printable } from '@/core/text/text';
import { isBuiltIn, displayPath, parseTypedPath } from '@/system/files/paths';
import type { withReloading } from '@/system/files/reloading';
import { causeOf } from '@/system/process/exit';
import { authorCommands, parseAuthorLine, type StartForm } from '../../model/author/commands';
import { worldParts } from '../../model/author/editable-world';
import { applyEdit, confirm, type Form, Refusal } from '../../model/author/forms';
import { isPlayedIn } from '../../model/play/new-game';
import type { AuthorEffect, AppliedEdit, Session, SessionAction } from '../../model/session/state';
import { publishWorld } from '../publish';
import { filesOf } from '../world-files';
import { loadWorld } from '../worlds';
import {
  decodeWorld,
  EditConflict,
  encode,
  isSameBytes,
  readWorldBytes,
  type WorldBytes,
  writeWorldBytes,
} from './stored-files';
import { editorCommand, runEditor } from './text-editor';

/** The files, and the number of the room that the author is in. */
type Snapshot = { readonly bytes: WorldBytes; readonly room: number };

type Revision = {
  readonly paths: readonly string[];
  readonly summary: string;
  readonly before: Snapshot;
  readonly after: Snapshot;
};

const maxRevisions = 200;

type WatchedStore = ReturnType<typeof withReloading<Session, SessionAction>>;

function editablePaths({ timeline, world, files }: Session): readonly string[] {
  if (!files || !timeline || !isPlayedIn(timeline.present, world.value))
    throw new Refusal('This game is from another world. Choose New Game to edit the watched one.');
  const { paths } = filesOf(files.choice);
  if (paths.some(isBuiltIn))
    throw new Refusal('A built-in world cannot be changed. "A world" in the launcher can copy it.');
  return paths;
}

const isUnchanged = (before: Snapshot, after: Snapshot): boolean =>
  after.bytes.every((bytes, index) => isSameBytes(bytes, before.bytes[index]));

/** Returns the handler of the author's effects. The store shows any error that it throws. */
export function createAuthorHandler(
  store: WatchedStore,
  host: Host,
): (effect: AuthorEffect) => void {
  const { dispatch, reloadNow } = store;
  const session = (): Session => store.snapshot().state;
  const history: Record<UndoOrRedo, Revision[]> = { undo: [], redo: [] };
  let running: { readonly title: string; readonly form: Form<void> } | undefined;

  function roomNumber(index?: number): number {
    const { rooms, here } = session().timeline!.present;
    return rooms[index ?? here]!.number;
  }

  function remember(revision: Revision): void {
    history.undo = [...history.undo.slice(1 - maxRevisions), revision];
    history.redo = [];
  }

  function showEdit(paths: readonly string[], edit: AppliedEdit): void {
    host.printAfterExit(`Your world is in ${displayPath(dirname(resolve(paths[0]!)))}`);
    reloadNow((action) => (action.type === 'reload' ? { ...action, edit } : action));
  }

  function* runForm(startForm: StartForm, line: string, room: number): Form<void> {
    const paths = editablePaths(session());
    const before = { bytes: readWorldBytes(paths), room: roomNumber() };
    const { world, files } = decodeWorld(before.bytes);
    const here = world?.roomsByNumber.get(room);
    if (!world || here === undefined)
      throw new Refusal('Fix the errors in the files first. /edit opens the first one.');
    const edit = yield* startForm({ world, here }, line);
    const texts = applyEdit(world, edit.changes);
    const after = { bytes: [...before.bytes], room: edit.leadsTo ?? before.room };
    for (const [index, file] of files.entries()) {
      const text = texts[worldParts[index]!];
      if (text === file.text) continue;
      after.bytes[index] = encode({ ...file, text });
      if (!file.convertedFrom) continue;
      const question = `${printable(basename(paths[index]!))} is ${file.convertedFrom}, which cannot be edited in place. Convert it to UTF-8 text with ~ between its fields? Undo brings it back.`;
      yield* confirm(question, 'Yes, convert it');
    }
    if (isUnchanged(before, after)) throw new Refusal('Nothing was changed.');
    writeWorldBytes(paths, before.bytes, after.bytes);
    remember({ paths, summary: edit.summary, before, after });
    showEdit(paths, { summary: edit.summary, details: edit.details, room: after.room });
  }

  function resumeForm(answer = ''): void {
    const step = running?.form.next(answer);
    if (step?.done === false)
      dispatch({ type: 'asked', title: running!.title, question: step.value });
  }

  function undoOrRedo(way: UndoOrRedo): void {
    const revision = history[way].at(-1);
    if (!revision) throw new Refusal(`There is no edit to ${way}.`);
    const { paths, summary, before, after } = revision;
    if (paths[0] !== editablePaths(session())[0])
      throw new Refusal('The last edit was made in another world.');
    const [from, to] = way === 'undo' ? [after, before] : [before, after];
    try {
      writeWorldBytes(paths, from.bytes, to.bytes);
    } catch (error) {
      if (!(error instanceof EditConflict)) throw error;
      // If this edit stayed in the history, it would block all the edits behind it.
      history[way].pop();
      throw new Refusal(`Cannot ${way} "${summary}" ${error.message} /${way} again skips it.`);
    }
    history[way === 'undo' ? 'redo' : 'undo'].push(history[way].pop()!);
    const label = way === 'undo' ? 'Undone' : 'Redone';
    showEdit(paths, { summary: `${label}: ${summary}`, room: to.room });
  }

  /** The map (the default) opens at the first error or this room, other files at the last record. */
  function locationToEdit(
    paths: readonly string[],
    bytes: WorldBytes,
    name: string,
  ): [path: string, line: number] {
    const { world } = decodeWorld(bytes);
    const index = worldParts.findIndex((part) => part === fold(name || 'map'));
    if (index < 0) throw new Refusal(`Type /edit alone, or with ${listOf(worldParts, 'or')}.`);
    const error = index === 0 && firstError(loadWorld(session().files!.choice));
    if (error)
      return [paths.find((path) => printable(path) === error.file) ?? paths[0]!, error.line];
    const record =
      index === 0
        ? world?.roomRecords[session().timeline!.present.here]
        : world?.records.findLast(({ part }) => part === worldParts[index]);
    return [paths[index]!, record?.fields[0]!.line.number ?? 1];
  }

  async function openTextEditor(name: string): Promise<void> {
    const paths = editablePaths(session());
    const before = { bytes: readWorldBytes(paths), room: roomNumber() };
    const command = editorCommand(...locationToEdit(paths, before.bytes, name));
    await host.lendTerminal?.(() => runEditor(command));
    const after = { ...before, bytes: readWorldBytes(paths) };
    const message = say('No file has changed yet. The game reloads when you save one.', 'note');
    if (isUnchanged(before, after)) return dispatch({ type: 'report', message });
    remember({ paths, summary: 'Edited the files.', before, after });
    reloadNow();
  }

  function publish(typed: string): void {
    const { files, seed } = session();
    const file = typed ? parseTypedPath(typed) : undefined;
    const page = publishWorld(files!.choice, { file, folder: host.outFolder, seed });
    for (const message of problemMessages(page)) dispatch({ type: 'report', message });
    if (!page.value) throw new Refusal('Fix the errors in the files first.');
    const written = `Wrote ${displayPath(page.value)}`;
    host.printAfterExit(written);
    dispatch({ type: 'report', message: say(`${written}. It plays in any browser.`, 'good') });
  }

  return (effect) => {
    if (effect.type === 'answer') return resumeForm(effect.text);
    const { name, rest } = parseAuthorLine(effect.line);
    const { form } = authorCommands[name]!;
    // A reload can change the indexes of the rooms, so find the number of a clicked room first.
    const clicked = effect.room === undefined ? undefined : roomNumber(effect.room);
    // The watcher may not have noticed a save from another editor yet.
    reloadNow();
    if (form) {
      running = { title: name, form: runForm(form, rest, clicked ?? roomNumber()) };
      resumeForm();
    } else if (name === '/publish') {
      publish(rest);
    } else if (name === '/edit') {
      if (!host.lendTerminal) throw new Refusal('/edit needs a full-screen terminal.');
      openTextEditor(rest).catch((error) => dispatch({ type: 'failed', reason: causeOf(error) }));
    } else {
      undoOrRedo(name === '/undo' ? 'undo' : 'redo');
    }
  };
}
