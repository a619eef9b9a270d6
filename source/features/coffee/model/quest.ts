// The rules of Coffee Maker Quest. Each command takes the state of a game and returns a step: the
// next state and the messages to show. session.ts adds undo, restart and recording.
import { type Message, refuse, say, type Step } from '@/core/state/reducer';
import { listOf } from '@/core/text/text';
import { emptyScript, type Script } from '@/text-game/model/script';
import { type House, type HouseRoom, type Ingredient, ingredients } from './house';

export type Quest = {
  readonly house: House;
  /** The index of the player's room in the house. */
  readonly here: number;
  /** The index of the northernmost room seen so far. The map shows the rooms up to it. */
  readonly furthest: number;
  readonly inventory: readonly Ingredient[];
  readonly outcome: 'won' | 'lost' | undefined;
  readonly moves: number;
  /** The lines typed so far, for writing a test plan. It is undefined once there are too many. */
  readonly script: Script | undefined;
};

type Command = {
  readonly letter: string;
  readonly name: string;
  readonly effect: string;
  readonly run: (quest: Quest) => Step<Quest>;
};

export function describeHouseRoom(room: HouseRoom): Message[] {
  const { adjective, furnishing, northDoor, southDoor } = room;
  const door = (side: string, kind: string | undefined): Message[] =>
    kind === undefined ? [] : [say(`${side}: ${kind === '' ? 'a' : kind} door.`, 'note')];
  return [
    say(`${adjective} room`, 'title'),
    say(`Furnishing: ${furnishing}.`),
    ...door('North', northDoor),
    ...door('South', southDoor),
  ];
}

function walk(quest: Quest, door: 'northDoor' | 'southDoor'): Step<Quest> {
  if (quest.house[quest.here]![door] === undefined)
    return refuse(quest, 'A door in that direction does not exist.');
  const here = quest.here + (door === 'northDoor' ? 1 : -1);
  const state = { ...quest, here, furthest: Math.max(here, quest.furthest) };
  return { state, messages: describeHouseRoom(quest.house[here]!) };
}

function look(quest: Quest): Step<Quest> {
  const { items } = quest.house[quest.here]!;
  const found = items.filter((item) => !quest.inventory.includes(item));
  if (found.length === 0) {
    const text = items.length > 0 ? 'You find nothing new.' : 'You find nothing here.';
    return { state: quest, messages: [say(text)] };
  }
  const inventory = ingredients.filter((item) => [...quest.inventory, ...found].includes(item));
  return {
    state: { ...quest, inventory },
    messages: [say(`You collect: ${listOf(found)}.`, 'good')],
  };
}

function showInventory(quest: Quest): Step<Quest> {
  const { inventory } = quest;
  const text = inventory.length > 0 ? `You have: ${listOf(inventory)}.` : 'You have nothing yet.';
  return { state: quest, messages: [say(text)] };
}

export function describeDrink({ inventory }: Quest): string {
  if (inventory.length === 0) return 'The cup is empty. You sip the air.';
  const isFull = inventory.length === ingredients.length;
  return `You drink a cup of ${listOf(inventory)}. ${isFull ? 'It is just right.' : 'Something is missing.'}`;
}

function drink(quest: Quest): Step<Quest> {
  const won = quest.inventory.length === ingredients.length;
  return {
    state: { ...quest, outcome: won ? 'won' : 'lost' },
    messages: [say(describeDrink(quest)), won ? say('You win!', 'good') : say('You lose!', 'bad')],
  };
}

function help(quest: Quest): Step<Quest> {
  const messages = questCommands.map(({ letter, name, effect }) =>
    say(`${letter} - ${name}: ${effect}`),
  );
  return { state: quest, messages };
}

/** This one table drives the reducer, the help and the hint in the command line. */
export const questCommands: readonly Command[] = [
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
  return {
    house,
    here: 0,
    furthest: 0,
    inventory: [],
    outcome: undefined,
    moves: 0,
    script: emptyScript,
  };
}

/** Plays one typed line. Only a line that changes the state counts as a move. */
export function reduceQuest(quest: Quest, line: string): Step<Quest> {
  if (quest.outcome) return { state: quest };
  const typed = line.trim();
  // Do not upper-case the line: that would turn "ſ" into S and "ı" into I.
  const command = questCommands.find(
    ({ letter }) => typed === letter || typed === letter.toLowerCase(),
  );
  const step = command ? command.run(quest) : refuse(quest, 'What?');
  return step.state === quest
    ? step
    : { ...step, state: { ...step.state, moves: quest.moves + 1 } };
}
