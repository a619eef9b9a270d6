import { type ReactElement, useState } from 'react';
import { CommandLine } from '../components/command-line';
import { Dialog } from '../components/dialog';
import { goBack } from '../input/bindings';
import { useKeys } from '../input/use-keys';
import type { Question } from './navigation';

export function QuestionDialog(props: Question & { readonly close: () => void }): ReactElement {
  const { title, text, defaultValue, complete, answer, onCancel, close } = props;
  const [error, setError] = useState(props.error);

  function cancel(): void {
    close();
    onCancel?.();
  }

  function submit(line: string): void {
    if (line.trim() === '') return cancel();
    const refusal = answer(line.trim());
    if (refusal) setError(refusal);
    else close();
  }

  useKeys([goBack(cancel, 'cancel', 'Cancel')]);
  return (
    <Dialog title={title} text={text} error={error}>
      <CommandLine
        placeholder={defaultValue}
        defaultValue={defaultValue}
        complete={complete}
        sendsPastedLines={props.sendsPastedLines}
        submitHint="accept"
        onSubmit={submit}
      />
    </Dialog>
  );
}
