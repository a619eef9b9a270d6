// The story so far. Each reply is added to the end, and nothing already there is drawn again.
import type { Message } from '@/core/state/reducer';
import type { Game } from '../model/game';
import { describePuzzle } from '../model/play/describe';
import { describeEnding } from '../model/story/ending';
import { byId, element } from './dom';

/** Older replies are removed, so that a long game does not slow the browser down. */
const maxReplies = 200;

const [story, readOn] = [byId('story'), byId('more')];

const paragraphOf = ({ kind, text }: Message): HTMLElement =>
  element(kind === 'title' ? 'h2' : 'p', kind, text);

/** If a reply ends with the game's puzzle or its ending, those messages are set apart on a card. */
function replyOf(messages: readonly Message[], game: Game): HTMLElement {
  const paragraphs = messages.map(paragraphOf);
  const cards = { puzzle: describePuzzle(game), ending: describeEnding(game) };
  for (const [name, card] of Object.entries(cards)) {
    const start = messages.length - card.length;
    if (card.length > 0 && card.every(({ text }, index) => messages[start + index]?.text === text))
      paragraphs.push(element('div', `card ${name}`, ...paragraphs.splice(start)));
  }
  return element('div', 'reply', ...paragraphs);
}

function showReadOn(): void {
  // If only a few pixels are left below, they are padding and hold no text.
  readOn.hidden = story.scrollHeight - story.scrollTop - story.clientHeight < 32;
}

/** Scrolls the latest reply to the top. A short one stays lower, since the text ends with it. */
function scrollToReply(): void {
  const reply = story.lastElementChild as HTMLElement;
  story.scrollTop = story.children.length > 1 ? reply.offsetTop - 20 : 0;
  showReadOn();
}

export function showMessages(all: readonly Message[], game: Game): void {
  const opening = all.findLastIndex(({ kind }) => kind === 'opening');
  if (opening >= 0) story.replaceChildren();
  const messages = all.slice(opening + 1);
  // A continued game opens with several replies at once, and each begins with its command.
  const starts = messages.flatMap(({ kind }, index) =>
    index === 0 || kind === 'echo' ? index : [],
  );
  story.append(...starts.map((start, at) => replyOf(messages.slice(start, starts[at + 1]), game)));
  const first = story.querySelector('.reply > *');
  if (opening >= 0 && first?.textContent === game.story.title) first?.classList.add('book-title');
  while (story.children.length > maxReplies) story.firstElementChild!.remove();
  if (messages.length > 0) scrollToReply();
}

export function setUpStory(): void {
  story.onscroll = showReadOn;
  readOn.onclick = () => story.scrollBy({ top: story.clientHeight * 0.8, behavior: 'smooth' });
  // The area for the text gets smaller when the on-screen keyboard or the map opens.
  new ResizeObserver(scrollToReply).observe(story);
}
