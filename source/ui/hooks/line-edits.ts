import { graphemes } from '../../core/text/width';

/** A line being typed, on either side of the cursor. */
export type Line = { readonly before: string; readonly after: string };

export const lineOf = (text: string): Line => ({ before: text, after: '' });

const lastCharacter = (text: string): string => graphemes(text.slice(-64)).at(-1) ?? '';

export const firstCharacter = (text: string): string => graphemes(text.slice(0, 64))[0] ?? '';

const backspace = ({ before, after }: Line): Line => ({
  before: before.slice(0, before.length - lastCharacter(before).length),
  after,
});

const erase = ({ before, after }: Line): Line => ({
  before,
  after: after.slice(firstCharacter(after).length),
});

type Edit = {
  readonly keys: readonly string[];
  readonly help: string;
  readonly apply: (line: Line) => Line;
};

/** The editing keys that ink-text-input lacks, or in which it would split an emoji. */
export const lineEdits: readonly Edit[] = [
  {
    keys: ['left'],
    help: 'Move left',
    apply: (line) => ({ ...backspace(line), after: lastCharacter(line.before) + line.after }),
  },
  {
    keys: ['right'],
    help: 'Move right',
    apply: (line) => ({ ...erase(line), before: line.before + firstCharacter(line.after) }),
  },
  {
    keys: ['home', 'ctrl+a'],
    help: 'Move to the start',
    apply: ({ before, after }) => ({ before: '', after: before + after }),
  },
  {
    keys: ['end', 'ctrl+e'],
    help: 'Move to the end',
    apply: ({ before, after }) => lineOf(before + after),
  },
  { keys: ['backspace'], help: 'Delete to the left', apply: backspace },
  { keys: ['delete', 'ctrl+d'], help: 'Delete to the right', apply: erase },
  {
    keys: ['ctrl+w'],
    help: 'Delete the word before the cursor',
    apply: ({ before, after }) => ({
      before: before.slice(0, before.trimEnd().lastIndexOf(' ') + 1),
      after,
    }),
  },
  { keys: ['ctrl+u'], help: 'Delete to the start', apply: ({ after }) => ({ before: '', after }) },
  { keys: ['ctrl+k'], help: 'Delete to the end', apply: ({ before }) => lineOf(before) },
];
