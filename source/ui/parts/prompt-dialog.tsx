import { type ReactElement, useState } from 'react';
import { useLineEditor } from '../hooks/use-line-editor';
import { goBack } from '../keys';
import { Dialog } from './dialog';
import { type Backdrop, Screen } from './screen';
import { TextField } from './text-field';
import { wrap } from './wrap';

export type Question = {
  readonly title: string;
  /** What to type, in a sentence. */
  readonly text: string;
  /** The answer that an empty line stands for. */
  readonly offered?: string | undefined;
  /** Returns what is wrong with the answer, if anything is, and the question is then asked again. */
  readonly answer: (text: string) => string | undefined | void;
};

type Props = Question & { readonly over: Backdrop; readonly onCancel: () => void };

export function PromptDialog({
  over,
  title,
  text,
  offered,
  answer,
  onCancel,
}: Props): ReactElement {
  const [fault, setFault] = useState<string>();
  const editor = useLineEditor({
    offered,
    submitHint: 'accept',
    onSubmit: (line) => setFault(answer(line.trim()) ?? undefined),
  });
  const body = (
    <>
      {over.body}
      <Dialog
        title={title}
        width={56}
        rows={(width) => [
          ...wrap(text, width),
          ...(fault ? [[], ...wrap(fault, width, { tone: 'bad' })] : []),
        ]}
      />
    </>
  );
  return (
    <Screen
      {...over}
      body={body}
      field={<TextField editor={editor} prompt={`${title}:`} placeholder={offered} />}
      bindings={[...editor.bindings, goBack(onCancel, 'cancel', 'Cancel')]}
    />
  );
}
