import { Certainty, type FileKind } from '@/system/files/file-kinds';

export const planKind: FileKind = {
  name: 'plan',
  noun: 'a test plan',
  command: 'test',
  // A plan can expect any text, so it may look like any other kind as well.
  recognise: ({ file, text }) =>
    /\.plan$/i.test(file) || /^ *\*\* *game *:/im.test(text) ? Certainty.certain : Certainty.none,
};
