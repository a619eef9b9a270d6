import type { GameStore } from '../../../core/state/game';
import { diagnosisGame } from '../../../host/games/diagnosis';
import { islandGame } from '../../../host/games/island';
import type { Inquiry, InquiryAction, Subject } from '../../../island/inquiry';
import { useNavigator } from '../../app/navigator';

export type InquiryStore = GameStore<Inquiry, InquiryAction>;

type Choosing = Record<'pickResults' | 'pickMap' | 'diagnose', () => void>;

/** Each picker leads on to whatever is still missing, and the last to the diagnosis. */
export function useChoosing(store: InquiryStore): Choosing {
  const { pick } = useNavigator();
  const pickResults = (): void => pick(diagnosisGame, ({ path }) => goOn({ results: path }));
  const pickMap = (): void =>
    pick(islandGame, ({ value, path }) => goOn({ map: { island: value, path } }), false);

  function goOn(change?: Subject): void {
    store.dispatch({ type: 'diagnose', change });
    const { results, map } = store.snapshot().state.subject;
    if (results === undefined) pickResults();
    else if (!map) pickMap();
  }

  return { pickResults, pickMap, diagnose: () => goOn() };
}
