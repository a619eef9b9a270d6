import type { GameStore } from '@/core/state/host';
import { diagnosisGame } from '../io/open-verify';
import { islandGame } from '@/features/island/io/open-live';
import type { VerifyState, VerifyAction, VerifySubject } from '../model/reducer';
import { useNavigator } from '@/ui/navigation/navigator';

export type VerifyStore = GameStore<VerifyState, VerifyAction>;

type Choosing = Record<'pickResults' | 'pickMap' | 'diagnose', () => void>;

/** Each picker leads on to whatever is still missing, and the last to the diagnosis. */
export function useChoosing(store: VerifyStore): Choosing {
  const { pick } = useNavigator();
  const pickResults = (): void => pick(diagnosisGame, ({ path }) => goOn({ results: path }));
  const pickMap = (): void =>
    pick(islandGame, ({ value, path }) => goOn({ map: { island: value, path } }), false);

  function goOn(change?: VerifySubject): void {
    store.dispatch({ type: 'diagnose', change });
    const { results, map } = store.snapshot().state.subject;
    if (results === undefined) pickResults();
    else if (!map) pickMap();
  }

  return { pickResults, pickMap, diagnose: () => goOn() };
}
