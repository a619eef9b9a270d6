const pageSize = 64;

/** An immutable array in pages. A change copies one page, so a timeline of big tables is small. */
export type PagedArray<T> = readonly (readonly T[])[];

export function pagesOf<T>(items: readonly T[]): PagedArray<T> {
  return Array.from({ length: Math.ceil(items.length / pageSize) }, (_, page) =>
    items.slice(page * pageSize, (page + 1) * pageSize),
  );
}

export function entryAt<T>(table: PagedArray<T>, index: number): T {
  return table[Math.floor(index / pageSize)]![index % pageSize]!;
}

export function withEntry<T>(table: PagedArray<T>, index: number, entry: T): PagedArray<T> {
  const page = Math.floor(index / pageSize);
  return table.with(page, table[page]!.with(index % pageSize, entry));
}
