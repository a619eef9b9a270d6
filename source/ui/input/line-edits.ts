import { graphemes } from '@/core/text/width';

/** The line being typed, split at the caret. */
export type EditedLine = { readonly before: string; readonly after: string };

export const withCaretAtEnd = (text: string): EditedLine => ({ before: text, after: '' });

// These functions measure from the caret to a boundary. A negative distance is to the left.
const characterLeft = ({ before }: EditedLine): number =>
  -(graphemes(before.slice(-64)).at(-1)?.length ?? 0);
const characterRight = ({ after }: EditedLine): number =>
  graphemes(after.slice(0, 64))[0]?.length ?? 0;

/**
 * Includes any spaces or punctuation between the word and the caret. Only the last 200 characters
 * are searched, to keep a huge line fast.
 */
const wordLeft = ({ before }: EditedLine): number =>
  -/[\p{L}\p{M}\p{N}]*[^\p{L}\p{M}\p{N}]*$/u.exec(before.slice(-200))![0].length;
const wordRight = ({ after }: EditedLine): number =>
  /^[^\p{L}\p{M}\p{N}]*[\p{L}\p{M}\p{N}]*/u.exec(after)![0].length;
const spaceLeft = ({ before }: EditedLine): number =>
  before.trimEnd().lastIndexOf(' ') + 1 - before.length;

function move({ before, after }: EditedLine, distance: number): EditedLine {
  const [text, at] = [before + after, before.length + distance];
  return { before: text.slice(0, at), after: text.slice(at) };
}

const erase = ({ before, after }: EditedLine, distance: number): EditedLine =>
  distance < 0
    ? { before: before.slice(0, distance), after }
    : { before, after: after.slice(distance) };

type Edit = readonly [keys: string, help: string, apply: (line: EditedLine) => EditedLine];

/** The editing keys that ink-text-input either lacks or gets wrong by splitting an emoji. */
export const lineEdits: readonly Edit[] = [
  ['left', 'Move left', (line) => move(line, characterLeft(line))],
  ['right', 'Move right', (line) => move(line, characterRight(line))],
  ['ctrl+left alt+b alt+left', 'Move a word left', (line) => move(line, wordLeft(line))],
  ['ctrl+right alt+f alt+right', 'Move a word right', (line) => move(line, wordRight(line))],
  ['home ctrl+a', 'Move to the start', (line) => move(line, -line.before.length)],
  ['end ctrl+e', 'Move to the end', (line) => move(line, line.after.length)],
  ['backspace', 'Delete to the left', (line) => erase(line, characterLeft(line))],
  ['delete ctrl+d', 'Delete to the right', (line) => erase(line, characterRight(line))],
  ['alt+backspace', 'Delete a word to the left', (line) => erase(line, wordLeft(line))],
  ['alt+d', 'Delete a word to the right', (line) => erase(line, wordRight(line))],
  ['ctrl+w', 'Delete back to a space', (line) => erase(line, spaceLeft(line))],
  ['ctrl+u', 'Delete to the start', (line) => erase(line, -line.before.length)],
  ['ctrl+k', 'Delete to the end', (line) => erase(line, line.after.length)],
];
