import { runToEnd } from '../model/search/budget';
import { proveWorld } from '../model/search/prove';
import type { WorldChoice } from '../model/world';
import { mergeProblems, ProblemLog, type Parsed } from '@/core/reading/problem';
import { contentsOf, loadWorld } from './worlds';

/** The value sums up what was checked, if it is sound. Only a world says if it is `finishable`. */
export type Check = Parsed<string> & { readonly finishable?: boolean | null };

/** Every fault of a world's files, and then what a search of the game itself finds. */
export function checkWorld(choice: WorldChoice): Check {
  const { value: world, storyFile, ...problemList } = loadWorld(choice, { advice: true });
  if (!world || !storyFile) return { ...problemList, value: undefined, finishable: null };
  const { finishable, remarks } = runToEnd(proveWorld(world));
  const log = new ProblemLog(storyFile.file);
  for (const { severity, ending, message } of remarks) {
    log[severity === 'error' ? 'error' : 'warn'](storyFile.endings[ending], message);
  }
  const searched = log.finish(contentsOf(world) + (finishable ? '; it can be finished' : ''));
  return { ...mergeProblems([problemList, searched]), value: searched.value, finishable };
}
