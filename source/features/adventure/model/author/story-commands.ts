// The commands that add items, puzzles and story records.
import { quote, shorten } from '@/core/text/text';
import { isInteger } from '../files/fields';
import { asUse } from '../story/story';
import { addRecord, removeRecord, rewrite } from './changes';
import { recordsOfKind, textOfRecord } from './editable-world';
import { placeholderText } from './entities';
import {
  askCondition,
  askDirection,
  askEntity,
  askName,
  askText,
  askUntilValid,
  confirm,
  type EditContext,
  type Form,
  parseText,
  Refusal,
} from './forms';
import { numberRoomsNamed, roomReference } from './names';
import { nameSeparator } from './room-commands';

const thisRoom = ({ world, here }: EditContext): string => roomReference(world, world.rooms[here]!);

export function* thingForm(context: EditContext, line: string, kind: 'item' | 'scenery'): Form {
  const { world, here } = context;
  const [typedName = ''] = line.split(nameSeparator);
  const text = parseText(line.slice(typedName.length + 1).trim() || placeholderText);
  // Scenery may share its name with scenery in another room. An item can be carried anywhere.
  const name = yield* askName(
    context,
    `Name the ${kind}.`,
    typedName,
    ({ noun, record, room }) =>
      noun === 'thing' && (kind === 'item' || record.kind === 'item' || room === here),
  );
  const record =
    kind === 'item'
      ? addRecord('items', name, text, world.rooms[here]!.number)
      : addRecord('story', kind, thisRoom(context), name, text);
  const changes = [...numberRoomsNamed(world, name, 'thing'), record];
  return { changes, summary: `Added the ${kind} ${name}.` };
}

const noHint = 'no hint';

function parseAttempts(text: string): number {
  if (isInteger(text) && Number(text) > 0) return Number(text);
  throw new Refusal('Type a whole number, 1 or more.');
}

export function* puzzleForm(context: EditContext, line: string): Form {
  const placed = context.world.story.places.find(({ room }) => room === context.here);
  if (placed)
    throw new Refusal(`A room holds one puzzle, and this one has ${quote(placed.puzzle)}.`);
  const name = yield* askName(context, 'Name the puzzle.', line, ({ noun }) => noun === 'puzzle');
  const question = yield* askText('What does it ask a player who walks in?');
  const answer = yield* askText('What is the answer?');
  const attempts = yield* askUntilValid(
    { text: 'How many attempts does a player get?', defaultValue: '3' },
    parseAttempts,
  );
  const hint = yield* askText('What does /hint say?', noHint);
  return {
    changes: [
      addRecord('puzzles', name, question, answer, attempts),
      addRecord('story', 'place', name, thisRoom(context)),
      ...(hint === noHint ? [] : [addRecord('story', 'hint', name, hint)]),
    ],
    summary: `Added the puzzle ${name}.`,
    details: ['It starts when a player walks in.'],
  };
}

export function* lockForm(context: EditContext, line: string): Form {
  const { world, here } = context;
  const way = yield* askDirection(context, 'exit', line);
  const oldLocks = recordsOfKind(world, 'lock').filter((_, index) => {
    const { room, direction } = world.story.locks[index]!;
    return room === here && direction === way;
  });
  if (oldLocks.length > 0) {
    const listed = oldLocks.map((lock) => shorten(textOfRecord(lock), 52));
    const yes = `Yes, replace ${listed.length > 1 ? 'them' : 'it'}`;
    yield* confirm([`The way ${way} is locked already:`, ...listed].join('\n'), yes);
  }
  const condition = yield* askCondition(context, `The way ${way} is open when`);
  const text = yield* askText('What is a player told while it is shut?', 'The way is shut.');
  const lock = addRecord('story', 'lock', thisRoom(context), way, condition, text);
  return {
    changes: [...oldLocks.map(removeRecord), lock],
    summary: `Locked the way ${way}, unless "${condition}".`,
  };
}

export function* hideForm(context: EditContext, line: string): Form {
  const name = (yield* askEntity(context, 'Hide which item?', line, 'item')).name.text;
  const { carried, hidden } = context.world.story;
  if (carried.includes(name) || hidden.some(({ item }) => item === name))
    throw new Refusal(`${name} is hidden already, or carried from the start.`);
  const condition = yield* askCondition(context, `${name} appears when`);
  return {
    changes: [addRecord('story', 'hide', name, condition)],
    summary: `Hid ${name} until "${condition}".`,
  };
}

export function* itemUseForm(context: EditContext, line: string): Form {
  const name = (yield* askEntity(context, 'Which item can be used here?', line, 'item')).name.text;
  const uses = context.world.story.rules.map(asUse);
  if (uses.some((use) => use?.item === name && use.room === context.here))
    throw new Refusal(`${name} has a use in this room already.`);
  const text = yield* askText(`What happens when a player uses ${name} here?`);
  return {
    changes: [addRecord('story', 'use', name, thisRoom(context), text)],
    summary: `Gave ${name} a use here.`,
  };
}

export function* endingForm(context: EditContext, line: string, kind: 'end' | 'lose'): Form {
  if (line !== '')
    throw new Refusal(`Type /${kind} with nothing after it, and it asks for the rest.`);
  const outcome = kind === 'end' ? 'won' : 'lost';
  const condition = yield* askCondition(context, `The game is ${outcome} when`);
  const text = yield* askText('What is the player told at the end? An @ starts a new paragraph.');
  return {
    changes: [addRecord('story', kind, condition, text)],
    summary: `Added an ending: the game is ${outcome} when "${condition}".`,
    details: ['While you build, you can walk on past it.'],
  };
}

/** Sets the title or the intro. An intro that was written as several records becomes one. */
export function* headingForm({ world }: EditContext, line: string, kind: 'title' | 'intro'): Form {
  const records = recordsOfKind(world, kind);
  const current = records.map(({ fields }) => fields[1]!.text).join('@') || undefined;
  const text = yield* askText(`Type the world's ${kind}.`, current, line);
  const [first, ...others] = records;
  return {
    changes: first
      ? [rewrite('story', first.fields[1]!, text), ...others.map(removeRecord)]
      : [addRecord('story', kind, text)],
    summary: `Set the ${kind}.`,
  };
}
