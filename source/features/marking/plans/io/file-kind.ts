import { Certainty, type FileKind } from '@/system/files/file-kinds';

export const planKind: FileKind = {
  name: 'plan',
  noun: 'a test plan',
  command: 'test',
  // A plan can quote any text, so it must win over the other kinds of file that it resembles.
  recognise: ({ file, text }) =>
    /\.plan$/i.test(file) || /^ *\*\* *game *:/im.test(text) ? Certainty.certain : Certainty.none,
};
