import type { ReactElement } from 'react';
import { continueMenu } from '../../adventure/menus';
import type { SaveEntry } from '../../adventure/session-types';
import { useBodySize } from '../contexts';
import { useMenu } from '../hooks/use-menu';
import { goBack } from '../keys';
import { innerSize, Pane } from '../parts/pane';
import { type Backdrop, Screen } from '../parts/screen';
import { messageRows } from '../parts/message-rows';
import { usePathPrompt } from '../parts/use-path-prompt';
import { wrap } from '../parts/wrap';
import type { MenuProps } from './main-menu-screen';

export function ContinueScreen({
  session,
  said,
  dispatch,
  saves,
}: MenuProps & { readonly saves: readonly SaveEntry[] }): ReactElement {
  const size = useBodySize();
  const { width, height } = innerSize(size);
  const typed = usePathPrompt('a save', (path) => dispatch({ type: 'load', path }));
  const choices = continueMenu(session, saves);
  const menu = useMenu([
    ...choices.map(({ label, detail, time, isDamaged }, index) => ({
      label,
      detail,
      // What a narrow list has no room for is left to the line under it.
      aside: width >= 100 ? time : width >= 70 ? time?.slice(5) : undefined,
      isFaulty: isDamaged,
      choose: () => dispatch({ type: 'line', text: String(index + 1) }),
    })),
    typed.item,
  ]);

  const chosen = choices[menu.selected];
  const about = chosen
    ? [chosen.detail, chosen.time].filter(Boolean).join(' · ')
    : `${choices.length === 0 ? 'There are no saved games yet. ' : ''}A path can name a save, or a map file with visited flags.`;
  const foot = [
    ...wrap(about, width, { tone: 'dim' }).slice(0, 2),
    ...said.flatMap((message) => messageRows(message, width)),
  ].slice(0, height >> 1);
  const rows = [...menu.rows(width, height - foot.length - 1), [], ...foot];
  const over: Backdrop = {
    title: ['Adventure', 'Continue'],
    body: <Pane title="Saved games" rows={rows} {...size} />,
  };

  return (
    typed.dialog(over) ?? (
      <Screen
        {...over}
        bindings={[...menu.bindings, typed.binding, goBack(() => dispatch({ type: 'menu' }))]}
      />
    )
  );
}
