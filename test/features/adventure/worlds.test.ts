import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { checkPath } from '@/app/commands/check';
import { decode } from '@/core/reading/decode';
import { runInSlices } from '@/features/adventure/io/slices';
import { proveWorld } from '@/features/adventure/model/search/prove';
import { listSaves } from '@/features/adventure/io/saves/saves';
import { filesOf } from '@/features/adventure/io/world-files';
import { loadWorld } from '@/features/adventure/io/worlds';
import { readItems } from '@/features/adventure/model/files/read-items';
import { readMap } from '@/features/adventure/model/files/read-map';
import { guessKind } from '@/system/files/file-kinds';
import { matching, sample, scratch, sourceOf, told, valueOf } from '../../support/files';
import { lighthouse, openedAdventure } from '../../support/worlds';

const map = '1~Porch~False~0,0,2,0~A mat.\n2~Hall~False~1,0,0,0~Coats, mostly.';
const fault = (path: string) => sample(`adventure/faults/${path}`);

function opened(folder: string, host = {}) {
  const saveFolder = scratch();
  return { ...openedAdventure(loadWorld({ place: folder }), { saveFolder, ...host }), saveFolder };
}

test('New Game reads the files again, and says so if they are broken', () => {
  const folder = scratch({ 'StartingMap.txt': map });
  const { type } = opened(folder);
  writeFileSync(join(folder, 'startingstory.txt'), 'start~Hall');
  expect(type('1')).toMatch(/\nHall\n/);
  writeFileSync(join(folder, 'StartingMap.txt'), '1~Porch');
  expect([type('mm', '1'), type('r')]).toEqual(matching(/^StartingMap\.txt:1:\d+: error/, /^Hall/));
  writeFileSync(join(folder, 'StartingMap.txt'), map.replace('Coats', 'Hats'));
  expect(type('restart')).toMatch(/Hats, mostly/);
});

test('during a paste only the latest autosave is written, once input is idle', () => {
  const tasks = new Set<() => void>();
  const whenIdle = (task: () => void) => tasks.add(task);
  const { type, saveFolder } = opened(scratch({ 'StartingMap.txt': map }), { whenIdle });
  type('1', 'e', 'w', 'e');
  expect(readdirSync(saveFolder)).toEqual([]);
  for (const task of tasks) task();
  expect(listSaves(saveFolder)).toMatchObject([{ summary: 'Hall · rooms 2/2' }]);
});

test('a verdict comes after the caller has returned, unless it is called off', async () => {
  const unwanted = vi.fn();
  runInSlices(proveWorld(lighthouse()), unwanted, AbortSignal.abort());
  const verdict = await new Promise((resolve) => runInSlices(proveWorld(lighthouse()), resolve));
  expect([verdict, unwanted.mock.calls]).toEqual([{ finishable: true, remarks: [] }, []]);
});

describe("a spreadsheet's form", () => {
  test.each(['commas', 'tabs', 'quoted'])('%s is read', (name) => {
    const { rooms } = valueOf(loadWorld({ place: fault(name) }));
    expect(rooms.map(({ descriptions }) => descriptions[0])).toEqual([
      name === 'quoted' ? 'A mat says "hello".' : 'A mat.',
      'Coats, mostly.',
    ]);
  });

  test.each([
    ['a tab in a cell', '1,Porch,FALSE,"0,0,2,0",A\tmat.\n2,Hall,FALSE,"1,0,0,0","Coats, mostly."'],
    ['semicolons', '1;Porch;FALSE;0,0,2,0;A mat.\n2;Hall;FALSE;1,0,0,0;Coats, mostly.'],
    [
      'a header and empty cells',
      'No,Name,Visited,W,N,E,S,Description,\n1,Porch,FALSE,0,0,2,0,A mat.,\n,,,\n2,Hall,FALSE,1,0,0,0,"Coats, mostly.",',
    ],
    [
      'a cell of two lines',
      '1\tPorch\tFALSE\t0,0,2,0\t"A\nmat."\n2\tHall\tFALSE\t1,0,0,0\tCoats, mostly.',
    ],
    ['whole records and empty cells', `"${map.replace('\n', '";;\n"')}";;`],
    [
      'comments',
      `# My world, at last\n${map.replace('\n', '\n # 3~Attic~False~0,0,0,0~Later.\n')}`,
    ],
  ])('with %s is read, and known for a map', (_, text) => {
    expect([valueOf(readMap(sourceOf(text))), guessKind(sourceOf(text))?.name]).toEqual([
      valueOf(readMap(sourceOf(map))),
      'map',
    ]);
  });

  test('is not seen in a file that reads as it stands', () => {
    const items = valueOf(
      readItems(sourceOf('"Hat"~"Felt,\told";~1\n#1 Fan~Paper.~1\n# no~record'), undefined),
    );
    expect(items.map(({ name, description }) => `${name} ${description}`)).toEqual([
      '"Hat" "Felt, old";',
      '#1 Fan Paper.',
    ]);
  });

  test('has its faults reported on their own lines', () => {
    expect(told(readMap(sourceOf('1,A,FALSE,"0,0,0,0","a\nb"\n2,B,FALSE,"9,0,0,0",b')))).toEqual(
      matching(/^3:\d+ error .*no room 9/),
    );
  });
});

test.each([
  [
    'cyrillic/StartingMap.txt',
    /^1:3 warning .*read as Windows-1252.*save it again with the encoding UTF-8/,
  ],
  ['one-field-a-line/StartingItems.txt', /^1:1 error this file has no ~ between its fields/],
  ['extra-field/StartingPuzzles.txt', /^1:22 error (?!.*missing).*5 fields where 4 are expected/],
])('%s gets one true message', async (path, problem) =>
  expect(told(await checkPath(fault(path)))).toEqual(matching(problem)),
);

test.each([
  ['{\\rtf1\\ansi 1~A~False}', /an RTF document.*Plain Text/],
  ['PK\x03\x04\0\0word/document.xml', /a Word document.*Plain Text/],
  ['PK\x03\x04\0\0xl/workbook.xml', /an Excel workbook.*CSV/],
  ['\xd0\xcf\x11\xe0\0\0', /a Word or other Office document/],
])('%j is named as the document that it is', (bytes, error) => {
  expect(told(decode('file', Buffer.from(bytes, 'latin1')))).toEqual(matching(error));
});

test.each([
  ['Lamp\nIt glows.\n1\nRope\nIt frays.\n2', undefined],
  ['1\nPorch\nFalse\n0,0,2,0\nA mat.\n2\nHall\nFalse\n1,0,0,0\nCoats.', undefined],
  ['Dear Ann,\nI have ~5 ideas.\nMore soon.', undefined],
  ['name,age\nAnn,31\nBo,7', undefined],
  ['Rock\nIt drowned 7 times\nIt was eaten 0 times\nIt escaped 1 times\n0 1\n2 3', 'results'],
  ['Hat,Felt.,2\nKey,"Iron, old.",1', 'items'],
  ['Rock\nmany\n3\n2\n0 5 0\n0 2 0', 'island'],
])('%j is taken for %s', (text, kind) => expect(guessKind(sourceOf(text))?.name).toBe(kind));

test('a fault on every line is said once, with a count, and hides no other', () => {
  const lines = Array.from({ length: 30 }, (_, at) => `${at + 1}~Room~No${at}~0,0,0,0~a`);
  const reading = readMap(sourceOf([...lines, '0~Last~False~0,0,0,0~a'].join('\n')));
  expect([told(reading), reading.omitted]).toEqual([
    matching(
      /^1:8 .*"No0".*\(30 problems like this, on lines 1, 2, .*8, …\)$/,
      /^31:1 .*room number 0/,
    ),
    0,
  ]);
});

test('a world is looked for where it was first found, even while it is away', () => {
  const folder = scratch({ 'StartingMap.txt': map });
  const { choice, paths } = valueOf(loadWorld({ place: folder })).files!;
  rmSync(folder, { recursive: true });
  expect(filesOf(choice).paths).toEqual(paths);
});
