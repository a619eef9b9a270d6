// Finds and runs the story's rules, which are its `on` and `use` records.
import { say, type Step } from '@/core/state/reducer';
import type { Direction } from '@/text-game/model/directions';
import {
  allItems,
  changePlace,
  changePlot,
  type Game,
  hasLost,
  type Item,
  itemsIn,
  namesOf,
  placeOf,
} from '../game';
import { conditionTester, settle } from '../story/settle';
import {
  asUse,
  isDirection,
  builtInVerbs,
  type Phrase,
  type Rule,
  type StoryEffect,
} from '../story/story';
import { enter } from './enter';

/** A phrase is playable if each of its things is carried, is lying here, or is scenery here. */
function playableIn(game: Game): (phrase: Phrase) => boolean {
  let items: Set<string> | undefined;
  const isAtHand = (name: string): boolean =>
    (items ??= new Set(namesOf([...game.inventory, ...itemsIn(game)]))).has(name);
  return ({ things }) =>
    things.every(
      ({ name, isItem, rooms }) => rooms.includes(game.here) || (isItem && isAtHand(name)),
    );
}

/** The playable phrases, one for each command, whether or not their conditions hold. */
export function playablePhrases(game: Game): Phrase[] {
  const playable = game.story.rules.flatMap(({ phrases }) => phrases).filter(playableIn(game));
  return [...new Map(playable.map((phrase) => [phrase.command, phrase])).values()];
}

/** The rule that a command would run now. */
export function ruleFor(game: Game, command: string): Rule | undefined {
  const [isPlayable, holds] = [playableIn(game), conditionTester(game)];
  return game.story.rules.find(
    ({ phrases, condition }) =>
      phrases.some((phrase) => phrase.command === command && isPlayable(phrase)) &&
      holds(condition),
  );
}

/** Returns a test of whether a rule would now fire instead of a move from a room. */
export function interceptedExits(game: Game): (room: number, direction: Direction) => boolean {
  const holds = conditionTester(game);
  const rules = game.story.rules.filter(({ phrases }) => phrases.some(isDirection));
  return (room, direction) =>
    rules.some(
      ({ phrases, condition }) =>
        phrases.some(({ command }) => command === direction) && holds(condition, room),
    );
}

/** Takes an item from wherever it is, even if it is hidden, and puts it in one of the lists. */
function moveItem(game: Game, name: string, list: 'inventory' | 'removed'): Game {
  const isNamed = (item: Item): boolean => item.name === name;
  const item = allItems(game).find(isNamed);
  if (!item || game[list].includes(item)) return game;
  const others = (items: readonly Item[]): Item[] => items.filter((other) => other !== item);
  const room = game.places.flat().findIndex(({ items }) => items.includes(item));
  const without =
    room < 0
      ? { ...game, inventory: others(game.inventory), removed: others(game.removed) }
      : changePlace(game, { items: others(placeOf(game, room).items) }, room);
  if (list === 'removed') return { ...without, removed: [...without.removed, item] };
  const gained = { ...without, inventory: [...without.inventory, { ...item, seen: true }] };
  return game.story.hidden.some((hidden) => hidden.item === name)
    ? addToPlot(gained, 'revealed', name)
    : gained;
}

function addToPlot(game: Game, list: 'flags' | 'used' | 'revealed', name: string): Game {
  const names = game.plot[list];
  return names.includes(name) ? game : changePlot(game, { [list]: [...names, name] });
}

function applyEffect(game: Game, { kind, subject }: StoryEffect): Game {
  switch (kind) {
    case 'set':
      return addToPlot(game, 'flags', subject);
    case 'clear': {
      const { flags } = game.plot;
      return flags.includes(subject)
        ? changePlot(game, { flags: flags.filter((flag) => flag !== subject) })
        : game;
    }
    case 'use':
      return addToPlot(game, 'used', subject);
    case 'gain':
      return moveItem(game, subject, 'inventory');
    case 'remove':
      return moveItem(game, subject, 'removed');
    case 'go':
      // `runRule` enters the room after all other effects, so that its description includes them.
      return game;
  }
}

export function runRule(game: Game, rule: Rule): Step<Game> {
  const { effects, paragraphs } = rule;
  let state = effects.reduce(applyEffect, game);
  if (asUse(rule)) {
    const [index, { usesDone }] = [game.story.rules.indexOf(rule), game.plot];
    if (usesDone.includes(index))
      return { state: game, messages: [say('You have done that already.')] };
    state = changePlot(state, { usesDone: [...usesDone, index] });
  }
  const carried = new Set(game.inventory);
  const gained = namesOf(state.inventory.filter((item) => !carried.has(item)));
  const room = effects.findLast((effect) => effect.kind === 'go')?.subject;
  const next =
    room !== undefined ? enter(state, room) : state === game ? { state } : settle({ state });
  const tone = next.state === game || hasLost(next.state) ? 'text' : 'good';
  const messages = [
    ...paragraphs.map((text) => say(text, tone)),
    ...(gained.length > 0 ? [say(`You now carry: ${gained.join(', ')}.`, 'note')] : []),
  ];
  return { ...next, messages: [...messages, ...(next.messages ?? [])] };
}

/** Whether a phrase replaces a built-in command for one thing, such as "pickup Idol". */
export const isBuiltInCommand = ({ words }: Phrase): boolean =>
  words.length === 2 && words[1] === '' && builtInVerbs.includes(words[0]!);

/**
 * The rules that the wanted phrases would fire now, each with one of its phrases. If some of them
 * have effects, those that only show text are left out, since the player probably wants to act.
 */
export function rulesThatWouldFire(
  game: Game,
  isWanted: (phrase: Phrase) => boolean,
): Map<Rule, Phrase> {
  const found = playablePhrases(game)
    .filter(
      (phrase) => isWanted(phrase) && (phrase.words[0] === 'use' || !isBuiltInCommand(phrase)),
    )
    .flatMap((phrase) => {
      const rule = ruleFor(game, phrase.command);
      return rule ? [[rule, phrase] as const] : [];
    });
  const acting = found.filter(([{ effects }]) => effects.length > 0);
  return new Map(acting.length > 0 ? acting : found);
}
