import type { Step } from '../core/state/reducer';
import type { Findings, Reading } from '../core/reading/problem';
import type { Seed } from '../core/state/random';
import type { Timeline } from '../core/state/timeline';
import type { Travel } from '../core/state/undoable';
import type { Game } from './game';
import type { Move } from './play';
import type { World } from './world';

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
  | { readonly name: 'overwrite'; readonly saveName: string };

/** The adventure as a whole: its menus, and the game in progress with its past. */
export type Session = {
  /** What New Game starts. Continuing a save works even if this could not be read. */
  readonly world: Reading<World>;
  /** Fixes where puzzles go. */
  readonly seed: Seed | undefined;
  /** Drawn afresh for each session: the source of game ids, and of puzzle places without a seed. */
  readonly entropy: Seed;
  readonly gamesStarted: number;
  readonly timeline: Timeline<Game> | undefined;
  readonly mode: Mode;
};

/** What Continue opens: a save, or a bare map with visited flags. */
export type Continued = { readonly game: Game } | { readonly world: World };

/** What a menu can do. A line typed at a menu resolves to one of these. */
export type MenuAction =
  | { readonly type: 'menu' | 'newGame' | 'resume' | 'listSaves' | 'askSaveName' | 'quit' }
  | { readonly type: 'save'; readonly saveName: string; readonly replace: boolean }
  | { readonly type: 'load'; readonly path: string };

export type SessionAction =
  | Move
  | MenuAction
  | { readonly type: Travel }
  | {
      readonly type: 'changeWorld';
      readonly world: Reading<World>;
      readonly seed: Seed | undefined;
    }
  // The answers to requests:
  | { readonly type: 'listed'; readonly saves: readonly SaveEntry[] }
  | {
      readonly type: 'loaded';
      readonly path: string;
      readonly continued: Continued;
      readonly findings: Findings;
    }
  | { readonly type: 'refused'; readonly findings: Findings }
  | { readonly type: 'saved'; readonly path: string }
  | { readonly type: 'nameTaken'; readonly saveName: string }
  | { readonly type: 'failed'; readonly reason: string };

export type SessionRequest =
  | { readonly type: 'list' | 'quit' }
  | { readonly type: 'load'; readonly path: string }
  | {
      readonly type: 'save';
      readonly saveName: string;
      readonly game: Game;
      readonly replace: boolean;
    }
  | { readonly type: 'autosave'; readonly game: Game };

export type SessionStep = Step<Session, SessionRequest>;
