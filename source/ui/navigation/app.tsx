import { Box } from 'ink';
import type { ReactElement } from 'react';
import { centred } from '../components/pane';
import { ReloadsContext } from '../components/screen';
import { Prose } from '../components/text/prose';
import { useStore } from '../components/use-store';
import { IsOnTop } from '../input/layer';
import { useTerminal } from '../terminal/use-terminal';
import { ChoiceDialog } from './choice-dialog';
import { HelpDialog } from './help-dialog';
import { HintLine } from './hint-line';
import type { Overlay } from './navigation';
import { NavigatorContext, useNavigator, type Navigator } from './navigator';
import { QuestionDialog } from './question-dialog';

const minSize = { width: 40, height: 16 };

/** Shows a dialog centred over the current screen. */
function OverlayView({ overlay }: { readonly overlay: Overlay }): ReactElement {
  const { dismiss } = useNavigator();
  const close = (): void => dismiss(overlay);
  return (
    <Box position="absolute" width="100%" height="100%" paddingY={1} {...centred}>
      {overlay.kind === 'choice' && <ChoiceDialog {...overlay} close={close} />}
      {overlay.kind === 'question' && <QuestionDialog {...overlay} close={close} />}
      {overlay.kind === 'help' && <HelpDialog {...overlay} close={close} />}
    </Box>
  );
}

/**
 * The root component. Every open screen and dialog stays mounted, so that it keeps its state, but
 * only the topmost one receives input.
 */
export function App({ navigator }: { readonly navigator: Navigator }): ReactElement {
  const { size } = useTerminal();
  const { routes, overlays } = useStore(navigator.navigation).state;
  const fits = size.width >= minSize.width && size.height >= minSize.height;
  const [route, dialog] = [routes.at(-1), overlays.at(-1)];

  return (
    <NavigatorContext value={navigator}>
      <Box flexDirection="column" {...size}>
        <Box flexGrow={1} flexBasis={0} display={fits ? 'flex' : 'none'}>
          {routes.map((each) => (
            <IsOnTop key={each.id} value={fits && !dialog && each === route}>
              <Box width="100%" display={each === route ? 'flex' : 'none'}>
                <ReloadsContext value={each.route.store?.reloads}>
                  {each.route.screen}
                </ReloadsContext>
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
          <Prose>{`The terminal is too small. mice-tui needs ${minSize.width}×${minSize.height}.`}</Prose>
        )}
      </Box>
    </NavigatorContext>
  );
}
