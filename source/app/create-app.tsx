import { join } from 'node:path';
import type { Settings } from '@/core/state/host';
import type { AppContext, LauncherEntry } from '@/features/feature';
import { recordPlan } from '@/features/marking/plans/io/record';
import { dataFolder } from '@/system/files/paths';
import { openRecentFiles } from '@/system/files/recent-files';
import type { TextGameHost } from '@/text-game/model/conversation';
import { App } from '@/ui/navigation/app';
import { createNavigator } from '@/ui/navigation/navigator';
import type { StartApp } from '@/ui/terminal/run-app';
import { features } from './features';
import { LauncherScreen } from './launcher/launcher-screen';

const reviewPlans: TextGameHost['reviewPlans'] = async (folder, signal) =>
  (await import('@/features/marking/plans/io/review')).describePlansIn(folder, signal);

export async function loadLauncherEntries(): Promise<LauncherEntry[]> {
  const lists = await Promise.all(features.map(async (each) => each.loadLauncherEntries?.() ?? []));
  return lists.flat();
}

/** Creates the full-screen app. It starts at the launcher, unless `showFirst` opens a screen on top. */
export function createApp(
  settings: Settings,
  entries: readonly LauncherEntry[],
  showFirst?: (app: AppContext) => void,
  recent = openRecentFiles(join(dataFolder(), 'recent.json')),
): StartApp {
  return (terminal) => {
    const host = { ...settings, ...terminal, autosaves: true, recordPlan, reviewPlans };
    const app = { navigator: createNavigator(host), host, recent };
    app.navigator.push(<LauncherScreen app={app} entries={entries} />);
    showFirst?.(app);
    return { element: <App navigator={app.navigator} />, close: app.navigator.closeAll };
  };
}
