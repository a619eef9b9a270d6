import { Box } from 'ink';
import type { ReactElement } from 'react';
import { ChoiceDialog } from './choice-dialog';
import { HelpDialog } from './help-dialog';
import type { Overlay } from './navigation';
import { useNavigator } from './navigator';
import { QuestionDialog } from './question-dialog';

/** Shows a dialog centred over the current screen. */
export function OverlayView({ overlay }: { readonly overlay: Overlay }): ReactElement {
  const { dismiss } = useNavigator();
  const close = (): void => dismiss(overlay);
  return (
    <Box
      position="absolute"
      width="100%"
      height="100%"
      paddingY={1}
      flexDirection="column"
      alignItems="center"
      justifyContent="center"
    >
      {overlay.kind === 'choice' && <ChoiceDialog {...overlay} close={close} />}
      {overlay.kind === 'question' && <QuestionDialog {...overlay} close={close} />}
      {overlay.kind === 'help' && <HelpDialog {...overlay} close={close} />}
    </Box>
  );
}
