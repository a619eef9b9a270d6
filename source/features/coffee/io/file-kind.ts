import { Certainty, type FileKind } from '@/system/files/file-kinds';

const opensJson = /^(\[\s*([[\]{/"]|$)|\{\s*(["'}/]|\w+\s*:|$)|\/[/*])/;

export const houseKind: FileKind = {
  name: 'house',
  noun: 'a Coffee Maker Quest house',
  command: 'coffee',
  fileName: /^rooms\.config$/i,
  recognise({ text, lines }) {
    const isRecords = lines.some((line) => line.includes('~')) && !/"adjective"/i.test(text);
    return opensJson.test(text) && !isRecords ? Certainty.likely : Certainty.none;
  },
};
