import { basename } from 'node:path';
import type { Parsed } from '@/core/reading/problem';
import type { Source } from '@/core/reading/source';
import { largest } from '@/core/text/numbers';

export const megabyte = 1024 * 1024;
export const usualMostBytes = 8 * megabyte;

/** The start of a file, to tell its kind by. */
export type FileSample = Source & { readonly lines: readonly string[] };

/** How surely a sample is of a kind. The surest kind wins, and of equals the first registered. */
export const Certainty = { none: 0, possible: 1, likely: 2, strong: 3, certain: 4 } as const;
export type Certainty = (typeof Certainty)[keyof typeof Certainty];

/** One format that the program reads. */
export type FileKind = {
  readonly name: string;
  /** "an island map" */
  readonly noun: string;
  /** The command that takes it. */
  readonly command: string;
  readonly mostBytes?: number;
  /** An empty file of this kind is read like any other, instead of being refused. */
  readonly mayBeEmpty?: boolean;
  /** A file with such a name is taken for this kind, unopened. */
  readonly fileName?: RegExp;
  /** A faulty file of these kinds can pass for this one, so looking like it is only a hint. */
  readonly resembles?: readonly string[];
  /** Judges a file by its start, whether or not it is sound. */
  readonly recognise: (sample: FileSample) => Certainty;
};

/** What `check` finds. The value sums up a sound file. Only a world says if it is `finishable`. */
export type Check = Parsed<string> & { readonly finishable?: boolean | null };

let kinds: readonly FileKind[] = [];

/** Called once by the app, so that any reader can name a file of another feature's kind. */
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

/** What a file looks like, if that is clear. */
export function guessKind(source: Source): FileKind | undefined {
  const [text = '', tabbed] = [source.text, source.tabbed].map((whole) =>
    whole?.trimStart().slice(0, 16_384),
  );
  const sample = { file: source.file, text, tabbed, lines: sampleLines(text) };
  const certainties = kinds.map(({ recognise }) => recognise(sample));
  const surest = largest(certainties);
  return surest > 0 ? kinds[certainties.findIndex((each) => each === surest)] : undefined;
}
