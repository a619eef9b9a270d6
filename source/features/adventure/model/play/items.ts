// The commands for items: explore, pickup, drop, inspect, use and inventory.
import { refuse, say, type Message, type Step } from '@/core/state/reducer';
import { didYouMean } from '@/core/text/nearest';
import { fold, quote } from '@/core/text/text';
import { itemsTestedBy } from '../conditions';
import {
  changePlace,
  type Game,
  hasEnded,
  hasStory,
  type Item,
  namesOf,
  placeOf,
  runningPuzzle,
} from '../game';
import { namesMatching, withoutArticle, wordsOf } from '../language/names';
import { describeMention } from '../language/prose';
import {
  darknessIn,
  howToLook,
  itemsIn,
  itemsSeenHere,
  sceneryHere,
  scenerySeenHere,
  tooDark,
} from '../sight';
import { describedAs, settle } from '../story/settle';
import { isCatchAll, type Rule, type Story } from '../story/story';
import { adviceOnKey } from './key-advice';
import { catchAllBefore, phrasesOf, ruleFor, rulesThatWouldFire, runRule } from './rules';

export const everything = ['all', 'everything'];

const maxItemsWithUndo = 5000;

/** Each move of an item copies two lists, so undo is turned off when they are very long. */
const hasTooManyToUndo = (game: Game): boolean =>
  Math.max(placeOf(game).items.length, game.inventory.length) > maxItemsWithUndo;

const listed = (things: readonly { name: string }[]): string => namesOf(things).join(', ');

function named<T extends { name: string }>(things: readonly T[], typed: string): T | undefined {
  const wanted = fold(typed);
  return things.find(({ name }) => fold(name) === wanted);
}

function without(items: readonly Item[], gone: readonly Item[]): Item[] {
  const isGone = new Set(gone);
  return items.filter((item) => !isGone.has(item));
}

export function explore(game: Game): Step<Game> {
  if (darknessIn(game)) return refuse(game, tooDark);
  const [items, scenery] = [itemsIn(game), sceneryHere(game)];
  const none = scenery.length > 0 ? 'You find nothing to take.' : 'You find nothing here.';
  return {
    state: placeOf(game).explored ? game : changePlace(game, { explored: true }),
    messages: [
      say(items.length > 0 ? `You find: ${listed(items)}.` : none),
      ...(scenery.length > 0 ? [say(`You can inspect: ${listed(scenery)}.`)] : []),
    ],
  };
}

function take(game: Game, items: readonly Item[]): Step<Game> {
  const inventory = game.inventory.concat(items.map((item) => ({ ...item, seen: true })));
  return settle({
    state: changePlace({ ...game, inventory }, { items: without(placeOf(game).items, items) }),
    messages: [say(`You pick up: ${listed(items)}.`, 'good')],
    isFinal: hasTooManyToUndo(game),
  });
}

function putDown(game: Game, items: readonly Item[]): Step<Game> {
  const dropped = { ...game, inventory: without(game.inventory, items) };
  return settle({
    state: changePlace(dropped, { items: placeOf(game).items.concat(items) }),
    messages: [say(`You drop: ${listed(items)}.`)],
    isFinal: hasTooManyToUndo(game),
  });
}

/** The items that a player would get by taking these one at a time, until the game ends. */
function takenBeforeEnding(game: Game, items: readonly Item[]): readonly Item[] {
  const facts = game.story.endings.flatMap(({ condition }) => condition);
  const tested = new Set(facts.map(({ subject }) => subject));
  const last = items.findIndex(
    ({ name }, index) => tested.has(name) && hasEnded(take(game, items.slice(0, index + 1)).state),
  );
  return last < 0 ? items : items.slice(0, last + 1);
}

/**
 * The items that `all` must move one at a time. Moving one of them can fire a rule, lose the game,
 * change a `not has` condition, or stop the next move by causing darkness or enabling a catch-all.
 */
function watchedItems({ rules, hidden, endings, darkness }: Story, verb: string): Set<string> {
  const losses = endings.filter(({ isLoss }) => isLoss);
  const phrases = phrasesOf(rules).filter(({ words }) => words[0] === verb);
  return new Set([
    ...itemsTestedBy([...darkness, ...rules.filter(isCatchAll), ...losses]),
    ...itemsTestedBy([...hidden, ...endings], 'negated'),
    ...phrases.flatMap(({ things }) => namesOf(things)),
  ]);
}

/**
 * `take all` and `drop all`. The result is always one that single commands could give, so that
 * `all` cannot skip a rule or an ending, and `search/` need not know about it. The items that are
 * not in `watchedItems` are moved first, with one message.
 */
function moveAll(game: Game, verb: 'pickup' | 'drop'): Step<Game> {
  const move = verb === 'pickup' ? take : putDown;
  const source = (state: Game): readonly Item[] =>
    verb === 'pickup' ? itemsIn(state) : state.inventory;
  const watched = watchedItems(game.story, verb);
  const plain = source(game).filter(({ name }) => !watched.has(name));
  const batch = verb === 'pickup' ? takenBeforeEnding(game, plain) : plain;
  let step: Step<Game> = batch.length > 0 ? move(game, batch) : { state: game };
  for (const item of without(source(game), plain)) {
    const { state, messages = [] } = step;
    const isInterrupted = hasEnded(state) || state.here !== game.here || runningPuzzle(state);
    if ((isInterrupted || catchAllBefore(state)) && state !== game) break;
    if (!source(state).includes(item)) continue;
    const rule = ruleFor(state, `${verb} ${item.name}`);
    const next = rule ? runRule(state, rule) : move(state, [item]);
    step = { ...next, messages: [...messages, ...(next.messages ?? [])] };
  }
  return step;
}

function takeAll(game: Game): Step<Game> {
  if (placeOf(game).items.length > maxItemsWithUndo)
    return refuse(game, 'There is too much here to take at once.');
  const { state, messages = [] } = explore(game);
  if (itemsIn(game).length === 0) return { state, messages };
  const taken = moveAll(state, 'pickup');
  return { ...taken, messages: [...(placeOf(game).explored ? [] : messages), ...taken.messages!] };
}

/** Suggests a name that is spelt like the typed words, or else one that shares their last word. */
function suggestName(typed: string, names: readonly string[]): string {
  const [sharing] = namesMatching(wordsOf(typed).at(-1) ?? '', [names]);
  return (
    didYouMean(withoutArticle(typed), names) ||
    (sharing === undefined ? '' : didYouMean(sharing, [sharing]))
  );
}

export function pickUp(game: Game, typed: string): Step<Game> {
  const item = named(itemsIn(game), typed);
  if (item) return take(game, [item]);
  if (named(game.inventory, typed)) return refuse(game, 'You have that already.');
  if (darknessIn(game)) return refuse(game, tooDark);
  if (named(sceneryHere(game), typed))
    return refuse(game, 'That stays here, but you can inspect it.');
  if (everything.includes(fold(typed))) return takeAll(game);
  const hint = suggestName(typed, namesOf(itemsSeenHere(game))) || ` ${howToLook(game)}`;
  return refuse(game, describeMention(game, typed) ?? `There is no ${quote(typed)} here.${hint}`);
}

/** Users' plans expect the first sentence, so any advice has to come after it. */
function notCarried(game: Game, typed: string): Step<Game> {
  const refuseWith = (advice: string): Step<Game> =>
    refuse(game, `You are not carrying ${quote(typed)}.${advice}`);
  if (named(itemsSeenHere(game), typed)) return refuseWith(' Pick it up first.');
  if (named(sceneryHere(game), typed)) return refuseWith(' It stays here, but you can inspect it.');
  const advice = describeMention(game, typed) ?? `You see nothing of that name. ${howToLook(game)}`;
  const known = namesOf([...game.inventory, ...scenerySeenHere(game)]);
  return refuseWith(`${suggestName(typed, known)} ${advice}`);
}

export function drop(game: Game, typed: string): Step<Game> {
  const item = named(game.inventory, typed);
  if (item) return putDown(game, [item]);
  const isAll = everything.includes(fold(typed)) && !named(itemsSeenHere(game), typed);
  if (!isAll) return notCarried(game, typed);
  return game.inventory.length > 0 ? moveAll(game, 'drop') : refuse(game, 'You carry nothing.');
}

/** Without a story, the assignment's rule holds: an item must be carried to be inspected. */
export const inspectableItems = (game: Game): readonly Item[] =>
  hasStory(game) ? [...game.inventory, ...itemsSeenHere(game)] : game.inventory;

export function inspect(game: Game, typed: string): Step<Game> {
  // If things share a name, a carried item comes first, then scenery, then an item in the room.
  const scenery = named(sceneryHere(game), typed);
  const item = named(scenery ? game.inventory : inspectableItems(game), typed);
  const own = item ? [item.description] : scenery?.paragraphs;
  const paragraphs = own && (describedAs(game, typed) ?? own);
  if (paragraphs) return { state: game, messages: paragraphs.map((text) => say(text)) };
  if (darknessIn(game)) return refuse(game, tooDark);
  const mention = game.story.scenery.length > 0 && describeMention(game, typed);
  if (mention) return refuse(game, `You notice nothing more about ${quote(typed)}. ${mention}`);
  return notCarried(game, typed);
}

/** The rules that `use X` could stand for, because they involve X and would fire now. */
export const rulesForUse = (game: Game, typed: string): Rule[] => [
  ...rulesThatWouldFire(game, ({ things }) => named(things, typed) !== undefined).keys(),
];

/** If no rule has the phrase `use X`, it fires the only rule that involves X here, if any. */
export function use(game: Game, typed: string): Step<Game> {
  const [rule, other] = rulesForUse(game, typed);
  if (other)
    return refuse(game, `Say what to do with ${quote(typed)}: there is more than one way.`);
  if (rule) return runRule(game, rule);
  const name = named(game.inventory, typed)?.name;
  return name === undefined
    ? notCarried(game, typed)
    : refuse(game, `You find no use for ${quote(name)} here.${adviceOnKey(game, name)}`);
}

export const listInventory = ({ inventory }: Game): Message =>
  say(inventory.length > 0 ? `You carry: ${listed(inventory)}.` : 'You carry nothing.');
