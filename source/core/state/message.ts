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
