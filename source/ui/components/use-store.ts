import { useSyncExternalStore } from 'react';
import type { Snapshot, Store } from '@/core/state/store';

export function useStore<State>(
  store: Pick<Store<State, never>, 'subscribe' | 'snapshot'>,
): Snapshot<State> {
  return useSyncExternalStore(store.subscribe, store.snapshot);
}
