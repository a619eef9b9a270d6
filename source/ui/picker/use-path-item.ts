import type { MenuItem } from '../components/menu/use-menu-keys';
import { key } from '../input/bindings';
import { useKeys } from '../input/use-keys';
import { useNavigator } from '../navigation/navigator';
import { askPath } from '../navigation/questions';

/** Provides the "Type a path…" item that ends a list of files, and binds `t` to it. */
export function usePathItem(noun: string, take: (path: string) => void): MenuItem {
  const { ask } = useNavigator();
  const choose = (): void => ask(askPath(noun, take));
  useKeys([key('t', 'type a path', 'Type a path', choose)]);
  return { label: 'Type a path…', isPinned: true, choose };
}
