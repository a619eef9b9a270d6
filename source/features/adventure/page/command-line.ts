// The text box, with its history and its completions.
import { pluralise, printable } from '@/core/text/text';
import { runningPuzzle } from '../model/game';
import { completions } from '../model/language/completions';
import { openQuestionOf } from '../model/session/menus';
import type { Session } from '../model/session/state';
import { button, byId, fill } from './dom';
import { currentGame, dispatch } from './store';

const maxCompletions = 6;

const input = byId<HTMLInputElement>('command');

/** Puts a thing's name in the box, with the cursor before it for the player to type a verb. */
export function startSentenceAbout(name: string): void {
  input.value = ` ${name}`;
  input.focus();
  input.setSelectionRange(0, 0);
}

export function drawPrompt(session: Session): void {
  const puzzle = runningPuzzle(currentGame());
  const prompt = puzzle
    ? `Your answer (${pluralise(puzzle.attemptsLeft, 'attempt')} left)`
    : (openQuestionOf(session) ?? 'What do you do?');
  byId('prompt').textContent = input.placeholder = prompt;
}

const history: string[] = [];
/** An index into `history`. One past the end means `draft`, the line that has not been sent yet. */
let position = 0;
let draft = '';
let offered: string[] = [];

function offerCompletions(isWanted: boolean): void {
  const text = input.value;
  const all = isWanted && text.trim() ? completions(currentGame(), text) : [];
  offered = all.filter((line) => line !== text).slice(0, maxCompletions);
  const buttons = offered.map((line) => button(line, () => complete(line)));
  fill(byId('completions'), buttons);
}

function complete(line: string): void {
  input.value = line;
  input.focus();
  offerCompletions(line.endsWith(' '));
}

function send(): void {
  const text = printable(input.value);
  if (text.trim() !== '' && text !== history.at(-1)) history.push(text);
  position = history.length;
  input.value = '';
  offerCompletions(false);
  dispatch({ type: 'line', text });
}

function recall(step: number): void {
  if (position === history.length) draft = input.value;
  position = Math.min(Math.max(position + step, 0), history.length);
  input.value = history[position] ?? draft;
  offerCompletions(false);
}

export function setUpCommandLine(): void {
  // This is not a form, because a sandboxed iframe may forbid forms to be submitted.
  input.onkeydown = (event) => {
    const { key, shiftKey, isComposing } = event;
    if (isComposing) return;
    if (key === 'Enter') send();
    else if (key === 'ArrowUp' || key === 'ArrowDown') recall(key === 'ArrowUp' ? -1 : 1);
    else if (key === 'Escape') offerCompletions(false);
    // With nothing to complete, Tab moves the focus as usual.
    else if (key === 'Tab' && !shiftKey && offered[0]) complete(offered[0]);
    else return;
    event.preventDefault();
  };
  input.oninput = () => offerCompletions(true);
  // The completions cover the other buttons, so they are hidden when the player leaves the box.
  input.onblur = () => offerCompletions(false);
  byId('send').onclick = send;
  // A tap on a completion or on Send leaves the focus in the box, so the keyboard stays open.
  byId('command-line').onmousedown = (event) => {
    if (event.target !== input) event.preventDefault();
  };
  // After a click on a button, typing a letter should still reach the box.
  document.onkeydown = ({ key, ctrlKey, metaKey }) => {
    if (/^\S$/.test(key) && !ctrlKey && !metaKey) input.focus();
  };
  // Start with the focus in the box, except inside another page's iframe, and on a touch screen,
  // where the keyboard would cover the opening of the story.
  if (matchMedia('(pointer: fine)').matches && window === window.top) input.focus();
}
