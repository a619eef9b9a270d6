const pageSize = 64;

/** An immutable array in pages. A change copies one page, so a timeline of big tables is small. */
export type Table<T> = readonly (readonly T[])[];

export function tableOf<T>(items: readonly T[]): Table<T> {
  return Array.from({ length: Math.ceil(items.length / pageSize) }, (_, page) =>
    items.slice(page * pageSize, (page + 1) * pageSize),
  );
}

export function entryAt<T>(table: Table<T>, index: number): T {
  return table[Math.floor(index / pageSize)]![index % pageSize]!;
}

export function withEntry<T>(table: Table<T>, index: number, entry: T): Table<T> {
  const page = Math.floor(index / pageSize);
  return table.with(page, table[page]!.with(index % pageSize, entry));
}
