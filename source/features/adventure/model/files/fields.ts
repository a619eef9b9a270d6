import type { ProblemLog } from '@/core/reading/problem';
import type { SourceLine, Spot } from '@/core/reading/source';
import { quote } from '@/core/text/text';

export type Field = Spot & { readonly text: string };

export type IntegerField = Field & { readonly value: number };

/** Reads one line field by field. Only the first fault of a record is reported. */
export class Fields {
  #at = 0;
  #records = 0;
  #hasFailed = false;
  #latest: Field | undefined;
  #count = 0;
  /** The first field after the line's first record, and how many that record had. */
  #beyond: { field?: Field; size: number } | undefined;

  constructor(
    readonly line: SourceLine,
    /** The record as the manual writes it, for error messages. */
    public layout: string,
    readonly log: ProblemLog,
  ) {}

  get hasFailed(): boolean {
    return this.#hasFailed;
  }

  get isFirst(): boolean {
    return this.#records === 1;
  }

  /** The field that was read last. */
  get latest(): Field {
    return this.#latest!;
  }

  /** Passes over a trailing `~`, and starts another record if one follows on this line. */
  startRecord(): boolean {
    const { text } = this.line;
    while (this.#at < text.length && /[~\s]/.test(text[this.#at]!)) this.#at++;
    if (++this.#records === 2) this.#beyond = { size: this.#count };
    return this.#at < text.length;
  }

  next(): Field {
    const { line } = this;
    const from = Math.min(this.#at, line.text.length);
    const found = line.text.indexOf('~', from);
    const raw = line.text.slice(from, found === -1 ? undefined : found);
    this.#at = from + raw.length + 1;
    const text = raw.trim();
    const start = from + raw.length - raw.trimStart().length;
    this.#latest = { line, text, start, length: text.length };
    this.#count++;
    if (this.#beyond) this.#beyond.field ??= this.#latest;
    return this.#latest;
  }

  /** The text of the next field, which stays unread. */
  peek(): string {
    const { text } = this.line;
    const end = text.indexOf('~', this.#at);
    return text.slice(this.#at, end === -1 ? undefined : end).trim();
  }

  /** Reports a fault, unless the record has had one. */
  reject(spot: Spot, message: string): undefined {
    if (!this.#hasFailed) this.log.error(spot, message);
    this.#hasFailed = true;
  }

  /** How a line is too long for one record and too short for two, if it is. */
  #excess(): string | undefined {
    const size = this.#beyond?.size ?? this.layout.split('~').length;
    const count = this.line.text.split('~', 2 * size).filter((text) => text.trim() !== '').length;
    if (count <= size || count === 2 * size) return undefined;
    return `the line has ${count} fields where ${size} are expected, and text cannot hold a ~`;
  }

  /** Reports a field that is not what belongs in its place. */
  refuse(field: Field, expected: string): undefined {
    if (this.#hasFailed) return;
    const excess = this.#excess();
    if (excess) {
      const spot = this.#beyond?.field ?? field;
      const found = spot.text === '' ? 'an empty field' : quote(spot.text);
      const wanted = this.#beyond ? 'the end of the record' : expected;
      return this.reject(
        spot,
        `found ${found}; expected ${wanted}: ${excess}. A record reads ${this.layout}`,
      );
    }
    const found = field.text === '' ? 'a field is missing' : `found ${quote(field.text)}`;
    const cause = !this.line.text.includes('~')
      ? 'Fields are separated by ~, and a record cannot run over two lines'
      : this.#records > 1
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
    // Spreading the field would take a third of the time of reading a large file.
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

/** The text of a field from one offset to another, as a field that knows its own columns. */
export function partOf(field: Field, from: number, to?: number): Field {
  const raw = field.text.slice(from, to);
  const text = raw.trim();
  return {
    line: field.line,
    text,
    start: field.start + from + raw.indexOf(text),
    length: text.length,
  };
}

const mostParts = 500;

/** Splits a field at a separator of one character. */
export function splitField(
  fields: Fields,
  field: Field,
  separator: string | RegExp,
  noun: string,
): Field[] {
  if (field.text === '') return [];
  const parts = field.text.split(separator, mostParts + 1);
  if (parts.length > mostParts) {
    fields.reject(field, `past the limit of ${mostParts} parts in ${noun}`);
    return [];
  }
  let from = 0;
  return parts.map(({ length }) => {
    const part = partOf(field, from, from + length);
    from += length + 1;
    return part;
  });
}
