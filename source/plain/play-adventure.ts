import { type Choice, continueMenu, mainMenu } from '../adventure/menus';
import type { Session, SessionAction } from '../adventure/session-types';
import { fold } from '../core/text/text';
import { type AdventureSetup, openAdventure } from '../host/games/open-adventure';
import { converse } from './converse';

const numbered = (choices: readonly Choice[]): string[] =>
  choices.map(
    ({ label, detail, time }, index) =>
      `${index + 1}. ${[label, detail, time].filter(Boolean).join(' - ')}`,
  );

function question(session: Session, before: Session | undefined): string[] {
  const { mode, timeline, world } = session;
  switch (mode.name) {
    case 'play':
      return [];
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

export function playAdventure(setup: AdventureSetup): Promise<void> {
  let hasQuit = false;
  return converse({
    store: openAdventure(setup, { autosaves: process.stdin.isTTY, onQuit: () => (hasQuit = true) }),
    // There is no Esc here, and during a puzzle "mm" is an answer.
    actionFor: (text): SessionAction =>
      fold(text) === '/mm' ? { type: 'menu' } : { type: 'line', text },
    question,
    isOver: () => hasQuit,
  });
}
