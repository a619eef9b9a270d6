import type { UndoOrRedo } from '@/core/state/timeline';
import type { Game } from '../game';
import { roomLabel } from '../world';

/** What a player does in a game: types a line, or clicks a room or an item. */
export type Move =
  | { readonly type: 'line'; readonly text: string }
  | { readonly type: 'goTo'; readonly room: number }
  | { readonly type: 'inspect' | 'pickUp'; readonly name: string };

/** The command that a player would type for a click. */
export function asTyped(game: Game, move: Move): string {
  if (move.type === 'line') return move.text;
  return move.type === 'goTo'
    ? `go ${roomLabel(game.rooms, move.room)}`
    : `${move.type.toLowerCase()} ${move.name}`;
}

/** These end the game in progress, so they may ask for confirmation unless `isSure` is set. */
export type LeaveAction = { readonly isSure?: boolean } & (
  | { readonly type: 'newGame' | 'restart' | 'quit' }
  | { readonly type: 'load'; readonly path: string }
);

/** One of the author's commands. It acts in `room`, or by default in the current room. */
export type AuthorRequest = {
  readonly type: 'author';
  readonly line: string;
  readonly room?: number;
};

/** What a menu, a key or a command can ask of the session around the game. */
export type MenuAction =
  | LeaveAction
  | { readonly type: 'menu' | 'resume' | 'cancel' | 'listSaves' }
  | { readonly type: UndoOrRedo | 'hint' | 'script' | 'transcript' | 'askSaveName' }
  | { readonly type: 'save'; readonly saveName: string; readonly replace?: boolean }
  | AuthorRequest;
