import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { accepted } from '@/core/reading/problem';
import { fileNameFor } from '@/core/text/file-name';
import { createWorld } from '@/features/adventure/io/author/new-world';
import { editorCommand } from '@/features/adventure/io/author/text-editor';
import { loadWorld } from '@/features/adventure/io/worlds';
import { authorCommands, authorCompletions } from '@/features/adventure/model/author/commands';
import { describeToDo } from '@/features/adventure/model/author/to-do';
import {
  authoring,
  bytesIn,
  copyOf,
  inWorld,
  items,
  map,
  story,
  twoRooms,
} from '../../support/authoring';
import { errorsOf, fixture, sample, scratch, valueOf } from '../../support/files';

const worlds = readdirSync(sample('adventure'), { recursive: true, encoding: 'utf8' })
  .filter((path) => path.endsWith(map))
  .map((path) => join('adventure', path, '..'))
  .filter((world) => loadWorld({ place: sample(world) }).value);
const editing = Object.keys(authorCommands).filter((name) => authorCommands[name].form);
const words = [
  'Well',
  'Salt & Pepper',
  'a|b',
  '#1',
  'not in',
  'é😀',
  'x~y',
  '7',
  'end',
  'Hall: x',
  'Maze',
];

test.each(worlds)('random edits leave %s readable, and undo restores every byte', (world) => {
  const folder = copyOf(sample(world));
  const original = bytesIn(folder);
  const step = fc.tuple(
    fc.constantFrom(...editing, '/dig', '/delete', '/name', '/add', '/rules'),
    fc.infiniteStream(fc.nat(999)),
  );
  let edits = 0;
  fc.assert(
    fc.property(fc.array(step, { minLength: 14, maxLength: 16 }), (steps) => {
      const { store, type, question, game } = authoring(folder);
      for (const [command, picks] of steps) {
        const pick = (some: readonly string[]) => some[picks.next().value % some.length];
        let said = type(pick([command, ...authorCompletions(game(), `${command} `)]));
        // Some records cannot be made valid, so the author gives up in the end with an empty line.
        for (let asked, left = 40; (asked = question()); left--)
          said = type(left > 0 || asked.defaultValue ? pick(asked.choices ?? words) : '');
        expect(said).not.toMatch(/Cannot read|is not (a function|iterable)|story file would/);
        expect(errorsOf(loadWorld({ place: folder }))).toEqual([]);
      }
      while (type('/undo').includes('Undone')) edits++;
      void store.close!(false);
      expect(bytesIn(folder)).toEqual(original);
    }),
    // A failed run leaves the folder changed, so there is no clean state to shrink from.
    { numRuns: Number(process.env.EDIT_RUNS ?? 1), endOnFailure: true },
  );
  expect(edits).toBeGreaterThan(4);
});

test.each([
  ['UTF-8', (text: string) => Buffer.from(text)],
  ['UTF-16LE', (text: string) => Buffer.from(text, 'utf16le')],
  ['UTF-16BE', (text: string) => Buffer.from(text, 'utf16le').swap16()],
])('an edit changes only the bytes that it must, in %s', (_, encode) => {
  const before =
    '\ufeff1 ~\tHa\u00adll 😀 ~FALSE~0~0~0~0~Bare. ~\r\n\r\n# mine\r\n5~Pit~False~0 0 0 0~Deep.\x1a';
  const { type, folder } = inWorld({ [map]: encode(before) });
  type('/name Porch', '/dig e Yard');
  const after =
    '\ufeff1 ~\tPorch ~FALSE~0~0~6~0~Bare. ~\r\n\r\n# mine\r\n5~Pit~False~0 0 0 0~Deep.\r\n';
  expect(readFileSync(join(folder, map))).toEqual(
    encode(`${after}6~Yard~False~1,0,0,0~Nothing is written here yet.\r\n\x1a`),
  );
});

test('stairs and diagonals are exit records, and undo walks back', () => {
  const { type, text, game, folder } = inWorld({});
  type('/dig up Roof', '/link ne Loft');
  expect(text(story)).toBe('exit~Hall~up~Roof\nexit~Roof~northeast~Loft\n');
  type('/unlink down');
  expect(text(story)).toBe('exit~Roof~northeast~Loft\n');
  type('ne', 'undo', 'undo', 'undo', 'undo');
  expect([game().here, Object.keys(bytesIn(folder))]).toEqual([0, [map]]);
  type('redo');
  expect(game().here).toBe(2);
});

const storyWith = (hall: string, key: string, dog: string, riddle: string) => `# Hall, Key and Dog
start~${hall}~scenery~${hall}~${dog}~A Dog.
exit~${hall}~up~2~one way
alias~[${dog}]~hound
on~give [${key}] to [${dog}] | pat [ ${dog} ]~not has ${key} & in ${hall}~gain ${key} & go ${hall} & set fed~Key!
describe~${hall}~fed & solved ${riddle}~Hall.
describe~${key}~in 1~Key.
use~${key}~${hall}~Click.
place~${riddle}~Loft
hint~${riddle}~Riddle.
lock~${hall}~north~used ${key}~Shut.
end~fed~Done.
`;
const furnished = () =>
  inWorld({
    [items]: 'Key~Iron.~1\nCup~Tin.~2\n',
    'StartingPuzzles.txt': 'Riddle~Why?~So~3\n',
    [story]: storyWith('Hall', 'Key', 'Dog', 'Riddle'),
  });

test('renaming updates every kind of reference, and leaves prose alone', () => {
  const { type, text } = furnished();
  type('/name Porch', '/name key: Salt & Pepper', '/name Dog: Old Cat', '/name Riddle: Sum');
  expect(text(story)).toBe(storyWith('Porch', 'Salt & Pepper', 'Old Cat', 'Sum'));
});

test('/describe NAME asks for the text, and a time is not taken for NAME: TEXT', () => {
  const { type, text } = inWorld({});
  type(
    '/item 3:15 Train:Late.',
    '/item Cup',
    '/describe cup',
    'Tin.',
    '/describe 3:15 Train: Very late.',
    '/describe The clock says 3:20.',
  );
  expect(text(items)).toBe('3:15 Train~Very late.~1\nCup~Tin.~1\n');
  expect(text(map)).toBe(twoRooms.replace('Bare.', 'The clock says 3:20.'));
});

test.each([
  ['/describe', 'Unknown Thing: text', 'Bare.'],
  ['/describe', 'Lamp:3 wicks', 'Bare.'],
  ['/name', 'Lamp: Torch', 'Hall'],
])('%s %s changes the room only after asking', (command, rest, old) => {
  const { type, text, question } = inWorld({});
  expect(type(`${command} ${rest}`)).toMatch(/^Nothing is called "(Unknown Thing|Lamp)"/);
  expect(type(question()!.choices![0])).toBe('Nothing was changed.');
  expect(text(map)).toBe(twoRooms);
  type(`${command} ${rest}`);
  type(question()!.choices![1]);
  expect(text(map)).toBe(twoRooms.replace(old, rest));
});

test.each([
  '/name Key: Key & oiled',
  '/name Cup: Key & oiled',
  '/name Cup: Key & not has Lamp',
  '/name Lamp: Salt',
  '/name Loft: Hall & oiled',
  '/item Key & oiled',
  '/item Key & set oiled',
  '/dig west Hall & oiled',
  '/puzzle Riddle & oiled',
])('%s is refused, because a condition would be read differently', (line) => {
  const { type, folder } = inWorld({
    [items]: 'Key~Iron.~1\nCup~Tin.~1\nLamp~Brass.~1\nSalt & Pepper~Hot.~1\n',
    [story]: `on~oil [Key]~~set oiled & set Pepper~Done.
end~has Key & oiled~Out.
end~in Hall & oiled~Home.
lose~has Lamp & Pepper~Atishoo.
`,
  });
  const before = bytesIn(folder);
  expect(type(line)).toMatch(/Choose another name/);
  expect(bytesIn(folder)).toEqual(before);
});

test('a second lock on an exit replaces the first, after asking', () => {
  const other = 'lock~Loft~south~in Hall~No.\n';
  const before = `lock~1~n~in Loft~Shut.\n${other}`;
  const { type, text } = inWorld({ [story]: before });
  expect(type('/lock north')).toMatch(/already:\n.* n opens only if in Loft/);
  type('No, change nothing');
  expect(text(story)).toBe(before);
  type('/lock north', 'Yes, replace it', 'not in Loft', 'That is all', 'Barred.');
  expect(text(story)).toBe(`lock~Hall~north~not in Loft~Barred.\n${other}`);
});

test('an ambiguous name after /describe does not become the description of the room', () => {
  const { type, text } = inWorld({ [items]: 'Cup~Tin.~2\nCup~Gold.~2\n' });
  expect(type('/describe Cup')).toMatch(/Several are called "Cup"/);
  expect(text(map)).toBe(twoRooms);
});

test.each([
  ['Cup~Tin.~1\n', ''],
  ['# mine\nCup~Tin.~1\n', '# mine\n'],
])('deleting the last item of %j leaves its file', (before, after) => {
  const { type, text } = inWorld({ [items]: before });
  expect(type('/delete Cup')).toContain('Deleted');
  expect(text(items)).toBe(after);
  type('/item Jug: Clay.');
  expect(text(items)).toBe(`${after}Jug~Clay.~1\n`);
});

test('deleting a room deletes its puzzle, which would otherwise be placed at random', () => {
  const { type, text } = furnished();
  expect(type('/delete Loft')).toContain('Riddle');
  type('Yes, delete them too');
  expect(text('StartingPuzzles.txt')).not.toContain('Riddle');
});

test('a loaded game continues in the current files', () => {
  const { type, text, save, store } = inWorld({ [items]: 'Cup~Tin.~1\n' });
  type('take cup', 'n');
  const game = store.snapshot().state.timeline!.present;
  save(
    map,
    twoRooms.replace('0,2,0,0', '0,3,0,0').replace('2~Loft', '2~Pit~False~0,0,0,0~Deep.\n3~Loft'),
  );
  type('/delete Cup');
  store.dispatch({ type: 'loaded', path: 'old', continued: { game }, problemList: accepted(0) });
  expect(type()).toContain('You no longer carry Cup.');
  type('/describe Cold.');
  expect(text(map)).toMatch(/Pit~.*~Deep\.\n3~Loft~.*~Cold\./);
});

test('the story refers to a room by number once another room has its name', () => {
  const { type, text } = furnished();
  type('/dig west Hall');
  expect(text(story)).toBe(storyWith('1', 'Key', 'Dog', 'Riddle'));
});

test('deleting lists the dependent records, including those that need a flag, and asks', () => {
  const { type, text } = furnished();
  expect(type('/delete Dog')).toMatch(/^4 records cannot stay without Dog, such as:\nalias/);
  expect(type('No, change nothing')).toBe('Nothing was changed.');
  expect(type('/delete Dog', 'Yes, delete them too')).toMatch(
    /alias~.*\non~.*\ndescribe~Hall.*\nend~fed/,
  );
  expect(text(story)).toMatch(/^# Hall, Key and Dog\nstart~Hall~\nexit~.*\ndescribe~Key/);
  expect(type('/unlink north')).toContain('lock~Hall~north');
});

test.each([
  ['/describe a ~ b', /cannot hold a ~/],
  ['/item Cup', /"Cup" is taken/],
  ['/dig north Attic', /leads to Loft already/],
  ['/dig Attic', /not a direction/],
  ['/describe Kye: Brass.', /Did you mean "Key"/],
  ['/describe kye', /Did you mean "Key"/],
  ['/digg', /Did you mean "\/dig"/],
])('%s is refused', (line, reason) => {
  const { type, folder } = furnished();
  const before = bytesIn(folder);
  expect(type(line)).toMatch(reason);
  expect(bytesIn(folder)).toEqual(before);
});

test.each([
  ["a spreadsheet's export", '1,Café,False,0,0,0,0,Bare.\r\n', 'utf8', '0~0~0~0'],
  ['in an older encoding', '1~Café~False~0,0,0,0~Bare.\r\n', 'latin1', '0,0,0,0'],
] as const)(
  'a file that is %s is converted only after asking',
  (form, content, encoding, exits) => {
    const bytes = Buffer.from(content, encoding);
    const { type, text, folder } = inWorld({ [map]: bytes });
    expect(type('/item Cup')).toContain('Added');
    expect(type('/describe Warm.')).toContain(form);
    type('No, change nothing');
    expect(readFileSync(join(folder, map))).toEqual(bytes);
    type('/describe Warm.', 'Yes, convert it');
    expect(text(map)).toBe(`1~Café~False~${exits}~Warm.\r\n`);
    type('undo');
    expect(readFileSync(join(folder, map))).toEqual(bytes);
  },
);

test('a line that was changed outside is overwritten by neither a form nor undo', () => {
  const { type, text, save } = inWorld({});
  type('/describe Warm.', '/dig west');
  save(map, twoRooms.replace('Bare.', 'Mine.'));
  expect(type('Yard')).toMatch(/StartingMap.txt was changed in another editor/);
  expect(type('/undo')).toMatch(/was changed in another editor/);
  expect(text(map)).toBe(twoRooms.replace('Bare.', 'Mine.'));
});

test.each([
  ['the next line', (text: string) => text.replace('Dusty.', 'Mine.')],
  ['a new first line', (text: string) => `# Mine\n${text}`],
  ['a new last line', (text: string) => `${text}9~Pit~False~0,0,0,0~Deep.\n`],
  ['line ends and a byte order mark', (text: string) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ['the final line end', (text: string) => text.trimEnd()],
])('undo and redo keep an outside change to %s', (_, change) => {
  const { type, text, save, folder } = inWorld({});
  type('/item Cup', '/dig west Yard');
  const edited = change(text(map));
  save(map, edited);
  type('/undo', '/undo');
  expect([text(map), Object.keys(bytesIn(folder))]).toEqual([change(twoRooms), [map]]);
  type('/redo', '/redo');
  expect(text(map).split(/\r?\n/).sort()).toEqual(edited.split(/\r?\n/).sort());
});

test('an answer is kept when another line is saved while its question is open', () => {
  const { type, text, save } = inWorld({});
  type('/describe');
  save(map, twoRooms.replace('Dusty.', 'Mine.'));
  type('Warm.');
  expect(text(map)).toBe(twoRooms.replace('Dusty.', 'Mine.').replace('Bare.', 'Warm.'));
});

test('undo skips an edit that an outside change depends on, and goes on to earlier ones', () => {
  const { type, text, save } = inWorld({});
  type('/describe Warm.', '/item Cup: Tin.');
  save(story, 'end~has Cup~Cheers.\n');
  expect(type('/undo')).toMatch(/Added the item Cup.*another editor.*undo again/s);
  expect(type('/undo')).toContain('Undone: Described Hall.');
  expect([text(map), text(items)]).toEqual([twoRooms, 'Cup~Tin.~1\n']);
});

test('deleting an item keeps the records that scenery of the same name still serves', () => {
  const kept = 'scenery~Loft~Cup~Painted.\non~rub [Cup]~~set shiny~It shines.\n';
  const { type, text } = inWorld({
    [items]: 'Cup~Tin.~1\n',
    [story]: `${kept}carry~Cup\non~drink~has Cup~set shiny & set full~Ah.\non~run~~clear full~Oh.\n`,
  });
  type('/delete Cup', 'Yes, delete them too');
  expect(text(story)).toBe(kept);
});

test('a built-in world is not edited, but a copy of it is', () => {
  expect(authoring(fixture('worlds/coast')).type('/item Cup')).toMatch(/built-in world cannot/);
  const folder = join(scratch(), 'mine');
  createWorld(folder, 'Mine', 'playhouse');
  expect(authoring(folder).type('/item Cup')).toContain('Added');
  expect(valueOf(loadWorld({ place: folder })).title).toBe('Mine');
});

test.each([
  ['../../etc/My World', 'etc-my-world'],
  ['..', 'world'],
  ["Rose's Café", 'roses-café'],
  ['NUL', 'nul-world'],
])('the world %s goes in the folder %s', (name, folder) =>
  expect(fileNameFor(name, 'world')).toBe(folder),
);

test('a reload keeps hints, and says what the player lost', () => {
  const { type, game } = furnished();
  type('take key', 'use key', 'n', '/hint', '/describe Cold.');
  expect(game().plot.hintsGiven).toEqual([0]);
  expect(type('/delete Key', 'Yes, delete them too')).toMatch(
    /no longer carry Key.\nNo longer true: used Key/,
  );
});

test('script refuses a game that the files would now play differently', () => {
  const { type } = furnished();
  expect(type('take key', '/describe Cold.', 'script')).toContain('Wrote the plan');
  expect(type('/name Key: Bolt', 'script')).toMatch(/The files have changed/);
  expect(type('/undo', 'restart', 'take key', 'script')).toContain('Wrote the plan');
});

test('what is left to do shrinks as it is done', () => {
  const { type, folder } = inWorld({});
  const toDo = () => describeToDo(valueOf(loadWorld({ place: folder })))?.text;
  type('/dig w Yard', '/item Cup: Tin.');
  expect(toDo()).toMatch(/no text for Yard .*no use for Cup .*no ending yet/);
  type('/describe Wet.', '/end', 'has Cup', 'That is all', 'Cheers.');
  expect(toDo()).toBeUndefined();
});

test('the editor is VISUAL, then EDITOR, and never a shell', () => {
  expect(editorCommand('/a b', 3, { VISUAL: 'code -w', EDITOR: 'vi' })).toEqual([
    'code',
    '-w',
    '--goto',
    '/a b:3',
  ]);
  expect(editorCommand('/a', 3, { VISUAL: '', EDITOR: 'vi' })).toEqual(['vi', '+3', '/a']);
  expect(() => editorCommand('/a', 3, { EDITOR: 'vi; ls' })).toThrow(/needs a shell/);
  expect(() => editorCommand('/a', 3, {})).toThrow(/No editor is set/);
});

test('an author walks on past an ending, and keeps it', () => {
  const { type, text, game } = inWorld({});
  type('/end', 'in Hall', 'That is all', 'Home.');
  expect(game().plot.ending).toBe(0);
  expect(type('n')).toContain('Dusty.');
  expect([game().plot.ending, game().script]).toEqual([undefined, undefined]);
  expect(text(story)).toContain('end~in Hall~Home.');
});

test('renaming an item or a puzzle keeps what the player has done with it', () => {
  const { type, game } = inWorld({
    [items]: 'Key~Brass.~1\n',
    'StartingPuzzles.txt': 'Riddle~Two and two?~4~3\n',
    [story]: 'use~Key~Hall~It turns.\nplace~Riddle~Loft\n',
  });
  type('take key', 'use key', 'n', '4');
  const progress = () => [game().inventory[0]?.name, game().plot.used, game().puzzlesSolved];
  expect(type('/name Key: Bolt')).not.toMatch(/no longer/i);
  expect(type('/name Riddle: Sum')).not.toMatch(/no longer/i);
  expect(progress()).toEqual(['Bolt', ['Bolt'], 1]);
  type('/undo', '/undo');
  expect(progress()).toEqual(['Key', ['Key'], 1]);
});
