import { graphemes } from '@/core/text/width';

/** A line being typed, on either side of the cursor. */
export type EditedLine = { readonly before: string; readonly after: string };

export const withCaretAtEnd = (text: string): EditedLine => ({ before: text, after: '' });

const lastCharacter = (text: string): string => graphemes(text.slice(-64)).at(-1) ?? '';

export const firstCharacter = (text: string): string => graphemes(text.slice(0, 64))[0] ?? '';

const backspace = ({ before, after }: EditedLine): EditedLine => ({
  before: before.slice(0, before.length - lastCharacter(before).length),
  after,
});

const erase = ({ before, after }: EditedLine): EditedLine => ({
  before,
  after: after.slice(firstCharacter(after).length),
});

/** A word, with whatever lies between it and the cursor. Only so much of a long line is searched. */
const wordBefore = ({ before }: EditedLine): number =>
  /[\p{L}\p{M}\p{N}]*[^\p{L}\p{M}\p{N}]*$/u.exec(before.slice(-200))![0].length;
const wordAfter = ({ after }: EditedLine): number =>
  /^[^\p{L}\p{M}\p{N}]*[\p{L}\p{M}\p{N}]*/u.exec(after)![0].length;

function moved({ before, after }: EditedLine, by: number): EditedLine {
  const [text, at] = [before + after, before.length + by];
  return { before: text.slice(0, at), after: text.slice(at) };
}

type Edit = {
  readonly keys: readonly string[];
  readonly help: string;
  readonly apply: (line: EditedLine) => EditedLine;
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
    keys: ['ctrl+left', 'alt+b', 'alt+left'],
    help: 'Move a word left',
    apply: (line) => moved(line, -wordBefore(line)),
  },
  {
    keys: ['ctrl+right', 'alt+f', 'alt+right'],
    help: 'Move a word right',
    apply: (line) => moved(line, wordAfter(line)),
  },
  {
    keys: ['home', 'ctrl+a'],
    help: 'Move to the start',
    apply: ({ before, after }) => ({ before: '', after: before + after }),
  },
  {
    keys: ['end', 'ctrl+e'],
    help: 'Move to the end',
    apply: ({ before, after }) => withCaretAtEnd(before + after),
  },
  { keys: ['backspace'], help: 'Delete to the left', apply: backspace },
  { keys: ['delete', 'ctrl+d'], help: 'Delete to the right', apply: erase },
  {
    keys: ['alt+backspace'],
    help: 'Delete a word to the left',
    apply: (line) => ({ ...line, before: moved(line, -wordBefore(line)).before }),
  },
  {
    keys: ['alt+d'],
    help: 'Delete a word to the right',
    apply: (line) => ({ ...line, after: line.after.slice(wordAfter(line)) }),
  },
  {
    keys: ['ctrl+w'],
    help: 'Delete back to a space',
    apply: ({ before, after }) => ({
      before: before.slice(0, before.trimEnd().lastIndexOf(' ') + 1),
      after,
    }),
  },
  { keys: ['ctrl+u'], help: 'Delete to the start', apply: ({ after }) => ({ before: '', after }) },
  { keys: ['ctrl+k'], help: 'Delete to the end', apply: ({ before }) => withCaretAtEnd(before) },
];
