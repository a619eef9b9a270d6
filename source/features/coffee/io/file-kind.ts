import { Certainty, type FileKind } from '@/system/files/file-kinds';

const comments = /\/\/.*|\/\*[^]*?(\*\/|$)/g;
const houseKey = /\b(adjective|furnishing|rooms)["']?\s*:/i;

/** Lets `check` and `map` recognise a house, by its file name or by its first lines. */
export const houseKind: FileKind = {
  name: 'house',
  noun: 'a Coffee Maker Quest house',
  command: 'coffee',
  fileName: /^rooms\.config$/i,
  recognise({ text }) {
    const isJson = /^[[{]/.test(text.replace(comments, '').trimStart());
    return isJson && houseKey.test(text) ? Certainty.likely : Certainty.none;
  },
};
