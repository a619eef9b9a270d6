import { quote } from '@/core/text/text';
import { isInteger } from '../files/fields';
import { asUse } from '../story/story';
import { addRecord, removeRecord, rewrite } from './changes';
import { shareRoomName } from './edits';
import {
  askCondition,
  askDirection,
  askName,
  askSubject,
  askText,
  askUntil,
  type EditForm,
  Objection,
  type Site,
} from './forms';
import { recordsOfKind } from './manuscript';
import { nounOf, roomReference, unwritten } from './subjects';

const hereIn = ({ manuscript, here }: Site): string => roomReference(manuscript, here);

export function* itemCommand(site: Site, text = unwritten): EditForm {
  const { manuscript, here } = site;
  const name = yield* askName(site, 'Name the item.', (other) => nounOf(other) === 'thing');
  return {
    changes: [
      ...shareRoomName(manuscript, name, 'thing'),
      addRecord('items', name, text, manuscript.rooms[here]!.number),
    ],
    summary: `Added the item ${name}.`,
  };
}

export function* sceneryCommand(site: Site, text = unwritten): EditForm {
  const name = yield* askName(
    site,
    'Name the scenery.',
    ({ record: { kind }, room }) => kind === 'item' || (kind === 'scenery' && room === site.here),
  );
  return {
    changes: [
      ...shareRoomName(site.manuscript, name, 'thing'),
      addRecord('story', 'scenery', hereIn(site), name, text),
    ],
    summary: `Added the scenery ${name}.`,
  };
}

const noHint = 'no hint';

export function* puzzleCommand(site: Site): EditForm {
  const placed = site.manuscript.story.places.find(({ room }) => room === site.here);
  if (placed)
    return new Objection(`A room holds one puzzle, and this one has ${quote(placed.puzzle)}.`);
  const name = yield* askName(site, 'Name the puzzle.', (other) => nounOf(other) === 'puzzle');
  const question = yield* askText('What does it ask a player who walks in?');
  const answer = yield* askText('What is the answer?');
  const attempts = yield* askUntil(
    { text: 'How many attempts does a player get?', offered: '3' },
    (text) =>
      isInteger(text) && Number(text) > 0
        ? Number(text)
        : new Objection('Type a whole number, 1 or more.'),
  );
  const hint = yield* askText('What does /hint say?', noHint);
  return {
    changes: [
      addRecord('puzzles', name, question, answer, attempts),
      addRecord('story', 'place', name, hereIn(site)),
      ...(hint === noHint ? [] : [addRecord('story', 'hint', name, hint)]),
    ],
    summary: `Added the puzzle ${name}.`,
    details: ['It starts when a player walks in.'],
  };
}

export function* lockCommand(site: Site): EditForm {
  const way = yield* askDirection(site, 'exit');
  if (way instanceof Objection) return way;
  const condition = yield* askCondition(site, `The way ${way} is open when`);
  const text = yield* askText('What is a player told while it is shut?', 'The way is shut.');
  return {
    changes: [addRecord('story', 'lock', hereIn(site), way, condition, text)],
    summary: `Locked the way ${way}, unless "${condition}".`,
  };
}

export function* hideCommand(site: Site): EditForm {
  const item = yield* askSubject(site, 'Hide which item?', 'item');
  if (item instanceof Objection) return item;
  const name = item.name.text;
  const { carried, hidden } = site.manuscript.story;
  if (carried.includes(name) || hidden.some((one) => one.item === name))
    return new Objection(`${name} is hidden already, or carried from the start.`);
  const condition = yield* askCondition(site, `${name} appears when`);
  return {
    changes: [addRecord('story', 'hide', name, condition)],
    summary: `Hid ${name} until "${condition}".`,
  };
}

export function* itemUseCommand(site: Site): EditForm {
  const item = yield* askSubject(site, 'Which item can be used here?', 'item');
  if (item instanceof Objection) return item;
  const name = item.name.text;
  const uses = site.manuscript.story.rules.map(asUse);
  if (uses.some((use) => use?.item === name && use.room === site.here))
    return new Objection(`${name} has a use in this room already.`);
  const text = yield* askText(`What happens when a player uses ${name} here?`);
  return {
    changes: [addRecord('story', 'use', name, hereIn(site), text)],
    summary: `Gave ${name} a use here.`,
  };
}

export function* endingCommand(site: Site, kind: 'end' | 'lose'): EditForm {
  const outcome = kind === 'end' ? 'won' : 'lost';
  const condition = yield* askCondition(site, `The game is ${outcome} when`);
  const text = yield* askText('What are its last words? An @ starts a new paragraph.');
  return {
    changes: [addRecord('story', kind, condition, text)],
    summary: `Added an ending: the game is ${outcome} when "${condition}".`,
    details: ['While you build, you can walk on past it.'],
  };
}

/** Sets the one record of a kind. An intro may be several, of which the first stays. */
export function* headingCommand({ manuscript }: Site, kind: 'title' | 'intro'): EditForm {
  const records = recordsOfKind(manuscript, kind);
  const offered = records.map(({ fields }) => fields[1]!.text).join('@') || undefined;
  const text = yield* askText(`Type the world's ${kind}.`, offered);
  const [first, ...others] = records;
  return {
    changes: first
      ? [rewrite('story', first.fields[1]!, text), ...others.map(removeRecord)]
      : [addRecord('story', kind, text)],
    summary: `Set the ${kind}.`,
  };
}
