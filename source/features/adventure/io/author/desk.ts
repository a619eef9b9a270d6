import { basename, dirname, resolve } from 'node:path';
import type { Host } from '@/core/state/host';
import type { UndoOrRedo } from '@/core/state/timeline';
import { fold, listOf, printable } from '@/core/text/text';
import { isBuiltIn, shownPath } from '@/system/files/paths';
import { causeOf, Failure } from '@/system/process/exit';
import { type AuthorCommand, editWorld, parseAuthorLine } from '../../model/author/commands';
import { askConsent, type AuthorForm, Objection, unchanged } from '../../model/author/forms';
import { firstError, roomRecord, worldParts } from '../../model/author/manuscript';
import type { Game } from '../../model/game';
import { isPlayedIn } from '../../model/play/new-game';
import type { AuthorEffect, EditNews, Session, SessionAction } from '../../model/session/state';
import { indexByNumber } from '../../model/world';
import { filesOf } from '../world-files';
import { loadWorld } from '../worlds';
import {
  isSameBytes,
  openWorldBytes,
  readWorldBytes,
  type WorldBytes,
  writeWorldBytes,
} from './stored-files';
import { editorCommand, runEditor } from './text-editor';

/** One edit, as undo and redo need it: the files and the author's room, before and after. */
type Revision = {
  readonly paths: readonly string[];
  readonly summary: string;
  readonly before: { readonly bytes: WorldBytes; readonly room: number };
  readonly after: { readonly bytes: WorldBytes; readonly room: number };
};

const mostRevisions = 200;

type Surroundings = {
  readonly host: Host;
  readonly session: () => Session;
  readonly dispatch: (action: SessionAction) => void;
  /** Reads the files again if they have changed, and dispatches what `adapt` makes of the result. */
  readonly reload: (adapt?: (action: SessionAction) => SessionAction) => void;
};

function editablePaths({ timeline, world, files }: Session): readonly string[] {
  if (!files || !timeline || !isPlayedIn(timeline.present, world.value))
    throw new Failure(
      'This game is not in the world that is being watched. New Game starts that one.',
    );
  const { paths } = filesOf(files.choice);
  if (paths.some(isBuiltIn))
    throw new Failure(
      'A built-in world cannot be changed. "A world" in the launcher can start from a copy of it.',
    );
  return paths;
}

/** Carries out an author's commands on a world's files, and keeps the earlier bytes for undo. */
export function openDesk({
  host,
  session,
  dispatch,
  reload,
}: Surroundings): (effect: AuthorEffect) => void {
  const history: Record<UndoOrRedo, Revision[]> = { undo: [], redo: [] };
  let open:
    { readonly title: string; readonly form: AuthorForm<Objection | undefined> } | undefined;

  const game = (): Game => session().timeline!.present;
  const numberOf = (room: number): number => game().rooms[room]!.number;
  const fail = (reason: string): void => dispatch({ type: 'failed', reason });

  function remember(revision: Revision): void {
    history.undo = [...history.undo.slice(1 - mostRevisions), revision];
    history.redo = [];
  }

  function show(paths: readonly string[], edit: EditNews): void {
    host.noteForExit(`Your world is in ${shownPath(dirname(resolve(paths[0]!)))}`);
    reload((action) => (action.type === 'reload' ? { ...action, edit } : action));
  }

  function* change(
    command: AuthorCommand,
    rest: string,
    room: number,
  ): AuthorForm<Objection | undefined> {
    const paths = editablePaths(session());
    const before = { bytes: readWorldBytes(paths), room: numberOf(game().here) };
    const { manuscript, conversionsFor, bytesOf } = openWorldBytes(before.bytes);
    const here = manuscript && indexByNumber(manuscript.rooms).get(room);
    if (!manuscript || here === undefined)
      return new Objection(
        'The files have errors, which must be mended first. /edit opens the first of them.',
      );
    const edit = yield* editWorld({ manuscript, here }, command, rest);
    if (edit instanceof Objection) return edit;
    for (const { index, form } of conversionsFor(edit.texts)) {
      const text = `${printable(basename(paths[index]!))} is ${form}, which cannot be edited in place. Convert it to UTF-8 text with ~ between its fields? Undo brings it back.`;
      if (!(yield* askConsent(text, 'Yes, convert it'))) return unchanged;
    }
    const after = { bytes: bytesOf(edit.texts), room: edit.leadsTo ?? before.room };
    if (after.bytes.every((bytes, index) => bytes === before.bytes[index])) return unchanged;
    writeWorldBytes(paths, before.bytes, after.bytes);
    remember({ paths, summary: edit.summary, before, after });
    show(paths, { summary: edit.summary, details: edit.details, room: after.room });
    return undefined;
  }

  function advance(answer = ''): void {
    if (!open) return;
    const { title, form } = open;
    const step = form.next(answer);
    if (!step.done) dispatch({ type: 'asked', title, question: step.value });
    else if (step.value) fail(step.value.reason);
  }

  function travel(way: UndoOrRedo): void {
    const revision = history[way].at(-1);
    if (!revision) return fail(`There is no edit to ${way}.`);
    const { paths, summary, before, after } = revision;
    if (paths[0] !== editablePaths(session())[0])
      return fail('The last edit was made in another world.');
    const [from, to] = way === 'undo' ? [after, before] : [before, after];
    writeWorldBytes(paths, from.bytes, to.bytes);
    history[way === 'undo' ? 'redo' : 'undo'].push(history[way].pop()!);
    show(paths, { summary: `${way === 'undo' ? 'Undone' : 'Redone'}: ${summary}`, room: to.room });
  }

  /** A file that is named opens at its end. Otherwise it is the first error, or else this room. */
  function placeToEdit(
    paths: readonly string[],
    bytes: WorldBytes,
    named: string,
  ): [string, number] {
    const { manuscript } = openWorldBytes(bytes);
    const part = worldParts.find((known) => known === fold(named));
    if (named !== '' && !part)
      throw new Failure(`Type /edit alone, or with ${listOf(worldParts, 'or')}.`);
    if (part && part !== 'map') {
      const last = manuscript?.records.findLast((record) => record.part === part);
      return [paths[worldParts.indexOf(part)]!, last?.fields[0]!.line.number ?? 1];
    }
    const error = firstError(loadWorld(session().files!.choice));
    if (error)
      return [paths.find((path) => printable(path) === error.file) ?? paths[0]!, error.line];
    return [paths[0]!, manuscript ? roomRecord(manuscript, game().here).fields[0]!.line.number : 1];
  }

  async function editByHand(named: string): Promise<void> {
    const paths = editablePaths(session());
    const before = { bytes: readWorldBytes(paths), room: numberOf(game().here) };
    const command = editorCommand(...placeToEdit(paths, before.bytes, named));
    await host.lendTerminal?.(() => runEditor(command));
    const after = { ...before, bytes: readWorldBytes(paths) };
    if (after.bytes.every((bytes, index) => isSameBytes(bytes, before.bytes[index])))
      return dispatch({
        type: 'noted',
        text: 'Nothing has been saved. A later save shows here too.',
      });
    remember({ paths, summary: 'Edited the files.', before, after });
    reload();
  }

  return (effect) => {
    if (effect.type === 'answer') return advance(effect.text);
    const parsed = parseAuthorLine(effect.line);
    if (parsed instanceof Objection) return fail(parsed.reason);
    const { command, rest } = parsed;
    const clicked = effect.room === undefined ? undefined : numberOf(effect.room);
    // A save from elsewhere may not have been noticed yet.
    reload();
    if (command.begin) {
      open = { title: command.name, form: change(command, rest, clicked ?? numberOf(game().here)) };
      advance();
    } else if (command.name === '/edit') {
      editByHand(rest).catch((error) => fail(causeOf(error)));
    } else {
      travel(command.name === '/undo' ? 'undo' : 'redo');
    }
  };
}
