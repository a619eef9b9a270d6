import type { ReactElement } from 'react';
import { type MenuItem, type Selection, useMenu } from '../hooks/use-menu';
import { type Bindings, goBack } from '../keys';
import { Dialog } from './dialog';
import { type Backdrop, Screen } from './screen';
import { wrap } from './wrap';

type Props = {
  readonly over: Backdrop;
  readonly title: string;
  readonly text?: string;
  readonly items: readonly MenuItem[];
  readonly width?: number;
  readonly selection?: Selection;
  readonly bindings?: Bindings;
  readonly onCancel: () => void;
};

export function MenuDialog({
  over,
  title,
  text,
  items,
  width = 52,
  selection,
  bindings = [],
  onCancel,
}: Props): ReactElement {
  const menu = useMenu(items, selection);
  const dialog = (
    <Dialog
      title={title}
      width={width}
      rows={(inner, height) => {
        const lead = text ? [...wrap(text, inner).slice(0, 4), []] : [];
        return [...lead, ...menu.rows(inner, height - lead.length)];
      }}
    />
  );
  const body = (
    <>
      {over.body}
      {dialog}
    </>
  );
  return (
    <Screen {...over} body={body} bindings={[...menu.bindings, ...bindings, goBack(onCancel)]} />
  );
}
