import { counted, shorten } from '@/core/text/text';
import { opposite } from '@/text-game/model/directions';
import { roomLabel } from '../world';
import { rewrite } from './changes';
import { digRoom, linkRooms, nextRoomNumber, renameSubject } from './edits';
import {
  askConsent,
  askDirection,
  askName,
  askSubject,
  askText,
  type EditForm,
  Objection,
  type Site,
  unchanged,
} from './forms';
import { deleteSubject, type Removal, textOfRecord, unlinkRooms } from './removals';
import { isRoom, isSameName, labelOf, nounOf, type Subject, unwritten } from './subjects';

export function* digCommand(site: Site): EditForm {
  const { manuscript, here } = site;
  const way = yield* askDirection(site, 'free');
  if (way instanceof Objection) return way;
  const from = roomLabel(manuscript.rooms, here);
  const name = yield* askName(site, `Name the new room, ${way} from ${from}.`);
  return {
    changes: digRoom(manuscript, here, way, name),
    summary: `Dug ${way} to ${name}.`,
    leadsTo: nextRoomNumber(manuscript),
  };
}

export function* linkCommand(site: Site): EditForm {
  const { manuscript, here } = site;
  const direction = yield* askDirection(site, 'free');
  if (direction instanceof Objection) return direction;
  const target = yield* askSubject(site, `Where does ${direction} lead?`, 'room');
  if (target instanceof Objection) return target;
  const [to, name, back] = [target.room!, labelOf(manuscript, target), opposite[direction]];
  const backTo = manuscript.rooms[to]!.exits[back];
  const isOneWay = to === here || backTo !== undefined;
  const remark =
    backTo === undefined || backTo === here
      ? ''
      : ` It is one-way, since ${back} from there is taken.`;
  return {
    changes: linkRooms(manuscript, { from: here, direction, to, isOneWay }),
    summary: `Linked ${direction} to ${name}${isOneWay ? '' : ', and back'}.${remark}`,
  };
}

const mostListed = 3;

/** Asks first, if other records would have to go too. */
function* agreedRemoval({ changes, dependents }: Removal, what: string, summary: string): EditForm {
  if (dependents.length === 0) return { changes, summary };
  const count = counted(dependents.length, 'record');
  const listed = dependents.slice(0, mostListed).map((record) => shorten(textOfRecord(record), 52));
  const which = dependents.length > mostListed ? ', such as' : '';
  const text = [`${count} cannot stay without ${what}${which}:`, ...listed].join('\n');
  if (!(yield* askConsent(text, `Yes, delete ${dependents.length > 1 ? 'them' : 'it'} too`)))
    return unchanged;
  return {
    changes,
    summary: `${summary.slice(0, -1)}, and ${count}.`,
    details: dependents.map((record) => shorten(textOfRecord(record), 72)),
  };
}

export function* unlinkCommand(site: Site): EditForm {
  const way = yield* askDirection(site, 'exit');
  if (way instanceof Objection) return way;
  const removal = unlinkRooms(site.manuscript, site.here, way);
  return yield* agreedRemoval(removal, 'this exit', `Removed the exit ${way}.`);
}

export function* deleteCommand(site: Site): EditForm {
  const { manuscript } = site;
  const subject = yield* askSubject(site, 'Delete what?');
  if (subject instanceof Objection) return subject;
  if (isRoom(subject) && manuscript.rooms.length === 1)
    return new Objection('A world needs one room. /name TEXT renames this one.');
  const label = labelOf(manuscript, subject);
  const summary = `Deleted the ${subject.record.kind} ${label}.`;
  return yield* agreedRemoval(deleteSubject(manuscript, subject), shorten(label, 16), summary);
}

export function* nameCommand(site: Site, subject: Subject): EditForm {
  const old = subject.name.text;
  const name = yield* askName(
    site,
    `Type a new name for ${old}.`,
    (other) =>
      !isRoom(other) && nounOf(other) === nounOf(subject) && !isSameName(other.name.text, old),
  );
  return {
    changes: renameSubject(site.manuscript, subject, name),
    summary: `Renamed ${old} to ${name}.`,
  };
}

export function* describeCommand({ record, name, text: field }: Subject): EditForm {
  const paragraphs =
    record.kind === 'room' || record.kind === 'scenery' ? ' An @ starts a new paragraph.' : '';
  const offered = field.text === unwritten ? undefined : field.text;
  const text = yield* askText(`Describe ${name.text}.${paragraphs}`, offered);
  return { changes: [rewrite(record.part, field, text)], summary: `Described ${name.text}.` };
}
