// The buttons that play the game without typing: exits, things and the answers to a question.
import { capitalise } from '@/core/text/text';
import { exitsHere, type Game, hasEnded, namesOf, placeOf, runningPuzzle } from '../model/game';
import { canUndo } from '../model/session/menus';
import type { Session, SessionAction } from '../model/session/state';
import { darknessIn, itemsSeenHere, scenerySeenHere } from '../model/sight';
import { startSentenceAbout } from './command-line';
import { button, byId, element, fill } from './dom';
import { currentGame, dispatch, snapshot } from './store';

/**
 * What a tap on a thing offers. It depends only on where the thing is, and never on the story's
 * rules, so it cannot give a solution away.
 */
const verbs = {
  loose: ['take', 'examine'],
  carried: ['examine', 'use', 'drop'],
  scenery: ['examine', 'talk to', 'open', 'use'],
};

type Thing = { readonly name: string; readonly kind: keyof typeof verbs };

/** A longer list would be slow to draw. The things after these can still be typed. */
const maxButtons = 100;

const row = (label: string, buttons: readonly HTMLElement[]): HTMLElement =>
  element('div', 'row', label && element('span', 'label', label), ...buttons);

const panel = byId('choices');

const actionButton = (label: string, action: SessionAction, className?: string): HTMLElement =>
  button(label, () => dispatch(action), className);
const lineButton = (label: string, text: string, className?: string): HTMLElement =>
  actionButton(label, { type: 'line', text }, className);
const yesOrNo = (): HTMLElement[] => [lineButton('Yes', 'yes'), lineButton('No', 'no')];

function showActions({ name, kind }: Thing): void {
  const actions = verbs[kind].map((verb) => lineButton(capitalise(verb), `${verb} ${name}`));
  const other = button('Other…', () => {
    drawChoices();
    startSentenceAbout(name);
  });
  const group = element('div', 'actions', element('h2', '', name), row('', [...actions, other]));
  group.append(button('Back', drawChoices, 'back'));
  group.onkeydown = ({ key }) => void (key === 'Escape' && drawChoices());
  fill(panel, [group]);
  actions[0]!.focus();
}

const things = (kind: Thing['kind'], list: readonly { name: string }[]): HTMLElement[] =>
  namesOf(list.slice(0, maxButtons)).map((name) =>
    button(name, () => showActions({ name, kind }), `thing ${kind}`),
  );

function roomRows(game: Game): HTMLElement[] {
  const ways = exitsHere(game).map((way) => lineButton(capitalise(way), way));
  const here = [
    ...things('loose', itemsSeenHere(game)),
    ...things('scenery', scenerySeenHere(game)),
    ...(placeOf(game).explored || darknessIn(game)
      ? []
      : [lineButton('Explore', 'explore', 'primary')]),
  ];
  return [
    row('Here', here.length > 0 ? here : [lineButton('Look around', 'look')]),
    row('Go', ways),
  ];
}

/** The parser asks "Did you mean…?" about one choice, and "Which do you mean?" about several. */
function answersTo(choices: readonly { name: string }[]): HTMLElement[] {
  if (choices.length === 1) return yesOrNo();
  const names = namesOf(choices.slice(0, maxButtons));
  return [
    ...names.map((name) => lineButton(name, name, 'thing')),
    lineButton('Never mind', 'never mind'),
  ];
}

function rowsFor(session: Session, game: Game): HTMLElement[] {
  const { mode } = session;
  if (mode.name === 'confirm') return [element('p', 'question', mode.question), row('', yesOrNo())];
  const choices = session.memory.question?.choices;
  if (choices) return [row('', answersTo(choices))];
  if (hasEnded(game)) {
    const back = canUndo(session) ? [actionButton('Take back that move', { type: 'undo' })] : [];
    return [row('', [actionButton('Play again', { type: 'newGame' }), ...back])];
  }
  return runningPuzzle(game)
    ? [row('', [lineButton('Leave for now', '/leave'), lineButton('Read it again', '/look')])]
    : roomRows(game);
}

/** Draws the choices and the inventory. */
export function drawChoices(): void {
  const [{ state }, game] = [snapshot(), currentGame()];
  fill(panel, rowsFor(state, game));
  // The newest item comes first, so that the one just taken is always in view.
  const carried = things('carried', game.inventory.toReversed());
  const none = element('p', 'note', 'You carry nothing.');
  fill(byId('inventory'), carried.length > 0 ? carried : [none]);
  byId('show-inventory').dataset.count = String(game.inventory.length);
  // While a puzzle is being asked, any command would be taken for an answer.
  byId('inventory').inert = runningPuzzle(game) !== undefined;
  // A question needs the player's attention, even if the focus was on a button elsewhere.
  if (state.mode.name === 'confirm' && document.activeElement !== byId('command'))
    panel.querySelector('button')!.focus();
}
