// The main menu and the Continue list, and their text form for plain mode.
import { type Message, say } from '@/core/state/reducer';
import { undo } from '@/core/state/timeline';
import { fold, listOf } from '@/core/text/text';
import { hasEnded } from '../game';
import { describeQuestion } from '../language/understand';
import type { MenuAction } from '../play/actions';
import { summaryOf } from '../play/describe';
import type { SaveEntry, Session } from './state';

type MenuOption = {
  readonly label: string;
  readonly detail?: string;
  readonly time?: string;
  readonly isDamaged?: boolean;
  readonly action: MenuAction;
};

export const mainMenu: readonly MenuOption[] = [
  { label: 'New Game', action: { type: 'newGame' } },
  { label: 'Continue a Saved Game', action: { type: 'listSaves' } },
  { label: 'Save Current Game', action: { type: 'askSaveName' } },
  { label: 'Quit the Game', action: { type: 'quit' } },
];

export function continueMenu({ timeline }: Session, saves: readonly SaveEntry[]): MenuOption[] {
  const options = saves.map(({ name, summary, path, ...rest }): MenuOption => ({
    ...rest,
    label: name,
    detail: summary,
    action: { type: 'load', path },
  }));
  if (!timeline) return options;
  const detail = summaryOf(timeline.present);
  return [{ label: 'Game in progress', detail, action: { type: 'resume' } }, ...options];
}

const numberedChoice = (choices: readonly MenuOption[], line: string): MenuOption | undefined =>
  /^\d+$/.test(line) ? choices[Number(line) - 1] : undefined;

const isYes = (line: string): boolean => ['y', 'yes'].includes(fold(line));

export const isYesOrNo = (line: string): boolean =>
  isYes(line) || ['n', 'no', ''].includes(fold(line));

type MenuAnswer = { readonly action?: MenuAction; readonly remark?: Message };

/** Turns a line typed at a menu or a question into an action, a message to show, or both. */
export function readMenuLine(session: Session, typed: string): MenuAnswer {
  const { mode } = session;
  const line = typed.trim();
  switch (mode.name) {
    case 'continue': {
      if (line === '') return { action: { type: 'cancel' } };
      const choices = continueMenu(session, mode.saves);
      const choice =
        numberedChoice(choices, line) ??
        choices.find(({ label }) => label === line) ??
        choices.find(({ label }) => fold(label) === fold(line));
      return { action: choice?.action ?? { type: 'load', path: line } };
    }
    case 'naming':
      return { action: { type: 'save', saveName: line || mode.defaultValue } };
    case 'overwrite':
      return isYes(line)
        ? { action: { type: 'save', saveName: mode.saveName, replace: true } }
        : { action: { type: 'askSaveName' }, remark: say('Nothing was replaced.', 'note') };
    case 'confirm':
      return isYes(line)
        ? { action: mode.yes }
        : { action: { type: 'cancel' }, remark: say('The game goes on.', 'note') };
    default: {
      if (line === '' || fold(line) === 'r') return { action: { type: 'resume' } };
      const numbers = mainMenu.map((_, index) => String(index + 1));
      const action = numberedChoice(mainMenu, line)?.action;
      return action ? { action } : { remark: say(`Choose ${listOf(numbers, 'or')}.`, 'bad') };
    }
  }
}

const numbered = (choices: readonly Omit<MenuOption, 'action'>[]): string[] =>
  choices.map(
    ({ label, detail, time }, index) =>
      `${index + 1}. ${[label, detail, time].filter(Boolean).join(' - ')}`,
  );

/** Whether the end card should offer undo. A win by answering a puzzle cannot be undone. */
export const canUndo = ({ timeline }: Session): boolean => Boolean(timeline && undo(timeline));

/** The parser's open question, such as "Which do you mean: …?", if there is one. */
export const openQuestionOf = ({ memory }: Session): string | undefined =>
  memory.question && describeQuestion(memory.question);

/** What plain mode asks next. `before` is the previous state, used to avoid repeating a prompt. */
export function promptFor(session: Session, before: Session | undefined): string[] {
  const { mode, timeline, world } = session;
  switch (mode.name) {
    case 'play': {
      const hasChanged = timeline !== before?.timeline || before?.mode.name !== 'play';
      if (!hasChanged || !timeline || !hasEnded(timeline.present)) return [];
      const back = canUndo(session) ? 'undo to take back the last move, ' : '';
      return [`Type ${back}restart for a new game, or mm for the menu.`];
    }
    case 'confirm':
      return [`${mode.question} (y/n)`];
    case 'menu': {
      if (before?.mode.name === 'menu') return [];
      const loaded = !before && world.value ? [`Loaded ${world.value.origin}.`] : [];
      const resuming = timeline ? ['r, or an empty line, resumes the game.'] : [];
      return [...loaded, 'Main Menu', ...numbered(mainMenu), ...resuming];
    }
    case 'continue': {
      const choices = numbered(continueMenu(session, mode.saves));
      const list = choices.length > 0 ? choices : ['There are no saved games.'];
      return [...list, 'Type a number, or the path of a save. An empty line goes back.'];
    }
    case 'naming':
      return [`Name the save. An empty line takes "${mode.defaultValue}", and /mm goes back.`];
    case 'asking': {
      const { error, text, choices = [], asides, defaultValue } = mode.question;
      const menu = numbered(choices.map((label, index) => ({ label, detail: asides?.[index] })));
      const emptyLine = `An empty line ${defaultValue ? `takes "${defaultValue}"` : 'cancels'}.`;
      return [...(error ? [error] : []), ...text.split('\n'), ...menu, emptyLine];
    }
    case 'overwrite':
      return [`A save called "${mode.saveName}" exists. Replace it? (y/n)`];
  }
}
