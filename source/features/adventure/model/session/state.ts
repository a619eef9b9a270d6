// The types of a session: the menus and questions around a game, its actions and its effects.
import type { Parsed, ProblemList } from '@/core/reading/problem';
import type { Seed } from '@/core/state/random';
import type { Message, Step } from '@/core/state/reducer';
import type { Timeline } from '@/core/state/timeline';
import type { WorldEdit } from '../author/changes';
import type { FormQuestion } from '../author/forms';
import type { Game } from '../game';
import type { ParserMemory } from '../language/understand';
import type { AuthorRequest, LeaveAction, MenuAction, Move } from '../play/actions';
import type { Hint } from '../search/hint';
import type { World, WorldFiles } from '../world';

/** One row of the Continue list. */
export type SaveEntry = {
  readonly path: string;
  readonly name: string;
  /** The save's room and progress, or what is wrong with the file. */
  readonly summary: string;
  readonly isDamaged: boolean;
  readonly time: string;
};

/** What the session is showing, which decides how it reads the next line. */
export type Mode =
  | { readonly name: 'menu' | 'play' }
  | { readonly name: 'continue'; readonly saves: readonly SaveEntry[] }
  | { readonly name: 'naming'; readonly defaultValue: string }
  | { readonly name: 'overwrite'; readonly saveName: string }
  /** An author's command is asking for more information. */
  | { readonly name: 'asking'; readonly title: string; readonly question: FormQuestion }
  /** A yes-or-no question. Yes dispatches `yes`, and no dispatches `cancel`. */
  | { readonly name: 'confirm'; readonly question: string; readonly yes: LeaveAction };

export type SessionSetup = {
  /** What New Game starts. Continuing a save works even if this could not be read. */
  readonly world: Parsed<World>;
  /** Fixes where puzzles go. */
  readonly seed: Seed | undefined;
  /** A random number for this session. Game ids come from it, and so does a missing seed. */
  readonly entropy: Seed;
  /** The world's files. If they are known, New Game reads them again first. */
  readonly files?: WorldFiles;
  /** Whether autosaves are really written. If they are, quitting loses nothing. */
  readonly autosaves?: boolean;
  /** In the author's mode, `/` commands edit the world and games are not autosaved. */
  readonly isAuthor?: boolean;
};

/** The whole state of the adventure: its menus, and the game in progress with its undo history. */
export type Session = SessionSetup & {
  readonly gamesStarted: number;
  readonly timeline?: Timeline<Game>;
  readonly mode: Mode;
  /** The screen that is showing, or that `cancel` returns to from a question. */
  readonly screen: 'menu' | 'play';
  readonly memory: ParserMemory;
  /** Commands since the last move that were not moves. They join the script at the next move. */
  readonly asides: readonly string[];
  /** The last messages of the game in progress, which are stored in its saves. */
  readonly recap: readonly Message[];
  /** The step that the last hint was about, and how much of it the hint revealed. */
  readonly lastHint?: { readonly step: string; readonly level: number };
  /** The game when it was started, loaded or last saved by name, to detect unsaved moves. */
  readonly lastSaved?: Game;
  /** The move count at the last reload. With no moves since then, `undo` takes back an edit. */
  readonly movesAtReload?: number;
  /** Why the latest autosave failed, until one succeeds. */
  readonly autosaveError?: string;
};

/** What Continue opens: a save, or a bare map with visited flags. */
export type Continued = { readonly game: Game } | { readonly world: World };

/** What an author's command did to the files, and the number of the room that it leads to. */
export type AppliedEdit = Pick<WorldEdit, 'summary' | 'details'> & { readonly room: number };

/** The effects that the author's editing code handles. */
export type AuthorEffect = AuthorRequest | { readonly type: 'answer'; readonly text: string };

export type SessionAction =
  | Move
  | MenuAction
  | { readonly type: 'changeWorld'; readonly world: Parsed<World>; readonly seed: Seed | undefined }
  /** The world's files have changed, and the game continues in the new version. */
  | { readonly type: 'reload'; readonly world: Parsed<World>; readonly edit?: AppliedEdit }
  | AuthorEffect
  // The store dispatches the rest after it has handled an effect.
  | { readonly type: 'listed'; readonly saves: readonly SaveEntry[] }
  | {
      readonly type: 'loaded';
      readonly path: string;
      readonly continued: Continued;
      readonly problemList: ProblemList;
    }
  /** `world` is undefined if the files have not changed. */
  | { readonly type: 'worldRead'; readonly world: Parsed<World> | undefined }
  | { readonly type: 'refused'; readonly problemList: ProblemList }
  | { readonly type: 'saved'; readonly path: string }
  | { readonly type: 'hintFound'; readonly game: Game; readonly hint: Hint }
  | { readonly type: 'asked'; readonly title: string; readonly question: FormQuestion }
  | { readonly type: 'report'; readonly message: Message }
  | { readonly type: 'nameTaken'; readonly saveName: string }
  | { readonly type: 'autosaved'; readonly error: string | undefined }
  | { readonly type: 'failed'; readonly reason: string };

/** Asks for a test plan that types `lines` in a new game of `world` with `seed`. */
export type ScriptEffect = {
  readonly type: 'script';
  readonly world: World;
  readonly seed: Seed;
  readonly lines: readonly string[];
};

export type SessionEffect =
  | { readonly type: 'list' | 'quit' }
  | { readonly type: 'load'; readonly path: string }
  | { readonly type: 'readWorld'; readonly files: WorldFiles }
  | (Required<Extract<MenuAction, { type: 'save' }>> & { readonly game: Game })
  | { readonly type: 'autosave' | 'findHint'; readonly game: Game }
  /** Asks the host to write the messages that it has shown since the game began. */
  | { readonly type: 'transcript'; readonly title: string }
  | ScriptEffect
  | AuthorEffect;

export type SessionStep = Step<Session, SessionEffect>;

export function toMode(session: Session, mode: Mode, messages?: readonly Message[]): SessionStep {
  const screen = mode.name === 'menu' || mode.name === 'play' ? mode.name : session.screen;
  return { state: { ...session, mode, screen }, messages };
}

export const backToScreen = (session: Session): Session =>
  toMode(session, { name: session.screen }).state;
