// Recognises a file's format from its name or its first lines. That lets `check` take any file,
// and lets a command say "this looks like a save, not an island map".
import { basename } from 'node:path';
import type { Parsed } from '@/core/reading/problem';
import type { Source } from '@/core/reading/source';
import { largest } from '@/core/text/numbers';

export const megabyte = 1024 * 1024;
export const defaultMaxBytes = 8 * megabyte;

/** The start of a file, from which its kind is recognised. */
export type FileSample = Source & { readonly lines: readonly string[] };

/** How well a sample matches a kind. The best match wins, and a tie goes to the first registered. */
export const Certainty = { none: 0, possible: 1, likely: 2, strong: 3, certain: 4 } as const;
export type Certainty = (typeof Certainty)[keyof typeof Certainty];

/** One format that the program reads. */
export type FileKind = {
  readonly name: string;
  /** For example, "an island map". */
  readonly noun: string;
  /** The command that opens this kind of file. */
  readonly command: string;
  readonly maxBytes?: number;
  /** An empty file of this kind is read like any other, instead of being refused. */
  readonly mayBeEmpty?: boolean;
  /** A file whose name matches is assumed to be of this kind, whatever it contains. */
  readonly fileName?: RegExp;
  /** The kinds whose broken files can be mistaken for this kind. For them, a match is only a hint. */
  readonly resembles?: readonly string[];
  /** This must also recognise a file that has errors. */
  readonly recognise: (sample: FileSample) => Certainty;
};

/** The result of `check`. Its value is a summary of a valid file. Only a world has `finishable`. */
export type CheckResult = Parsed<string> & { readonly finishable?: boolean | null };

let kinds: readonly FileKind[] = [];

/** The app calls this once, so that a feature can recognise the files of features it cannot import. */
export function registerFileKinds(all: readonly FileKind[]): void {
  kinds = all;
}

export const kindByName = (path: string): FileKind | undefined =>
  kinds.find(({ fileName }) => fileName?.test(basename(path)));

/** The first lines that are neither blank nor comments. */
export const sampleLines = (text: string): string[] =>
  text
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line !== '' && !/^#( |$)/.test(line))
    .slice(0, 40);

export function guessKind(source: Source): FileKind | undefined {
  const [text = '', textWithTabs] = [source.text, source.textWithTabs].map((whole) =>
    whole?.trimStart().slice(0, 16_384),
  );
  const sample = { file: source.file, text, textWithTabs, lines: sampleLines(text) };
  const certainties = kinds.map(({ recognise }) => recognise(sample));
  const best = largest(certainties);
  return best > 0 ? kinds[certainties.indexOf(best as Certainty)] : undefined;
}
