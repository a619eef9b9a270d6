import { mkdirSync, readdirSync, rmdirSync, unlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { diagnose } from '@/features/verify/io/diagnose';
import { cli, json } from '../../support/cli';
import { sample, scratch, textOf } from '../../support/files';
import { sampleIsland } from '../../support/islands';
import { plainResults } from '../../support/plain-solution';

const classic = sampleIsland('classic.txt');
const results = (seed: number, mistake?: string) =>
  plainResults(classic, { runs: 1000, seed, mistake });

test('the report on standard input leads with the verdict and the slip, and draws the island', () => {
  const { status, stdout } = cli(['verify', '-', 'classic'], { input: results(1, 'grid-flipped') });
  expect(status).toBe(1);
  expect(stdout).toMatch(/^Verdict: inconsistent\nLikely slip: grid-flipped\n.*upside down/);
  expect(stdout).toMatch(/too high.*\n(.*\n){1,7}.*\+/);
});

test('a class is listed worst first, and written for a spreadsheet and for CI', () => {
  const folder = scratch({
    'class/ada.txt': results(1),
    'class/=bo.txt': results(2, 'cat-never-eats'),
    'class/cy/Results.txt': 'nothing here',
    'class/cy/Main.java': 'class Main {}',
    'class/map.txt': textOf(sample('island-odds/classic.txt')),
  });
  const inClass = { folder: join(folder, 'class') };
  const args = ['verify', '.', 'map.txt', '--strict', '--csv', 'm.csv', '--junit', 'm.xml'];
  const { status, stdout } = cli(args, inClass);
  expect(status).toBe(1);
  expect(stdout).toMatch(
    /^inconsistent +=bo.txt +cat-never-eats\nunreadable +cy.Results.txt.*\nconsistent +ada.txt.*\n\n3 files/,
  );
  expect(stdout).toMatch(/2 correct files could raise about 0.02 false alarms/);
  expect(textOf(join(inClass.folder, 'm.csv'))).toMatch(
    /^file,verdict,slips.*\r\n'=bo.txt,inconsistent,cat-never-eats,1000,default/,
  );
  expect(textOf(join(inClass.folder, 'm.xml'))).toContain('tests="3" failures="1" errors="1"');

  const rest = cli(['verify', 'ada.txt', 'gone.txt', 'map.txt', '--strict', '--json'], inClass);
  expect([rest.status, JSON.parse(rest.stdout)]).toMatchObject([
    2,
    {
      results: [
        { file: 'gone.txt', verdict: 'unreadable', slips: [] },
        {
          file: 'ada.txt',
          verdict: 'consistent',
          undetectable: expect.arrayContaining(['never-starves']),
        },
      ],
    },
  ]);
});

test("a class's row gives the reason for a verdict, and not a harmless remark", () => {
  const odd = plainResults(classic, { runs: 20_000, seed: 3, mistake: 'mouse-leans-north' });
  const { stdout } = cli(['verify', '.', 'classic'], { folder: scratch({ 'odd.txt': odd }) });
  expect(stdout).toMatch(/^inconsistent +odd.txt +The counts do not fit/);
});

test('a class gets the same report on one thread as on two', () => {
  const mistakes = [
    undefined,
    'mouse-rests',
    'cat-never-moves',
    'grid-counts-cat',
    'diagonal-moves',
  ];
  const folder = scratch(
    Object.fromEntries(mistakes.map((mistake, seed) => [`${seed}.txt`, results(seed, mistake)])),
  );
  const [one, two] = ['1', '2'].map((threads) =>
    json(['verify', '.', 'classic', '--threads', threads], { folder }),
  );
  expect(two).toEqual(one);
  expect(two.results[0].slips).toMatchObject([{ code: 'mouse-rests' }]);
});

test('every student gets a row, which remarks on a copy and on our own output', () => {
  const folder = scratch({
    'class/ada/Results.txt': results(1),
    'class/bo/Results.txt': results(1),
    'class/cy/Results.txt': results(1).replace('Seed: 1', 'Seed: 77'),
    'class/di/Main.java': 'class Main {}',
    'class/ed/Results.txt': results(2),
    'class/gil/Main.java': 'class Main {}',
    'class/__MACOSX/ada/._Results.txt': '',
  });
  cli(['simulate', 'classic', '--runs', '500', '--out', 'class/gil'], { folder });
  const { status, stdout } = cli(['verify', 'class', 'classic'], { folder });
  const rowOf = (name: string) =>
    stdout.split('\n').find((row) => new RegExp(`^\\w+ +class.${name}`).test(row));
  expect(status).toBe(2);
  expect(rowOf('ada')).toMatch(/same run is in class.bo.Results.txt and class.cy/);
  expect(rowOf('di')).toMatch(/^unreadable.*no file with "result"/);
  expect(stdout).not.toContain('MACOSX');
  expect(rowOf('ed')).toMatch(/^consistent +\S+ +No error/);
  expect(rowOf('gil')).toMatch(/^reproduced.*mice-tui's own output/);
  expect(cli(['verify', 'class', 'classic', '--pool'], { folder }).stderr).not.toContain(
    '"result"',
  );
});

// Other systems refuse such a name.
test.runIf(process.platform === 'linux')('a name that is not UTF-8 is still read', () => {
  const folder = scratch({});
  const path = (name: string) => Buffer.concat([Buffer.from(folder), Buffer.from(name, 'latin1')]);
  mkdirSync(path('/Zoë'));
  writeFileSync(path('/Zoë/results.txt'), results(1));
  writeFileSync(path('/José.txt'), results(2));
  expect(json(['verify', '.', 'classic'], { folder }).results).toMatchObject([
    { file: 'José.txt', verdict: 'consistent' },
    { file: 'Zoë/results.txt', verdict: 'consistent' },
  ]);
  unlinkSync(path('/José.txt'));
  unlinkSync(path('/Zoë/results.txt'));
  rmdirSync(path('/Zoë'));
});

test("verifying again keeps the teacher's comments and verdicts", () => {
  const folder = scratch({ 'class/ada.txt': results(1), 'class/bo.txt': 'nothing' });
  const verify = () => cli('verify class classic --csv m.csv'.split(' '), { folder });
  const path = join(folder, 'm.csv');
  verify();
  writeFileSync(
    path,
    textOf(path)
      .replace(/^(?=.)/gm, 'note,')
      .replace('unreadable', 'excused'),
  );
  writeFileSync(join(folder, 'class/ada.txt'), results(1, 'diagonal-moves'));
  expect(verify().stderr).toContain('Kept your change in m.csv.');
  expect(textOf(path)).toMatch(
    /^note,file.*\r\nnote,class.bo.txt,excused.*\r\nnote,class.ada.txt,inconsistent/,
  );
});

test.each([
  ['mine.txt', { verdict: 'unreadable', findings: expect.arrayContaining([expect.any(String)]) }],
  ['map.txt', { error: expect.stringContaining('map.txt:') }],
])('an unreadable %s is recorded in the JSON, the sheet and the JUnit file', (broken, document) => {
  const folder = scratch({
    'mine.txt': results(1),
    'map.txt': textOf(sample('island-odds/classic.txt')),
  });
  const args = 'verify mine.txt map.txt --csv m.csv --junit m.xml --json'.split(' ');
  expect(cli(args, { folder }).status).toBe(0);
  writeFileSync(join(folder, broken), 'nothing');
  const { status, stdout } = cli(args, { folder });
  expect([status, JSON.parse(stdout)]).toMatchObject([2, document]);
  expect(textOf(join(folder, 'm.csv'))).not.toContain('consistent');
  expect(textOf(join(folder, 'm.xml'))).toContain('errors="1"');
});

test('a table is never written over an input', () => {
  const folder = scratch({ 'mine.txt': results(1) });
  expect(cli(['verify', 'mine.txt', 'classic', '--csv', './mine.txt'], { folder }).status).toBe(2);
  expect(textOf(join(folder, 'mine.txt'))).toBe(results(1));
});

test('a diagnosis reports its progress, and can be stopped', async () => {
  const stopper = new AbortController();
  const options = { signal: stopper.signal, onProgress: () => stopper.abort('enough') };
  await expect(diagnose([sample('results/right.txt')], classic, options)).rejects.toBe('enough');
});

test('export takes a path that ends in a slash for a folder, even if its name has a dot', () => {
  const { folder, status } = cli(['export', 'exam', 'week.1/']);
  expect([status, readdirSync(join(folder, 'week.1'))]).toEqual([0, ['exam.txt']]);
});

test('export writes files that the program reads, and never overwrites', () => {
  const folder = scratch({ 'taken/startingitems.txt': 'mine' });
  const exported = (...args: string[]) => cli(['export', ...args], { folder }).status;
  expect([exported('exam'), exported('house', 'a/b.config'), exported('coast', 'w')]).toEqual([
    0, 0, 0,
  ]);
  expect(json(['simulate', 'exam.txt', '--runs', '1e1'], { folder })).toMatchObject({
    mapName: 'Exam',
    simulations: 10,
  });
  expect(cli(['check', 'a/b.config', 'w'], { folder }).status).toBe(0);
  expect([exported('classic', 'exam.txt'), exported('coast', 'taken'), exported('exan')]).toEqual([
    2, 2, 2,
  ]);
  expect(textOf(join(folder, 'exam.txt'))).toMatch(/^Exam\n/);
  expect(readdirSync(join(folder, 'taken'))).toEqual(['startingitems.txt']);
});
