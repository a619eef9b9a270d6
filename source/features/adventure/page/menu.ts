// The buttons around the game, and the menu with its list of other games.
import { runningPuzzle } from '../model/game';
import { summaryOf } from '../model/play/describe';
import type { SessionAction } from '../model/session/state';
import { otherSlots, removeSlot, type Slot } from './autosaves';
import { button, byId, element, fill } from './dom';
import { continueSlot, currentGame, dispatch, readSlotGame, snapshot, subscribe } from './store';

const menu = byId<HTMLDialogElement>('menu');

/** On a narrow screen, the map and the inventory open above the story, one at a time. */
function setUpPanelButtons(): void {
  const panels = ['map', 'inventory'];
  for (const panel of panels) {
    byId(`show-${panel}`).onclick = () => {
      const open = document.body.dataset.panel === panel ? '' : panel;
      document.body.dataset.panel = open;
      for (const each of panels) byId(`show-${each}`).ariaExpanded = String(each === open);
    };
  }
}

function rowFor(slot: Slot): HTMLElement {
  const game = readSlotGame(slot).value;
  const time = new Date(slot.time).toLocaleString([], {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  const about = element('p', '', game ? summaryOf(game) : 'A game that cannot be read');
  about.append(element('small', '', time));
  const resume = button('Continue', () => {
    menu.close();
    continueSlot(slot);
  });
  // Deleting cannot be undone, so it takes a second tap.
  const remove = button('Delete', () => {
    remove.textContent = 'Really delete';
    remove.onclick = () => {
      removeSlot(slot);
      listOtherGames();
    };
  });
  return element('div', 'other-game', about, resume, remove);
}

function listOtherGames(): void {
  const rows = otherSlots().map(rowFor);
  fill(byId('other-games'), rows.length > 0 ? [element('h2', '', 'Other games'), ...rows] : []);
}

function openMenu(): void {
  listOtherGames();
  menu.showModal();
}

function onClick(ids: readonly string[], actionFor: () => SessionAction): void {
  for (const id of ids) {
    byId(id).onclick = () => {
      menu.close();
      if (snapshot().state.mode.name === 'confirm') dispatch({ type: 'cancel' });
      dispatch(actionFor());
    };
  }
}

export function setUpMenu(): void {
  onClick(['save', 'menu-save'], () => ({ type: 'askSaveName' }));
  onClick(['restore', 'menu-restore'], () => ({ type: 'listSaves' }));
  // This sends `newGame`, which starts the page's own world even if a save of another is open.
  onClick(['restart'], () => ({ type: 'newGame' }));
  onClick(['undo'], () => ({ type: 'undo' }));
  onClick(['hint'], () => ({
    type: 'line',
    text: runningPuzzle(currentGame()) ? '/hint' : 'hint',
  }));
  byId('open-menu').onclick = openMenu;
  byId('close-menu').onclick = () => menu.close();
  setUpPanelButtons();

  // The page has no screens for two of the session's modes, so it answers them at once.
  subscribe(() => {
    const { mode } = snapshot().state;
    // The browser lets the player rename a download, so accept the name that is offered.
    if (mode.name === 'naming') dispatch({ type: 'line', text: '' });
    if (mode.name === 'menu') {
      dispatch({ type: 'resume' });
      openMenu();
    }
  });
}
