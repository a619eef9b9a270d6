import { type ReactElement, useState } from 'react';
import type { MenuItem } from '../hooks/use-menu';
import type { Binding } from '../keys';
import { PromptDialog } from './prompt-dialog';
import { askPath } from './questions';
import type { Backdrop } from './screen';

type PathPrompt = {
  readonly item: MenuItem;
  readonly binding: Binding;
  /** The screen to show instead, while the path is being typed. */
  readonly dialog: (over: Backdrop) => ReactElement | undefined;
};

/** What a list of files needs to take a path that is not on it. */
export function usePathPrompt(noun: string, take: (path: string) => void): PathPrompt {
  const [isOpen, setIsOpen] = useState(false);
  const [open, close] = [() => setIsOpen(true), () => setIsOpen(false)];
  const question = askPath(noun, (path) => {
    close();
    take(path);
  });
  return {
    item: { label: 'Type a path…', choose: open },
    binding: { keys: ['t', '/'], hint: 'type a path', help: 'Type a path', run: open },
    dialog: (over) =>
      isOpen ? <PromptDialog over={over} {...question} onCancel={close} /> : undefined,
  };
}
