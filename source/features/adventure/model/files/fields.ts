import type { ProblemLog } from '@/core/reading/problem';
import type { SourceLine, Spot } from '@/core/reading/source';
import { quote } from '@/core/text/text';

/** The trimmed text between two ~ separators, with its place in the file. */
export type Field = Spot & { readonly text: string };

export type IntegerField = Field & { readonly value: number };

/**
 * A cursor that reads one line field by field. A line may hold several records. After an error its
 * methods still return values, so a reader can check `hasFailed` once, at the end of a record. Only
 * the first error is reported, because the later ones usually follow from it.
 */
export class Fields {
  #offset = 0;
  #recordCount = 0;
  #hasFailed = false;
  #latest: Field | undefined;
  #fieldCount = 0;
  /** How many fields the line's first record had, and the next field. Used to report a stray ~. */
  #afterFirstRecord: { field?: Field; size: number } | undefined;

  constructor(
    readonly line: SourceLine,
    /** The record as the manual writes it, for error messages. */
    public layout: string,
    readonly log: ProblemLog,
  ) {}

  get hasFailed(): boolean {
    return this.#hasFailed;
  }

  /** Whether the record that is being read is the first on its line. */
  get isFirst(): boolean {
    return this.#recordCount === 1;
  }

  /** The field that was read last. */
  get latest(): Field {
    return this.#latest!;
  }

  /** Skips any trailing `~`, and returns whether another record follows on this line. */
  startRecord(): boolean {
    const { text } = this.line;
    while (this.#offset < text.length && /[~\s]/.test(text[this.#offset]!)) this.#offset++;
    if (++this.#recordCount === 2) this.#afterFirstRecord = { size: this.#fieldCount };
    return this.#offset < text.length;
  }

  next(): Field {
    const { line } = this;
    const from = Math.min(this.#offset, line.text.length);
    const found = line.text.indexOf('~', from);
    const raw = line.text.slice(from, found === -1 ? undefined : found);
    this.#offset = from + raw.length + 1;
    const text = raw.trim();
    const start = from + raw.length - raw.trimStart().length;
    this.#latest = { line, text, start, length: text.length };
    this.#fieldCount++;
    if (this.#afterFirstRecord) this.#afterFirstRecord.field ??= this.#latest;
    return this.#latest;
  }

  /** Returns the text of the next field without consuming it. */
  peek(): string {
    const { text } = this.line;
    const end = text.indexOf('~', this.#offset);
    return text.slice(this.#offset, end === -1 ? undefined : end).trim();
  }

  /** Reports an error, unless this line already has one. */
  reject(spot: Spot, message: string): undefined {
    if (!this.#hasFailed) this.log.error(spot, message);
    this.#hasFailed = true;
  }

  /** Describes a line that has too many fields for one record and too few for two. */
  #describeExcess(): string | undefined {
    const size = this.#afterFirstRecord?.size ?? this.layout.split('~').length;
    const count = this.line.text.split('~', 2 * size).filter((text) => text.trim() !== '').length;
    if (count <= size || count === 2 * size) return undefined;
    return `the line has ${count} fields where ${size} are expected, and text cannot hold a ~`;
  }

  /** Reports that a field is not what was `expected`, with the most likely cause. */
  refuse(field: Field, expected: string): undefined {
    if (this.#hasFailed) return;
    const excess = this.#describeExcess();
    if (excess) {
      const spot = this.#afterFirstRecord?.field ?? field;
      const found = spot.text === '' ? 'an empty field' : quote(spot.text);
      const wanted = this.#afterFirstRecord ? 'the end of the record' : expected;
      return this.reject(
        spot,
        `found ${found}; expected ${wanted}: ${excess}. A record reads ${this.layout}`,
      );
    }
    const found = field.text === '' ? 'a field is missing' : `found ${quote(field.text)}`;
    const cause = !this.line.text.includes('~')
      ? 'Fields are separated by ~, and a record cannot run over two lines'
      : this.#recordCount > 1
        ? 'A record has ended earlier on this line, and text cannot hold a ~'
        : 'It is mistyped, or fields are missing or out of order';
    this.reject(field, `${found}; expected ${expected}. ${cause}. A record reads ${this.layout}`);
  }

  text(expected: string): Field {
    const field = this.next();
    if (field.text === '') this.refuse(field, expected);
    return field;
  }

  integer(expected: string): IntegerField {
    const field = this.next();
    if (!isInteger(field.text)) this.refuse(field, `${expected} (a whole number)`);
    // Copy by hand: `...field` here took a third of the time needed to read a large file.
    const { line, text, start, length } = field;
    return { line, text, start, length, value: Number(text) };
  }

  keyword<Word extends string>(words: readonly Word[], expected: string): Word {
    const field = this.next();
    const word = words.find((known) => known === field.text.toLowerCase());
    return word ?? this.refuse(field, expected) ?? words[0]!;
  }

  flag(expected: string): boolean {
    return this.keyword(['false', 'true'], `${expected} (True or False)`) === 'true';
  }
}

export const isInteger = (text: string): boolean => /^[-+]?\d{1,15}$/.test(text);

export const paragraphsOf = ({ text }: Field): string[] =>
  Array.from(text.matchAll(/[^@\s][^@]*/g), ([paragraph]) => paragraph.trimEnd());

/** A slice of a field, which keeps its own column for error messages. */
export function sliceField(field: Field, from: number, to?: number): Field {
  const raw = field.text.slice(from, to);
  const text = raw.trim();
  return {
    line: field.line,
    text,
    start: field.start + from + raw.indexOf(text),
    length: text.length,
  };
}

const maxParts = 500;

/** Splits a field into parts. The separator must be one character long, or columns go wrong. */
export function splitField(
  fields: Fields,
  field: Field,
  separator: string | RegExp,
  noun: string,
): Field[] {
  if (field.text === '') return [];
  const parts = field.text.split(separator, maxParts + 1);
  if (parts.length > maxParts) {
    fields.reject(field, `past the limit of ${maxParts} parts in ${noun}`);
    return [];
  }
  let from = 0;
  return parts.map(({ length }) => {
    const part = sliceField(field, from, from + length);
    from += length + 1;
    return part;
  });
}
