import { zipSync, type Zippable } from 'fflate';
import { test } from 'vitest';
import { isOnPath } from '@/system/process/command-line';

type Content = string | Uint8Array;

/** An entry is its content, or its content and fflate's options for it. */
export function zipOf(files: Record<string, Content | [Content, object]>) {
  const entries = Object.entries(files).map(([name, file]) => {
    const [content, options = {}] = Array.isArray(file) ? file : [file];
    return [name, [Buffer.from(content), options]];
  });
  return zipSync(Object.fromEntries(entries) as Zippable);
}

/** Tests that need these programs. In CI a missing one is a failure, and elsewhere a skip. */
export function needing(...programs: string[]) {
  const missing = programs.filter((program) => !isOnPath(program));
  return (name: string, run: () => unknown) =>
    test(name, ({ skip }) => {
      skip(
        missing.length > 0 && !process.env.CI,
        `Install ${missing.join(', ')} to run this test.`,
      );
      return run();
    });
}
