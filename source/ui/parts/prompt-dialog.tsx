import { type ReactElement, useState } from 'react';
import { useLineEditor } from '../hooks/use-line-editor';
import { goBack } from '../keys';
import { Dialog } from './dialog';
import type { Question } from './questions';
import { type Backdrop, Screen } from './screen';
import { TextField } from './text-field';
import { wrap } from './wrap';

type Props = Question & {
  readonly over: Backdrop;
  /** What was wrong with the last answer, where that is found out later than `answer`. */
  readonly fault?: string | undefined;
  readonly onCancel: () => void;
};

export function PromptDialog({
  over,
  title,
  text,
  offered,
  complete,
  answer,
  fault,
  onCancel,
}: Props): ReactElement {
  const [refusal, setRefusal] = useState<string>();
  const editor = useLineEditor({
    offered,
    complete,
    submitHint: 'accept',
    onSubmit: (line) =>
      line.trim() === '' ? onCancel() : setRefusal(answer(line.trim()) ?? undefined),
  });
  const complaint = refusal ?? fault;
  const body = (
    <>
      {over.body}
      <Dialog
        title={title}
        width={60}
        rows={(width) => [
          ...(complaint ? wrap(complaint, width, { tone: 'bad' }) : []),
          ...wrap(text, width),
        ]}
        field={(width) => (
          <TextField editor={editor} prompt=">" placeholder={offered} width={width} />
        )}
      />
    </>
  );
  return (
    <Screen
      {...over}
      body={body}
      isTyping
      bindings={[...editor.bindings, goBack(onCancel, 'cancel', 'Cancel')]}
    />
  );
}
