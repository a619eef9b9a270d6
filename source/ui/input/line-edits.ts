import { graphemes } from '@/core/text/width';

/** The line being typed, split at the caret. */
export type EditedLine = { readonly before: string; readonly after: string };

export const withCaretAtEnd = (text: string): EditedLine => ({ before: text, after: '' });

const characterBefore = ({ before }: EditedLine): number =>
  graphemes(before.slice(-64)).at(-1)?.length ?? 0;
const characterAfter = ({ after }: EditedLine): number =>
  graphemes(after.slice(0, 64))[0]?.length ?? 0;

/**
 * The length of the previous word, including any spaces or punctuation between it and the caret.
 * Only the last 200 characters are searched, to keep a huge line fast.
 */
const wordBefore = ({ before }: EditedLine): number =>
  /[\p{L}\p{M}\p{N}]*[^\p{L}\p{M}\p{N}]*$/u.exec(before.slice(-200))![0].length;
const wordAfter = ({ after }: EditedLine): number =>
  /^[^\p{L}\p{M}\p{N}]*[\p{L}\p{M}\p{N}]*/u.exec(after)![0].length;

function moved({ before, after }: EditedLine, by: number): EditedLine {
  const [text, at] = [before + after, before.length + by];
  return { before: text.slice(0, at), after: text.slice(at) };
}

const cutBefore = (line: EditedLine, length: number): EditedLine => ({
  ...line,
  before: moved(line, -length).before,
});
const cutAfter = (line: EditedLine, length: number): EditedLine => ({
  ...line,
  after: line.after.slice(length),
});
const backToSpace = ({ before }: EditedLine): number =>
  before.length - before.trimEnd().lastIndexOf(' ') - 1;

type Edit = readonly [keys: string, help: string, apply: (line: EditedLine) => EditedLine];

/** The editing keys that ink-text-input either lacks or gets wrong by splitting an emoji. */
export const lineEdits: readonly Edit[] = [
  ['left', 'Move left', (line) => moved(line, -characterBefore(line))],
  ['right', 'Move right', (line) => moved(line, characterAfter(line))],
  ['ctrl+left alt+b alt+left', 'Move a word left', (line) => moved(line, -wordBefore(line))],
  ['ctrl+right alt+f alt+right', 'Move a word right', (line) => moved(line, wordAfter(line))],
  ['home ctrl+a', 'Move to the start', (line) => moved(line, -line.before.length)],
  ['end ctrl+e', 'Move to the end', (line) => moved(line, line.after.length)],
  ['backspace', 'Delete to the left', (line) => cutBefore(line, characterBefore(line))],
  ['delete ctrl+d', 'Delete to the right', (line) => cutAfter(line, characterAfter(line))],
  ['alt+backspace', 'Delete a word to the left', (line) => cutBefore(line, wordBefore(line))],
  ['alt+d', 'Delete a word to the right', (line) => cutAfter(line, wordAfter(line))],
  ['ctrl+w', 'Delete back to a space', (line) => cutBefore(line, backToSpace(line))],
  ['ctrl+u', 'Delete to the start', (line) => cutBefore(line, line.before.length)],
  ['ctrl+k', 'Delete to the end', (line) => cutAfter(line, line.after.length)],
];
