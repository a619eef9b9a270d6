// Reads the names that Canvas and Moodle give to the files and folders in a class's download.

export type DownloadName = {
  readonly student: string;
  /** The number that tells two students of one name apart. Only downloads have it. */
  readonly id?: string | undefined;
  /** Canvas numbers its uploads, so a higher number is a later file. */
  readonly upload?: number;
  /** The names to save a file under. A folder has none. */
  readonly fileNames: readonly string[];
};

/** For example "Ada Ng_7_assignsubmission_file_Main.java". */
const moodle = /^(.+)_(\d+)_assignsubmission_[a-z]+(?:_(.*))?$/;
/** For example "ngada_LATE_7_1234_Main.java", where 7 is the student's number and 1234 the upload's. */
const canvas = /^(.+?)(?:_late)?_(\d+)_(?:(\d+)_(.+)|(?:link|text)\.html)$/i;

/** Splits "ada.tar.gz" into "ada" and ".tar.gz". */
const extension = /(\.tar)?\.[^.]+$/;

/**
 * Canvas adds "-1" to a file that is submitted again. The number may also be part of the real name
 * of a data file, as in "level-1.txt", so such a file gets both names.
 */
function canvasFileNames(name: string): string[] {
  const restored = name.replace(/(?<=.)(-\d{1,2})+(?=\.[^.]+$)/, '');
  const isCode = /\.(java|class|jar|py|[ch](pp)?|cc|cxx|zip)$/i.test(name);
  return isCode || restored === name ? [restored] : [name, restored];
}

/** A file that comes from neither Canvas nor Moodle is taken to be named after its student. */
export const readPlainName = (name: string): DownloadName => ({
  student: name.replace(extension, '') || name,
  fileNames: [name],
});

export function readDownloadName(name: string, isFolder: boolean): DownloadName {
  // What follows the student's name becomes a path, so it may not be "..".
  const usable = (fileName = ''): string => (/[^.]/.test(fileName) ? fileName : name);
  const inMoodle = moodle.exec(name);
  if (inMoodle) {
    const [, student, id, fileName] = inMoodle;
    return { student: student!, id, fileNames: isFolder ? [] : [usable(fileName)] };
  }
  if (isFolder) return { student: name, fileNames: [] };
  const inCanvas = canvas.exec(name);
  if (!inCanvas) return readPlainName(name);
  const [, student, id, upload = 0, fileName] = inCanvas;
  const fileNames = canvasFileNames(usable(fileName));
  return { student: student!, id, upload: Number(upload), fileNames };
}
