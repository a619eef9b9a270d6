import type { Situation } from '../situation';
import type { FactTable } from './fact-table';
import type { RuleIndex } from './rule-index';

/** What the steps that compile a world share. */
export type Compilation = {
  readonly situation: Situation;
  /** The items that the player may drop. Each one makes the search much larger. */
  readonly droppable: ReadonlySet<string>;
  readonly table: FactTable;
  readonly rules: RuleIndex;
};
