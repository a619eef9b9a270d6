import { linkSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cli } from '../support/cli';
import { fixture, sample, scratch, textOf } from '../support/files';

const files = {
  'w/StartingMap.txt': '1~Hall~False~0,0,0,0~Bare.\n',
  'my.plan': '** game: w\n* one\nHall\n',
  'mine.txt': textOf(fixture('islands/classic.txt')),
  'subs/alice.txt': textOf(sample('results/bad-total.txt')),
  'subs/bob.txt': 'I could not get it to run.\n',
  'class/bob/Main.java': 'class Main {}\n',
  'class/bob.txt': 'Bob was ill.\n',
  'gradebook.csv': 'name,grade\nbob,A\n',
  'pom.xml': '<?xml version="1.0"?>\n<project/>\n',
};

test.each([
  'map w --svg w/StartingMap.txt',
  'test my.plan --junit ./w/../my.plan',
  'test my.plan --csv w/StartingMap.txt',
  'test my.plan --csv gradebook.csv',
  'test coffee --program java --junit pom.xml',
  'test coffee --program java --each class --csv class/bob/Main.java',
  'verify subs exam --csv subs/alice.txt',
  'verify subs exam --junit subs/bob.txt',
  'odds mine --sweep hunger=1:2:1 --csv mine.txt',
])('%s is refused', (line) => {
  const args = line.split(' ');
  const path = args.at(-1)!;
  const folder = scratch(files);
  const before = readFileSync(join(folder, path), 'utf8');
  expect(cli(args, { folder })).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(`^mice-tui: ${path} .* will not (write over it|be overwritten)`),
  });
  expect(readFileSync(join(folder, path), 'utf8')).toBe(before);
});

test.each([symlinkSync, linkSync])('an input is known by another name', (link) => {
  const folder = scratch(files);
  link(join(folder, 'subs/bob.txt'), join(folder, 'marks.csv'));
  const { stderr } = cli(['verify', 'subs/bob.txt', 'exam', '--csv', 'marks.csv'], { folder });
  expect(stderr).toContain('marks.csv is one of the files to read');
});

test("a student's report does not replace another file of that name", () => {
  const args = 'test coffee --program java --each class --reports class'.split(' ');
  expect(cli(args, { folder: scratch(files) })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('bob.txt does not look like a file that --reports wrote'),
  });
});

test('two outputs cannot share a file, even one that does not exist yet', () => {
  expect(cli('test coffee --junit out --csv ./out'.split(' '))).toMatchObject({
    status: 2,
    stderr: 'mice-tui: --junit and --csv would both write ./out.\n',
  });
});

test.each([
  'verify subs exam --junit subs/marks.xml --csv subs/marks.csv',
  'map w --svg w/map.svg',
  'odds mine.txt --sweep hunger=1:2:1 --csv table.csv',
  'test . --reports . --junit report.xml --csv marks.csv',
])('%s writes over what it wrote before', (line) => {
  const folder = scratch(files);
  const first = cli(line.split(' '), { folder });
  expect(first.stderr).toBe('');
  expect(cli(line.split(' '), { folder })).toEqual(first);
});

test('a sheet is not marked as a submission when its folder is named through a link', () => {
  const folder = scratch(files);
  symlinkSync('subs', join(folder, 'latest'));
  const run = () => cli('verify latest exam --csv subs/marks.csv'.split(' '), { folder }).stdout;
  expect(run()).toBe(run());
});

test('a sheet that a spreadsheet has saved again is still ours', () => {
  const folder = scratch({ ...files, 'subs/marks.csv': '\ufeff"file";"verdict";"slips"\r\n' });
  cli('verify subs exam --csv subs/marks.csv'.split(' '), { folder });
  expect(textOf(join(folder, 'subs/marks.csv'))).toContain('alice.txt');
});
