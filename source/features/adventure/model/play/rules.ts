// Finds and runs the story's rules, which are its `on` and `use` records.
import { say, type Step } from '@/core/state/reducer';
import { conditionTester } from '../conditions';
import {
  addToPlot,
  allItems,
  changePlace,
  changePlot,
  hasLost,
  namesOf,
  placeOf,
  type Game,
  type Item,
} from '../game';
import { darknessIn, itemsIn } from '../sight';
import { settle } from '../story/settle';
import {
  asUse,
  destinationOf,
  isCatchAll,
  isDirection,
  builtInVerbs,
  type Phrase,
  type Rule,
  type StoryEffect,
} from '../story/story';
import type { MapExit } from '../world';
import { enter } from './enter';

export const phrasesOf = (rules: readonly Rule[]): Phrase[] =>
  rules.flatMap(({ phrases }) => phrases);

/** A phrase is playable if each of its things is carried, or can be seen in this room. */
function playableIn(game: Game): (phrase: Phrase) => boolean {
  const isLit = !darknessIn(game);
  let items: Set<string> | undefined;
  const isAtHand = (name: string): boolean =>
    (items ??= new Set(namesOf([...game.inventory, ...itemsIn(game)]))).has(name);
  return ({ things }) =>
    things.every(
      ({ name, isItem, rooms }) =>
        (isLit && rooms.includes(game.here)) || (isItem && isAtHand(name)),
    );
}

/** The playable phrases, one for each command, whether or not their conditions hold. */
export function playablePhrases(game: Game): Phrase[] {
  const playable = phrasesOf(game.story.rules).filter(playableIn(game));
  return [...new Map(playable.map((phrase) => [phrase.command, phrase])).values()];
}

/** The first rule that matches this command and can run now. Catch-alls are not considered. */
export function ruleFor(game: Game, command: string): Rule | undefined {
  const [isPlayable, holds] = [playableIn(game), conditionTester(game)];
  return game.story.rules.find(
    ({ phrases, condition }) =>
      phrases.some((phrase) => phrase.command === command && isPlayable(phrase)) &&
      holds(condition),
  );
}

/** The first catch-all whose condition holds. If `rule` is given, only earlier ones count. */
export function catchAllBefore(game: Game, rule?: Rule): Rule | undefined {
  const holds = conditionTester(game);
  const first = game.story.rules.find(
    (other) => other === rule || (isCatchAll(other) && holds(other.condition)),
  );
  return first === rule ? undefined : first;
}

/** Returns a test of whether a rule would now fire instead of a move from a room. */
export function interceptedExits(game: Game): (exit: MapExit) => boolean {
  const holds = conditionTester(game);
  const rules = game.story.rules.filter(({ phrases }) => phrases.some(isDirection));
  return ({ from, direction }) =>
    rules.some(
      ({ phrases, condition }) =>
        phrases.some(({ command }) => command === direction) && holds(condition, from),
    );
}

/** Takes an item from wherever it is, even if it is hidden, and puts it in a list or a room. */
function moveItem(game: Game, name: string, to: 'inventory' | 'removed' | number): Game {
  const item = allItems(game).find((other) => other.name === name);
  if (!item) return game;
  const isHidden = game.story.hidden.some((hidden) => hidden.item === name);
  const shown = isHidden && to !== 'removed' ? addToPlot(game, 'revealed', name) : game;
  const target = typeof to === 'number' ? placeOf(game, to).items : game[to];
  if (target.includes(item)) return shown;

  const others = (items: readonly Item[]): Item[] => items.filter((other) => other !== item);
  const room = game.places.flat().findIndex(({ items }) => items.includes(item));
  const without =
    room < 0
      ? { ...shown, inventory: others(game.inventory), removed: others(game.removed) }
      : changePlace(shown, { items: others(placeOf(game, room).items) }, room);
  const items = [...target, to === 'inventory' ? { ...item, seen: true } : item];
  return typeof to === 'number' ? changePlace(without, { items }, to) : { ...without, [to]: items };
}

/** `room` is where the player is, after any `go` among the earlier effects. */
function applyEffect(game: Game, { kind, subject }: StoryEffect, room: number): Game {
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
    case 'leave':
      return moveItem(game, subject, room);
    case 'remove':
      return moveItem(game, subject, 'removed');
    case 'go':
      // `runRule` enters the room after all other effects, so that its description includes them.
      return game;
  }
}

export function runRule(game: Game, rule: Rule): Step<Game> {
  const { effects, paragraphs } = rule;
  let state = effects.reduce(
    (before, effect, index) =>
      applyEffect(before, effect, destinationOf(effects.slice(0, index)) ?? game.here),
    game,
  );
  if (asUse(rule)) {
    const [index, { usesDone }] = [game.story.rules.indexOf(rule), game.plot];
    if (usesDone.includes(index))
      return { state: game, messages: [say('You have done that already.')] };
    state = changePlot(state, { usesDone: [...usesDone, index] });
  }
  const carried = new Set(game.inventory);
  const gained = namesOf(state.inventory.filter((item) => !carried.has(item)));
  const room = destinationOf(effects);
  const next =
    room !== undefined ? enter(state, room) : state === game ? { state } : settle({ state });
  const isPlain = next.state === game || hasLost(next.state);
  // A catch-all refuses the command that was typed, which also stops the rest of the line.
  const tone = isCatchAll(rule) ? 'bad' : isPlain ? 'text' : 'good';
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
