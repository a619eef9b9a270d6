import { createContext, Script } from 'node:vm';
import { codeOf } from '@/system/process/failure';
import type { Matcher } from '../model/expectations';

/** A script of our own, run in a context only because that is the one way to time a pattern out. */
const search = new Script('texts.some((text) => pattern.test(text))');
const context = createContext();

const processorTime = (): number => process.cpuUsage().user / 1000;

/** `limit` is in milliseconds of work, so that a busy machine fails no test. */
export const matcherWithin =
  (limit: number): Matcher =>
  (pattern, texts) => {
    Object.assign(context, { pattern, texts });
    for (const began = processorTime(); processorTime() - began < limit / 2;) {
      try {
        return search.runInContext(context, { timeout: limit }) as boolean;
      } catch (error) {
        // A pattern can also be too deep for the stack.
        if (codeOf(error) !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') break;
      }
    }
    return undefined;
  };
