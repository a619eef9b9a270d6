const asText = 'use Save As, and choose Plain Text (.txt) and UTF-8';
const asCsv = 'use Save As, and choose CSV UTF-8';

const [zip, compound] = ['PK\x03\x04', '\xd0\xcf\x11\xe0'];
const textEdit = '(in TextEdit: Format, Make Plain Text)';

/** Each is known by how it starts, and a zip or compound file also by a name inside it. */
const documents = [
  { start: '{\\rtf', name: 'an RTF document', cure: `${asText} ${textEdit}` },
  { start: zip, holds: 'word/', name: 'a Word document', cure: asText },
  { start: zip, holds: 'xl/', name: 'an Excel workbook', cure: asCsv },
  { start: zip, holds: 'opendocument.text', name: 'an OpenDocument text', cure: asText },
  { start: zip, holds: 'opendocument.spread', name: 'an OpenDocument spreadsheet', cure: asCsv },
  { start: zip, name: 'a zip archive', cure: 'unpack it, and give the file inside' },
  { start: compound, holds: 'W\0o\0r\0k\0b\0o\0o\0k', name: 'an Excel workbook', cure: asCsv },
  { start: compound, name: 'a Word or other Office document', cure: asText },
  {
    start: '%PDF-',
    name: 'a PDF document',
    cure: 'copy its text into a text editor, and save that',
  },
];

const latin1 = (bytes: Uint8Array): string =>
  Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');

/** What a word processor or a spreadsheet saved in place of text, and how to get text from it. */
export function documentKind(bytes: Uint8Array): { name: string; cure: string } | undefined {
  const first = latin1(bytes.subarray(0, 8));
  const candidates = documents.filter(({ start }) => first.startsWith(start));
  if (candidates.length === 0) return undefined;
  const ends = latin1(bytes.subarray(0, 8192)) + latin1(bytes.subarray(-8192));
  return candidates.find(({ holds = '' }) => ends.includes(holds));
}
