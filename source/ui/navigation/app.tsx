import { Box } from 'ink';
import { type ReactElement, useMemo, useReducer } from 'react';
import type { AnyGame, GameStore } from '@/core/state/host';
import type { OpenGames } from './open-stores';
import { Prose } from '../components/text/prose';
import { IsOnTop } from '../input/layer';
import { useTerminal } from '../terminal/use-terminal';
import { HintLine } from './hint-line';
import { reduceNavigation, startNavigation } from './navigation';
import { createNavigator, NavigatorContext } from './navigator';
import { OverlayView } from './overlay-view';
import { RouteView } from './route-view';
import type { LoadedGame } from './view';

const smallest = { width: 40, height: 16 };

type Props = {
  readonly games: readonly LoadedGame[];
  readonly openGames: OpenGames;
  readonly first?: { readonly game: AnyGame; readonly store: GameStore } | undefined;
  readonly onQuit: () => void;
};

/** Every route and overlay stays mounted, and so keeps its place. Only the topmost takes input. */
export function App({ games, openGames, first, onQuit }: Props): ReactElement {
  const { size } = useTerminal();
  const [{ routes, overlays }, dispatch] = useReducer(
    reduceNavigation,
    first && { screen: 'game', game: first.game, store: first.store },
    startNavigation,
  );
  const navigator = useMemo(
    () => createNavigator(games, openGames, dispatch, onQuit),
    [games, openGames, onQuit],
  );
  const fits = size.width >= smallest.width && size.height >= smallest.height;
  const [route, dialog] = [routes.at(-1), overlays.at(-1)];

  return (
    <NavigatorContext value={navigator}>
      <Box flexDirection="column" {...size}>
        <Box flexGrow={1} flexBasis={0} display={fits ? 'flex' : 'none'}>
          {routes.map((each) => (
            <IsOnTop key={each.id} value={fits && !dialog && each === route}>
              <Box width="100%" display={each === route ? 'flex' : 'none'}>
                <RouteView route={each.route} />
              </Box>
            </IsOnTop>
          ))}
          {overlays.map((each) => (
            <IsOnTop key={each.id} value={fits && each === dialog}>
              <OverlayView overlay={each.overlay} />
            </IsOnTop>
          ))}
        </Box>
        {fits ? (
          <HintLine offersHelp={dialog?.overlay.kind !== 'help'} />
        ) : (
          <Prose>{`The terminal is too small. mice-tui needs ${smallest.width}×${smallest.height}.`}</Prose>
        )}
      </Box>
    </NavigatorContext>
  );
}
