/** The kind of a message, which a front end uses to style it. Plain mode prints only the text. */
export type MessageKind =
  | 'text'
  | 'title'
  | 'note'
  | 'good'
  | 'warning'
  | 'bad'
  | 'question'
  /** The command that the player typed. */
  | 'echo'
  /** The first message of a new game. The story pane hides everything before it. */
  | 'opening';

export type Message = { readonly kind: MessageKind; readonly text: string };

export const say = (text: string, kind: MessageKind = 'text'): Message => ({ kind, text });

/**
 * The result of one action. A reducer does no I/O, so it returns the messages to show and the
 * effects to carry out as data.
 */
export type Step<State, Effect = never> = {
  /** The new state. It must be the same object as before if the action changed nothing. */
  readonly state: State;
  readonly messages?: readonly Message[];
  readonly effects?: readonly Effect[];
  /** Set this to clear the undo history, so that the action cannot be undone. */
  readonly isFinal?: boolean;
};

/** Every game is a reducer. Its state, including any random generator, is immutable plain data. */
export type Reducer<State, Action, Effect = never> = (
  state: State,
  action: Action,
) => Step<State, Effect>;

/** Rejects an action: the state stays the same, and the player is told why. */
export function refuse<State>(state: State, reason: string): Step<State> {
  return { state, messages: [say(reason, 'bad')] };
}
