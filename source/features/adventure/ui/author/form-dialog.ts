import type { Overlay } from '@/ui/navigation/navigation';
import type { Mode, SessionAction } from '../../model/session/state';

/** The dialog for one question of an author's form. */
export function formDialog(
  { title, question }: Extract<Mode, { name: 'asking' }>,
  dispatch: (action: SessionAction) => void,
): Overlay {
  const { text, choices, defaultValue: offered, error: fault } = question;
  const answer = (typed: string): void => dispatch({ type: 'answer', text: typed });
  const dialog = { title, onCancel: (): void => dispatch({ type: 'cancel' }) };
  if (!choices)
    return { ...dialog, kind: 'question', text, offered, fault, answer, sendsPastedLines: true };
  const items = choices.map((label) => ({ label, choose: () => answer(label) }));
  return { ...dialog, kind: 'choice', text: fault ?? text, items };
}
