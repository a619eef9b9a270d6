// People sometimes save a map or a world from Word or Excel in that program's own format. This
// recognises such files, so that the error message can say how to save them as text.

const saveAsText = 'use Save As, and choose Plain Text (.txt) and UTF-8';
const saveAsCsv = 'use Save As, and choose CSV UTF-8';

const zip = 'PK\x03\x04';
/** The container that Microsoft Office used before 2007. */
const oldOffice = '\xd0\xcf\x11\xe0';

/** Formats with the same `start` are told apart by a string in the file. The first match wins. */
// prettier-ignore
const documents = [
  { start: '{\\rtf', name: 'an RTF document', advice: `${saveAsText} (in TextEdit: Format, Make Plain Text)` },
  { start: '%PDF-', name: 'a PDF document', advice: 'copy its text into a text editor, and save that' },
  { start: zip, contains: 'word/', name: 'a Word document', advice: saveAsText },
  { start: zip, contains: 'xl/', name: 'an Excel workbook', advice: saveAsCsv },
  { start: zip, contains: 'opendocument.text', name: 'an OpenDocument text', advice: saveAsText },
  { start: zip, contains: 'opendocument.spread', name: 'an OpenDocument spreadsheet', advice: saveAsCsv },
  { start: zip, name: 'a zip archive', advice: 'unpack it, and give the file inside' },
  { start: oldOffice, contains: 'W\0o\0r\0k\0b\0o\0o\0k', name: 'an Excel workbook', advice: saveAsCsv },
  { start: oldOffice, name: 'a Word or other Office document', advice: saveAsText },
];

const latin1 = (bytes: Uint8Array): string => String.fromCharCode(...bytes);

export function recogniseDocument(bytes: Uint8Array): { name: string; advice: string } | undefined {
  const signature = latin1(bytes.subarray(0, 8));
  const candidates = documents.filter(({ start }) => signature.startsWith(start));
  if (candidates.length === 0) return undefined;
  // Both kinds of container list their contents near the start or the end of the file.
  const ends = latin1(bytes.subarray(0, 8192)) + latin1(bytes.subarray(-8192));
  return candidates.find(({ contains = '' }) => ends.includes(contains));
}
