import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { findClass, studentNamed } from '@/features/marking/io/students';
import { openProject } from '@/features/marking/runner/detect/project';
import { copySubmission } from '@/features/marking/runner/submission';
import { cli, json, lines } from '../../support/cli';
import { sample, scratch, textOf } from '../../support/files';
import { needing, zipOf } from '../../support/submissions';

const { signal } = new AbortController();

/** Each student's files with their texts, or else the student's problem. */
async function contentsOf(place: string) {
  const contents = {};
  for (const { name, submission } of (await findClass(place)).students) {
    const copy = scratch();
    contents[name] = await copySubmission(submission, copy, { bytes: 1024 ** 3, signal }).then(
      () => {
        const { paths, textOf } = openProject(copy);
        return Object.fromEntries(paths.map((path) => [path, textOf(path)]));
      },
      (error) => error.message,
    );
  }
  return contents;
}

const zipped = (files) => join(scratch({ 'class.zip': zipOf(files) }), 'class.zip');

const within = (folder: string, files: object) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]));

describe.each([
  ['a folder', (files) => scratch(files)],
  ['a zip', zipped],
  ['a zip of a folder', (files) => zipped({ ...within('class', files), '__MACOSX/class/x': '' })],
])('the students in %s', (_, placeOf) => {
  test("Canvas's files get their real names, and the latest upload wins", async () => {
    const files = {
      'leeann_11_99_Main.java': 'first',
      'leeann_LATE_11_100_Main-1.java': 'second',
      'leeann_11_101_level-2.txt': 'data',
      'leeann_22_300_my_game.py': 'namesake',
      'obrien_33_link.html': 'link',
    };
    expect(await contentsOf(placeOf(files))).toEqual({
      'leeann (11)': { 'Main.java': 'second', 'level.txt': 'data', 'level-2.txt': 'data' },
      'leeann (22)': { 'my_game.py': 'namesake' },
      obrien: { 'obrien_33_link.html': 'link' },
    });
  });

  test("Moodle's folders, plain folders and single files are students", async () => {
    const files = {
      'Zoë Ng_7_assignsubmission_file_/a.py': 'z',
      'Zoë Ng_7_assignsubmission_onlinetext_/onlinetext.html': 't',
      'Al Bo_8_assignsubmission_file/w/b.py': 'a',
      'cy/c.c': 'c',
      'di.java': 'public class Quest {}',
      'notes.txt': '',
      '.DS_Store': '',
    };
    expect(await contentsOf(placeOf(files))).toEqual({
      'Al Bo': { 'w/b.py': 'a' },
      'Zoë Ng': { 'a.py': 'z', 'onlinetext.html': 't' },
      cy: { 'c.c': 'c' },
      di: { 'Quest.java': 'public class Quest {}' },
    });
  });
});

test.each(['interface Quest', 'record Quest(int a)', 'abstract sealed class Quest<T>'])(
  'a loose file with a public %s gets the name that javac demands',
  async (type) => {
    const code = `public ${type} {}`;
    expect(await contentsOf(scratch({ 'di.java': code }))).toEqual({ di: { 'Quest.java': code } });
  },
);

const namesAt = async (place: string, options = {}) =>
  (await findClass(place, options)).students.map(({ name }) => name);

test.each([
  [{ 'class/ada/a.py': '', 'class/bob/b.py': '', 'README.txt': '' }, zipped, ['ada', 'bob']],
  [{ 'download/ada_1_10_a.py': '', 'download/bob_2_20_b.py': '' }, scratch, ['ada', 'bob']],
  [{ 'ada/a.py': '', 'ada/b.py': '', 'ada/ada_1_10_a.zip': '' }, scratch, ['ada']],
  [{ 'cs_1_24_ada.zip': '', 'cs_1_24_bob.zip': '' }, scratch, ['cs_1_24_ada', 'cs_1_24_bob']],
  [{ 'cs_1_24_ada.py': '', 'cs_1_24_bob.c': '' }, scratch, ['cs_1_24_ada', 'cs_1_24_bob']],
  [{ 'ada_1_10_a.py': '', 'ada_1_10_b.py': '', 'bob_2_20_a.py': '' }, scratch, ['ada', 'bob']],
  [{ 'ada_1_10_code.zip': '', 'ada_1_11_tests.zip': '' }, scratch, ['ada']],
  [{ 'ada.py': '', 'bob.java.txt': '', 'notes.txt': '' }, scratch, ['ada', 'bob.java']],
])('each student in %j gets one row', async (files, placeOf, names) => {
  expect(await namesAt(placeOf(files))).toEqual(names);
});

test('a folder with one zip holds a class if the zip is a download, and else one student', async () => {
  const download = zipOf({ 'ada_1_10_a.py': '', 'bob_2_20_b.py': '' });
  expect(await namesAt(scratch({ 'all.zip': download, 'marks.csv': '' }))).toEqual(['ada', 'bob']);
  expect(await namesAt(scratch({ 'ada.zip': zipOf({ 'a.py': '', 'b.py': '' }) }))).toEqual(['ada']);
  expect(await namesAt(scratch({ 'ada.zip': 'damaged' }))).toEqual(['ada']);
});

test("a loose file is the teacher's only if a command reaches it from outside", async () => {
  const folder = scratch({ 'ada.py': '', 'lib.jar': '', 'run.sh': '' });
  const options = { build: 'cp ../lib.jar .', program: `sh ${folder}/run.sh ./ada.py` };
  expect(await namesAt(folder, options)).toEqual(['ada']);
});

test('a bad entry in the zip of a class is refused for its student only', async () => {
  const bytes = Buffer.from(
    zipOf({
      'ann/a.py': 'fine',
      'bob/../../b.py': '',
      'cy/link': ['/etc', { os: 3, attrs: 0o120777 << 16 }],
      'di/d.py': ['intact', { level: 0 }],
      'ed/huge': 'x',
    }),
  );
  bytes.write('broken', bytes.indexOf('intact'));
  // The directory at the end of a zip has each entry's size 22 bytes before its name.
  bytes.writeUInt32LE(2 ** 31, bytes.lastIndexOf('ed/huge') - 22);
  expect(await contentsOf(join(scratch({ 'class.zip': bytes }), 'class.zip'))).toEqual({
    ann: { 'a.py': 'fine' },
    bob: expect.stringContaining('would land outside its folder'),
    cy: expect.stringContaining('"cy/link" is a link'),
    di: expect.stringContaining('it is damaged'),
    ed: expect.stringContaining('over 1 GB'),
  });
});

test('--student takes a name in any case, and lists namesakes', async () => {
  const { students } = await findClass(
    scratch({ 'li_1_5_a.py': '', 'li_2_6_a.py': '', 'Bo.py': '' }),
  );
  expect(['bo', 'li (2)'].map((name) => studentNamed(students, name).name)).toEqual([
    'Bo',
    'li (2)',
  ]);
  expect(() => studentNamed(students, 'li')).toThrow('Give "li (1)" or "li (2)"');
  expect(() => studentNamed(students, 'zed')).toThrow('No student is called "zed"');
});

const plan = lines('** game: coffee', '* RQ-1: greets', 'Hello', '* RQ-2: walks', '> N', 'Hall');
const pythonGame = lines('print("Hello")', 'while input("> "): print("Hall")');
const shellGame = lines('echo Hello', "while printf '> '; read line; do echo Hall; done");
const onPosix = test.runIf(process.platform !== 'win32');

needing(
  'python3',
  'cc',
  'sh',
)('a download is marked with no commands, and then one student by hand', () => {
  const inC =
    '#include <stdio.h>\nint main() { char s[9]; puts("Hello"); while (fgets(s, 9, stdin)) puts("Hall"); }';
  const download = zipOf({
    'ann_1_10_work.zip': zipOf({ 'a/b/game.py': pythonGame, '__MACOSX/a/b/._game.py': '' }),
    'bob_2_20_game.c': inC,
    'cy_3_30_work.zip': zipOf({ 'mine/g.sh': shellGame }),
    'di_4_40_work.zip': 'PK damaged',
    'ed_5_50_work.rar': '',
    'flo_6_60_essay.pdf': '',
    'gus_7_70_work.zip': zipOf({}),
    'hal_8_80_game.py': 'print("Hello")',
  });
  const folder = scratch({ 'my.plan': plan, 'class.zip': download });
  const flags = [
    'test',
    'my.plan',
    '--each',
    'class.zip',
    '--csv',
    'marks.csv',
    '--reports',
    'out',
  ];
  const rows = () => textOf(join(folder, 'marks.csv')).split('\r\n').slice(1, -1);
  expect(json(flags, { folder }).students[0]).toMatchObject({
    build: null,
    program: 'python3 game.py',
    directory: 'work/a/b',
  });
  const before = rows();
  expect(before).toEqual([
    'ann,passed,passed,2,',
    'bob,passed,passed,2,',
    ...[
      /^cy,.*no program to run, only g.sh/,
      /^di,.*damaged/,
      /^ed,.*Cannot unpack work.rar/,
      /^flo,.*only essay.pdf/,
      /^gus,.*is empty/,
      /^hal,.*ended with status 0 at once/,
    ].map((pattern) => expect.stringMatching(pattern)),
  ]);
  expect(textOf(join(folder, 'out/bob.txt'))).toMatch(/Build +cc -o .* game.c/);

  expect(cli([...flags, '--student', 'cy', '--program', 'sh g.sh'], { folder }).status).toBe(0);
  expect(rows()).toEqual(before.with(2, 'cy,passed,passed,2,'));
  expect(readdirSync(folder).sort()).toEqual([
    '.mice-tui',
    'class.zip',
    'marks.csv',
    'my.plan',
    'out',
  ]);
});

test.each([
  ['--csv', 'marks.csv', (path) => textOf(path).match(/^li.*?(?=,)/gm), ['li', 'li (2)']],
  ['--reports', 'out', (path) => readdirSync(path).slice(1), ['li (2).txt', 'li.txt']],
])('namesakes in separate downloads stay apart in %s', (flag, output, namesIn, names) => {
  const folder = scratch({ 'my.plan': plan, 'a/li_1_10_a.pdf': '', 'b/li_2_20_b.pdf': '' });
  for (const download of ['a', 'b', 'a']) {
    cli(['test', 'my.plan', '--each', download, flag, output], { folder });
  }
  expect(namesIn(join(folder, output))).toEqual(names);
});

needing('python3')('--project gives an island its map under the name in its code', () => {
  const island = lines(
    'name, runs = open("maps/Isle.txt").read().split("\\n")[:2]',
    'print("Map Name:", name, "\\nNumber of Simulations:", runs, "\\nMouse Escapes:", runs)',
    'print("Mouse Eaten: 0\\nMouse Drowns: 0\\nMouse Starves: 0")',
  );
  const folder = scratch({ 'src/island.py': island });
  const { status, stdout } = cli(['test', 'island', '--project', '.', '--only', 'reads a map'], {
    folder,
  });
  expect([status, stdout]).toEqual([0, expect.stringMatching(/Program +python3 island.py/)]);
});

needing('python3')('a map that cannot be added is a problem of that student only', () => {
  const folder = scratch({ 'ann/a.py': 'open("data/map.txt")', 'ann/data': '', 'bob/b.pdf': '' });
  const { students } = json(['test', 'island', '--each', '.', '--only', 'reads a map'], { folder });
  expect(students.map(({ problem }) => problem.message)).toEqual([
    expect.stringContaining('with data/map.txt: a file of that name is in the way'),
    expect.stringContaining('only b.pdf'),
  ]);
});

needing('javac')('a program that needs a console gets that as its problem', () => {
  const folder = scratch({
    'A.java':
      'class A { public static void main(String[] a) { if (System.console() == null) System.exit(1); } }',
  });
  expect(json(['test', 'coffee', '--project', '.'], { folder }).problem.message).toMatch(
    /needs System.console/,
  );
});

onPosix('an island that exits at once gets a problem', () => {
  expect(json(['test', 'island', '--program', 'true']).problem.message).toMatch(/status 0 at once/);
});

onPosix("a read error on one student's file does not stop the class", () => {
  const failingDisk = lines(
    "const fs = require('node:fs');",
    'const { copyFileSync } = fs;',
    'fs.copyFileSync = (from, ...rest) => {',
    "  if (from.includes('/ann/')) throw Object.assign(new Error('i/o error'), { code: 'EIO' });",
    '  copyFileSync(from, ...rest);',
    '};',
  );
  const folder = scratch({
    'my.plan': plan,
    'disk.cjs': failingDisk,
    'class/ann/g.sh': shellGame,
    'class/bob/g.sh': shellGame,
  });
  const flags = ['test', 'my.plan', '--each', 'class', '--program', 'sh g.sh'];
  expect(json(flags, { folder, node: ['--require', './disk.cjs'] }).students).toMatchObject([
    { problem: { message: expect.stringContaining('Cannot read g.sh: i/o error') } },
    { problem: null },
  ]);
});

onPosix('an empty line may get no reply, where we cannot see the program wait', () => {
  const game = `process.stdout.write('> ');
    process.stdin.on('data', (line) => String(line).trim() && process.stdout.write('What?\\n> '));`;
  const flags = [
    '--program',
    `'${process.execPath}' g.js`,
    '--only',
    'empty line',
    '--timeout',
    '5',
  ];
  expect(cli(['test', 'coffee', ...flags], { folder: scratch({ 'g.js': game }) }).status).toBe(0);
});

onPosix("--input replaces the choice of New Game in an adventure's menu", () => {
  const folder = scratch({
    'my.plan': lines(`** game: ${sample('adventure/lighthouse')}`, '* one', '> n', 'Second: n'),
    'g.sh':
      'printf "> "; read a; printf "A new game begins > "; read b; printf "Second: $b > "; read c',
  });
  expect(cli(['test', 'my.plan', '--program', 'sh g.sh', '--input', 'go'], { folder }).status).toBe(
    0,
  );
});

test('a requirement stays waived when the program cannot be started', () => {
  const folder = scratch({ 'my.plan': lines('** game: coffee', '* RQ-1', 'a', '* RQ-2', 'a') });
  const flags = ['test', 'my.plan', '--program', './missing', '--skip', 'RQ-2'];
  const { requirements } = json(flags, { folder });
  expect(requirements.map(({ skipReason }) => skipReason)).toEqual(['blocked', 'waived']);
});

test('the three kinds of skip read differently in the sheet, the report and the JSON', () => {
  const folder = scratch({
    'my.plan': lines(
      ...[
        '** game: coffee',
        '* RQ-1',
        'Absent',
        '* RQ-2',
        '** needs: RQ-1',
        'room',
        '* RQ-3',
        'room',
      ],
      ...['* RQ-4', '** skip because: It has no cellar.', 'Cellar'],
    ),
  });
  const flags = ['test', 'my.plan', '--skip', 'RQ-3', '--csv', 'marks.csv', '--reports', 'out'];
  const { name, requirements } = json(flags, { folder });
  expect(requirements.map(({ skipReason }) => skipReason)).toEqual([
    null,
    'blocked',
    'waived',
    'untestable',
  ]);
  expect(textOf(join(folder, 'marks.csv'))).toContain('failed,skipped,waived,untestable,0');
  expect(textOf(join(folder, 'out', `${name}.txt`))).toMatch(
    /skip +RQ-2 +Fix RQ-1 first.\nwaive RQ-3 +It is waived.\nn\/a +RQ-4 +This cannot be tested. It has no cellar./,
  );
});
