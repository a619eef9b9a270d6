import { Certainty, type FileKind } from '@/system/files/file-kinds';

const comments = /\/\/.*|\/\*[^]*?(\*\/|$)/g;
const opensJson = /^[[{]/;
const houseKey = /\b(adjective|furnishing|rooms)["']?\s*:/i;

export const houseKind: FileKind = {
  name: 'house',
  noun: 'a Coffee Maker Quest house',
  command: 'coffee',
  fileName: /^rooms\.config$/i,
  recognise({ text }) {
    const isJson = opensJson.test(text.replace(comments, '').trimStart());
    return isJson && houseKey.test(text) ? Certainty.likely : Certainty.none;
  },
};
