import type { Overlay } from '@/ui/navigation/navigation';
import type { Mode, SessionAction } from '../../model/session/state';

/** The dialog for one question of an author's form. */
export function formDialog(
  { title, question }: Extract<Mode, { name: 'asking' }>,
  dispatch: (action: SessionAction) => void,
): Overlay {
  const { text, choices, offered, fault } = question;
  const answer = (typed: string): void => dispatch({ type: 'answer', text: typed });
  const onCancel = (): void => dispatch({ type: 'cancel' });
  if (!choices)
    return {
      kind: 'question',
      title,
      text,
      offered,
      fault,
      answer,
      onCancel,
      sendsPastedLines: true,
    };
  const items = choices.map((label) => ({ label, choose: () => answer(label) }));
  return { kind: 'choice', title, text: fault ?? text, items, onCancel };
}
