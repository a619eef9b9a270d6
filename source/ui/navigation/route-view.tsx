import { memo, type ReactElement } from 'react';
import { ReloadsContext } from '../components/screen';
import { LauncherScreen } from '@/app/launcher/launcher-screen';
import { PickerScreen } from '../picker/picker-screen';
import { ProblemsScreen } from '../picker/problems-screen';
import type { Route } from './navigation';
import { useNavigator } from './navigator';

export const RouteView = memo(function RouteView({ route }: { route: Route }): ReactElement {
  const { entryOf } = useNavigator();
  switch (route.screen) {
    case 'launcher':
      return <LauncherScreen />;
    case 'picker':
      return <PickerScreen {...route} />;
    case 'problems':
      return <ProblemsScreen {...route} />;
    case 'game': {
      const { Screen } = entryOf(route.game);
      return (
        <ReloadsContext value={route.store.reloads}>
          <Screen store={route.store} />
        </ReloadsContext>
      );
    }
  }
});
