import type { ComponentType } from 'react';
import type { AnyGame, GameDefinition, GameStore } from '@/core/state/host';

/** What a game's screen folder exports: how the game looks in each place where it appears. */
export type GameView<Value = unknown, Store = GameStore> = {
  readonly Screen: ComponentType<{ readonly store: Store }>;
  /** Beside its line in the launcher. */
  readonly Cover?: ComponentType;
  /** Beside one of its files in the picker. */
  readonly Preview?: ComponentType<{ readonly value: NonNullable<Value> }>;
  /** The picker offers to open its files in this game too. */
  readonly editor?: AnyGame;
};

export type GameEntry = {
  /** That of its command. */
  readonly name: string;
  readonly title: string;
  /** Without this it is a screen of another game: not in the launcher, and given no command. */
  readonly about?: string;
  /** Chooses it in the launcher, in place of a number. */
  readonly key?: string;
  /** Apart, so that plain mode loads no React. */
  readonly loadGame: () => Promise<AnyGame>;
  readonly loadView: () => Promise<{ readonly view: GameView }>;
};

export type LoadedGame = GameEntry & GameView & { readonly game: AnyGame };

/** Holds a view to the types of its game, and then forgets them, so that one list can hold all. */
export function viewOf<Value, State, Action>(
  _game: GameDefinition<Value, State, Action, never>,
  view: GameView<Value, GameStore<State, Action>>,
): GameView {
  return view as unknown as GameView;
}
