import type { Parsed, ProblemList } from '@/core/reading/problem';
import type { Seed } from '@/core/state/random';
import type { Message, Step } from '@/core/state/reducer';
import type { Timeline } from '@/core/state/timeline';
import type { WorldEdit } from '../author/changes';
import type { FormQuestion } from '../author/forms';
import type { Game } from '../game';
import type { Talk } from '../language/understand';
import type { AuthorRequest, Leaving, MenuAction, Move } from '../play/actions';
import type { Hint } from '../search/hint';
import type { World, WorldFiles } from '../world';

/** A line of the Continue list. */
export type SaveEntry = {
  readonly path: string;
  readonly name: string;
  /** Its room and progress, or what is wrong with it. */
  readonly summary: string;
  readonly isDamaged: boolean;
  readonly time: string;
};

export type Mode =
  | { readonly name: 'menu' | 'play' }
  | { readonly name: 'continue'; readonly saves: readonly SaveEntry[] }
  | { readonly name: 'naming'; readonly offered: string }
  | { readonly name: 'overwrite'; readonly saveName: string }
  /** A question of an author's form. */
  | { readonly name: 'asking'; readonly title: string; readonly question: FormQuestion }
  /** A question of yes or no. No is `cancel`. */
  | { readonly name: 'confirm'; readonly question: string; readonly yes: Leaving };

export type SessionSetup = {
  /** What New Game starts. Continuing a save works even if this could not be read. */
  readonly world: Parsed<World>;
  /** Fixes where puzzles go. */
  readonly seed: Seed | undefined;
  /** Random for each session. It gives game ids, and without a seed the places of puzzles. */
  readonly entropy: Seed;
  /** Where the world came from. With this, New Game asks for it to be read again. */
  readonly files?: WorldFiles | undefined;
  /** Whether requests to autosave are carried out, so that quitting loses nothing. */
  readonly autosaves?: boolean | undefined;
  /** The author's mode: `/` commands edit the world, and a game in it is a draft. */
  readonly isAuthor?: boolean | undefined;
};

/** The adventure as a whole: its menus, and the game in progress with its past. */
export type Session = SessionSetup & {
  readonly gamesStarted: number;
  readonly timeline: Timeline<Game> | undefined;
  readonly mode: Mode;
  /** The screen behind a question, to which `cancel` returns. */
  readonly home: 'menu' | 'play';
  readonly talk: Talk;
  /** The commands since the last move, which changed nothing. */
  readonly asides: readonly string[];
  /** The last screens of the game in progress, which go into its saves. */
  readonly recap: readonly Message[];
  /** The step that the last hint was about, and how much of it was given away. */
  readonly hinted: { readonly step: string; readonly level: number } | undefined;
  /** The game as it was begun, continued or last saved by name. */
  readonly kept: Game | undefined;
  /** The move count when the files were last reloaded. Undo at that point takes back the edit. */
  readonly movesAtReload?: number | undefined;
  /** Why the latest autosave failed, until one succeeds. */
  readonly autosaveFault: string | undefined;
};

/** What Continue opens: a save, or a bare map with visited flags. */
export type Continued = { readonly game: Game } | { readonly world: World };

/** What an author's command did to the files, and the number of the room that it leads to. */
export type EditNews = Pick<WorldEdit, 'summary' | 'details'> & { readonly room: number };

/** What the session passes on to the author's desk. */
export type AuthorEffect = AuthorRequest | { readonly type: 'answer'; readonly text: string };

export type SessionAction =
  | Move
  | MenuAction
  | { readonly type: 'changeWorld'; readonly world: Parsed<World>; readonly seed: Seed | undefined }
  /** The world's files have changed, and the game goes on in the new reading. */
  | { readonly type: 'reload'; readonly world: Parsed<World>; readonly edit?: EditNews }
  | { readonly type: 'answer'; readonly text: string }
  // The answers to requests:
  | { readonly type: 'listed'; readonly saves: readonly SaveEntry[] }
  | {
      readonly type: 'loaded';
      readonly path: string;
      readonly continued: Continued;
      readonly problemList: ProblemList;
    }
  /** Without a world if its files have not changed. */
  | { readonly type: 'worldRead'; readonly world: Parsed<World> | undefined }
  | { readonly type: 'refused'; readonly problemList: ProblemList }
  | { readonly type: 'saved' | 'scripted'; readonly path: string }
  | { readonly type: 'hintFound'; readonly game: Game; readonly hint: Hint }
  | { readonly type: 'asked'; readonly title: string; readonly question: FormQuestion }
  | { readonly type: 'noted'; readonly text: string }
  | { readonly type: 'nameTaken'; readonly saveName: string }
  | { readonly type: 'autosaved'; readonly fault: string | undefined }
  | { readonly type: 'failed'; readonly reason: string };

/** What it takes to write a game as a test plan: `lines`, typed in a new game with `seed`. */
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
  | {
      readonly type: 'save';
      readonly saveName: string;
      readonly game: Game;
      readonly replace: boolean;
    }
  | { readonly type: 'autosave' | 'findHint'; readonly game: Game }
  | ScriptEffect
  | AuthorEffect;

export type SessionStep = Step<Session, SessionEffect>;

export function toMode(session: Session, mode: Mode): Session {
  const { name } = mode;
  return { ...session, mode, home: name === 'menu' || name === 'play' ? name : session.home };
}

export const toHome = (session: Session): Session => toMode(session, { name: session.home });
