import { undo } from '@/core/state/timeline';
import { hasEnded } from '../game';
import { describeQuestion } from '../language/understand';
import { continueMenu, mainMenu, type MenuOption } from './menus';
import type { Session } from './state';

const numbered = (choices: readonly MenuOption[]): string[] =>
  choices.map(
    ({ label, detail, time }, index) =>
      `${index + 1}. ${[label, detail, time].filter(Boolean).join(' - ')}`,
  );

/** Whether an end card should offer undo, which it cannot when an answer ended the game. */
export const canUndo = ({ timeline }: Session): boolean => Boolean(timeline && undo(timeline));

/** What the command line has asked, and will take the next line as the answer to if it is one. */
export const questionOf = ({ talk }: Session): string | undefined =>
  talk.question && describeQuestion(talk.question);

/** What plain mode asks next, given the session as it was before the latest line. */
export function promptFor(session: Session, before: Session | undefined): string[] {
  const { mode, timeline, world } = session;
  switch (mode.name) {
    case 'play': {
      const hasJustEnded =
        timeline &&
        hasEnded(timeline.present) &&
        (timeline !== before?.timeline || before.mode.name !== 'play');
      if (!hasJustEnded) return [];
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
      return [`Name the save. An empty line takes "${mode.offered}", and /mm goes back.`];
    case 'overwrite':
      return [`A save called "${mode.saveName}" exists. Replace it? (y/n)`];
  }
}
