import { Fragment, type ReactElement, useMemo, useState } from 'react';
import { type Navigator, NavigatorContext } from './contexts';
import { LauncherScreen } from './launcher/launcher-screen';
import { openScreen } from './open';
import type { Shell } from './shell';

type Props = { readonly shell: Shell; readonly first?: ReactElement | undefined };

export function App({ shell, first }: Props): ReactElement {
  const [stack, setStack] = useState<readonly ReactElement[]>(first ? [first] : []);
  const [selected, select] = useState(0);
  const navigator = useMemo((): Navigator => {
    const push = (screen: ReactElement): void => setStack((screens) => [...screens, screen]);
    const back = (): void => setStack((screens) => screens.slice(0, -1));
    return { shell, push, back, open: (start) => push(openScreen(shell, start)) };
  }, [shell]);
  return (
    <NavigatorContext value={navigator}>
      <Fragment key={stack.length}>
        {stack.at(-1) ?? <LauncherScreen selection={[selected, select]} />}
      </Fragment>
    </NavigatorContext>
  );
}
