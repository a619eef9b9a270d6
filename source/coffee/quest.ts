import type { Step } from '../core/state/reducer';
import { type Message, say } from '../core/state/message';
import { listOf } from '../core/text/text';
import { type House, type Ingredient, ingredients, type Room } from './house';

export type Quest = {
  readonly house: House;
  /** Indexes into the house: the player's room, and the northernmost one seen. */
  readonly here: number;
  readonly furthest: number;
  readonly inventory: readonly Ingredient[];
  readonly outcome: 'won' | 'lost' | undefined;
};

type Command = {
  readonly letter: string;
  readonly name: string;
  readonly effect: string;
  readonly run: (quest: Quest) => Step<Quest>;
};

export function describeRoom({ adjective, furnishing, northDoor, southDoor }: Room): Message[] {
  const door = (way: string, kind: string | undefined): Message[] =>
    kind === undefined ? [] : [say(`${way}: ${kind === '' ? 'a' : kind} door.`, 'note')];
  return [
    say(`${adjective} room`, 'title'),
    say(`Furnishing: ${furnishing}.`),
    ...door('North', northDoor),
    ...door('South', southDoor),
  ];
}

function walk(quest: Quest, door: 'northDoor' | 'southDoor'): Step<Quest> {
  if (quest.house[quest.here]![door] === undefined) {
    return { state: quest, says: [say('A door in that direction does not exist.', 'bad')] };
  }
  const here = quest.here + (door === 'northDoor' ? 1 : -1);
  const state = { ...quest, here, furthest: Math.max(here, quest.furthest) };
  return { state, says: describeRoom(quest.house[here]!) };
}

function look(quest: Quest): Step<Quest> {
  const { items } = quest.house[quest.here]!;
  const found = items.filter((item) => !quest.inventory.includes(item));
  if (found.length === 0) {
    const text = items.length > 0 ? 'You find nothing new.' : 'You find nothing here.';
    return { state: quest, says: [say(text)] };
  }
  const inventory = ingredients.filter((item) => [...quest.inventory, ...found].includes(item));
  return { state: { ...quest, inventory }, says: [say(`You collect: ${listOf(found)}.`, 'good')] };
}

function showInventory(quest: Quest): Step<Quest> {
  const { inventory } = quest;
  const text = inventory.length > 0 ? `You have: ${listOf(inventory)}.` : 'You have nothing yet.';
  return { state: quest, says: [say(text)] };
}

function drink(quest: Quest): Step<Quest> {
  const { inventory } = quest;
  const won = inventory.length === ingredients.length;
  const cup =
    inventory.length === 0
      ? 'The cup is empty. You sip the air.'
      : `You drink a cup of ${listOf(inventory)}. ${won ? 'It is just right.' : 'Something is missing.'}`;
  return {
    state: { ...quest, outcome: won ? 'won' : 'lost' },
    says: [say(cup), won ? say('You win!', 'good') : say('You lose!', 'bad')],
  };
}

function help(quest: Quest): Step<Quest> {
  const says = commands.map(({ letter, name, effect }) => say(`${letter} - ${name}: ${effect}`));
  return { state: quest, says };
}

export const commands: readonly Command[] = [
  {
    letter: 'N',
    name: 'North',
    effect: 'go through the north door',
    run: (quest) => walk(quest, 'northDoor'),
  },
  {
    letter: 'S',
    name: 'South',
    effect: 'go through the south door',
    run: (quest) => walk(quest, 'southDoor'),
  },
  { letter: 'L', name: 'Look', effect: 'search the room and collect what is there', run: look },
  { letter: 'I', name: 'Inventory', effect: 'list what you have collected', run: showInventory },
  { letter: 'H', name: 'Help', effect: 'list these commands', run: help },
  { letter: 'D', name: 'Drink', effect: 'drink what you have, which ends the game', run: drink },
];

export function startQuest(house: House): Quest {
  return { house, here: 0, furthest: 0, inventory: [], outcome: undefined };
}

export function reduceQuest(quest: Quest, line: string): Step<Quest> {
  if (quest.outcome) return { state: quest };
  const typed = line.trim();
  // Not by upper-casing the line, which would take "ſ" for S and "ı" for I.
  const command = commands.find(({ letter }) => typed === letter || typed === letter.toLowerCase());
  return command ? command.run(quest) : { state: quest, says: [say('What?', 'bad')] };
}
