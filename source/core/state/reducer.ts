/** What a line is, from which a front end chooses its look. Plain mode prints the text alone. */
export type MessageKind =
  | 'text'
  | 'title'
  | 'note'
  | 'good'
  | 'warning'
  | 'bad'
  | 'question'
  /** The player's own line. */
  | 'echo'
  /** The first line of a game: the story pane shows nothing from before it. */
  | 'opening';

export type Message = { readonly kind: MessageKind; readonly text: string };

export const say = (text: string, kind: MessageKind = 'text'): Message => ({ kind, text });

/** What one action did. A reducer does no I/O, so all that it wants said or done is data here. */
export type Step<State, Effect = never> = {
  /** The very same object as before if the action changed nothing. */
  readonly state: State;
  readonly says?: readonly Message[];
  readonly effects?: readonly Effect[];
  /** Undo must never go back past this action. */
  readonly isFinal?: boolean;
};

/** The contract of every game. State is immutable plain data, random generators included. */
export type Reducer<State, Action, Effect = never> = (
  state: State,
  action: Action,
) => Step<State, Effect>;

/** The step of an action that cannot be done: nothing changes, and the player is told why. */
export function refuse<State>(state: State, reason: string): Step<State> {
  return { state, says: [say(reason, 'bad')] };
}
