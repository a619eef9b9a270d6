// The entry point of a published page. Like the Ink screens and plain mode, the page only sends
// actions to the session's reducer and shows the result.
import { latestSlot } from './autosaves';
import { drawChoices } from './choices';
import { drawPrompt, setUpCommandLine } from './command-line';
import { button, byId, element, fill } from './dom';
import { drawMapPanel } from './map-panel';
import { setUpMenu } from './menu';
import { continueSlot, currentGame, dispatch, readSlotGame, snapshot, subscribe } from './store';
import { setUpStory, showMessages } from './story';
import { published } from './world';

function draw(): void {
  const { state, messages } = snapshot();
  const game = currentGame();
  byId('title').textContent = game.title;
  byId('open-menu').dataset.warning = state.autosaveError === undefined ? '' : 'not saved';
  fill(byId('notice'), []);
  drawChoices();
  drawPrompt(state);
  // This follows the choices, because where the story scrolls to depends on the space left for it.
  showMessages(messages, game);
  // The map takes longer to draw than the reply, so on a slow phone the reply should not wait for it.
  requestAnimationFrame(() => setTimeout(drawMapPanel));
}

function offerNewVersion(): void {
  const start = button('Start the new version', () => dispatch({ type: 'newGame' }), 'primary');
  const stay = button('Continue the old game', () => fill(byId('notice'), []));
  const text = 'There is a new version of this story. Your game is in the old one.';
  fill(byId('notice'), [element('p', '', text), element('div', 'row', stay, start)]);
}

/** Continues the player's last game, or else starts a new one. */
function begin(): void {
  const slot = latestSlot();
  const game = slot && readSlotGame(slot).value;
  // A game with no moves has nothing to keep, and the world may have changed since it began.
  if (slot && game && game.moves > 0) {
    continueSlot(slot);
    if (slot.edition !== published.edition) offerNewVersion();
    return;
  }
  dispatch({ type: 'newGame' });
  if (slot && !game) {
    const text =
      'Your last game cannot be read, so this is a new one. The old one is kept in Menu.';
    fill(byId('notice'), [element('p', '', text)]);
  }
}

/** Safari lays its keyboard over the page, so shrink the page to the part that can be seen. */
function fitAboveKeyboard(): void {
  if (visualViewport?.scale !== 1) return;
  document.documentElement.style.height = `${visualViewport.height}px`;
  scrollTo(0, 0);
}

subscribe(draw);
begin();
setUpStory();
setUpCommandLine();
setUpMenu();
visualViewport?.addEventListener('resize', fitAboveKeyboard);
