import { mkdtempSync, realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { causeOf, Failure } from '../process/failure';

export function makeScratchFolder(): string {
  try {
    return realpathSync(mkdtempSync(join(tmpdir(), 'mice-tui-test-')));
  } catch (error) {
    throw new Failure(`Cannot make a temporary folder in ${tmpdir()}: ${causeOf(error)}.`);
  }
}
