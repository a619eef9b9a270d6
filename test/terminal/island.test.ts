import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeIsland } from '@/features/island/model/map/write-island';
import { cli } from '../support/cli';
import { scratch, textOf } from '../support/files';
import { meadow } from '../support/islands';
import { open, start } from './start';

const resultsIn = (folder: string) =>
  readdirSync(folder)
    .filter((name) => name.startsWith('Results'))
    .map((name) => textOf(join(folder, name)));

test('Mouse Island: a run watched with steps back, jumps and a search equals a headless one', async () => {
  const app = await open('island --seed 42 --runs 500');
  await app.press('Space', '++++').expectScreen('mouse 2 of 500');
  await app
    .press('Space', 'g')
    .type('400')
    .press('Right', 'Right', 'Left')
    .expectScreen('Preview, not counted');
  await app.expectPane('Round 1', 'Hunger');
  await app.press('/', '1').expectScreen('Found: mouse');
  await app.press('End').expectScreen('onto the bridge, and escapes!');
  await app.press('r', 'n', 'h').expectScreen('Heat map: seen');
  await app.press('v').expectScreen('70.88%');
  await app.press('f').expectScreen('Wrote Results - 42');
  expect(resultsIn(app.folder)).toEqual([
    cli(['simulate', '--seed', '42', '--runs', '500']).stdout,
  ]);
});

test('Mouse Island: keys are answered while the rest is finished, and Ctrl+C keeps what is done', async () => {
  const app = await open('island --seed 42 --runs 10000000000');
  await app.press('f').expectScreen(/Finishing.*a second.*left/);
  await app.press('v').expectScreen(/mice so far.*Drowned[^\n]* 70\.\d\d% +70\.[\d.]+ to 70/s);
  await app.press('?').expectScreen('The rules');
  expect(await app.press('Ctrl+C').exitStatus()).toBe(130);
  const [results] = resultsIn(app.folder);
  expect(results).toBe(
    cli(['simulate', '--seed', '42', '--runs', /Simulations: (\d+)/.exec(results)![1]]).stdout,
  );
});

test('Mouse Island: a search can be cancelled, and map, seed, count and rules changed', async () => {
  const folder = scratch({ 'rock.txt': 'Rock\n5\n2\n1\n5 2', 'torn.txt': 'Torn\n5\n2\n2\n5 2\n1' });
  const app = await open('island rock.txt --runs 10000000000', { folder });
  await app.press('/', '2').expectScreen('Searching');
  await app.press('Esc').expectScreen('Search cancelled');
  await app.press('o', 'Up', 'Up').expectPane('Preview', 'torn.txt:6:1: error');
  await app.press('t').type('lagoon').expectScreen('› lagoon');
  await app.press('s').type('x').expectScreen('"x" cannot be used');
  await app
    .type('-7')
    .press('c')
    .type('20')
    .expectScreen(/mouse 1 of 20 · seed -7/);
  await app.press('u', '3').expectScreen('never used up');
  await app.press('5').expectScreen('--cheese lasting');
  await app.press('f').expectScreen('Wrote Results - -7');
  expect(resultsIn(folder)).toEqual([
    cli(['simulate', 'lagoon', '--seed', '-7', '--runs', '20', '--cheese', 'lasting']).stdout,
  ]);
});

test('Mouse Island: results that cannot be written are written elsewhere', async () => {
  const app = await open('island --out nowhere');
  await app.press('f').expectPane('Heat map: seen', /no\ssuch\sfolder/);
  await app.press('w', 'Enter').expectScreen('Wrote Results');
  expect(resultsIn(app.folder)).toHaveLength(1);
});

test('Mouse Island: results that are never written are printed on leaving', async () => {
  const app = await open('island --out nowhere', { columns: 120 });
  await app.press('f').expectScreen('not written yet');
  await app.press('Esc', 'q').exitStatus();
  expect(app.screen).toMatch(/Mouse Escapes: \d+.*no such folder/s);
});

test("Mouse Island: a mouse's chances follow it there and back, beside the escape map", async () => {
  const folder = scratch({ 'pier.txt': 'Pier\n9\n3\n1\n5 1 2' });
  const app = await open('island pier.txt --seed 2', { folder });
  // From the start 1/15 escape, and from the next tile 4/15.
  await app.press('v', 'g').type('8').expectScreen('escape 7% cat 0% drown 93%');
  await app.press('Right').expectScreen('escape 27% cat 0% drown 73%');
  await app
    .press('Right')
    .expectScreen(/biggest drop: round 2, 27% → 0%.*escape 0% cat 0% drown 100%/s);
  await app.press('Left').expectScreen(/biggest drop: round 2, 27% → 0%.*escape 27%/s);
  await app.press('h', 'h', 'h').expectPane('Escape map', /6\.7% +26\.7%/);
});

test('Mouse Island: the charts are one key away, during a finish and after it', async () => {
  const app = await open('island --seed 42 --runs 10000000000');
  await app.press('f', 'v', 'Tab').expectPane('Convergence', /Drowned → 70.88%.*[⠁-⣿].* \d+M/s);
  await app.press('Tab').expectScreen('⠒ exact');
  await app.press('Esc').expectScreen('f finish');
  await app.press('c').type('1000').press('f').expectScreen('Wrote Results');
  await app.expectPane('Lifetimes', '███');
  await app.press('v').expectScreen('Heat map: seen');
});

test('island --watch starts over on a change, and plays on past a broken file', async () => {
  const folder = scratch({ 'rock.txt': 'Rock\n5000\n2\n1\n5 2' });
  const app = await open('island rock.txt --seed 7 --watch', { folder, rows: 30 });
  await app.press('v').expectScreen(/Escaped.* 25.00%/);
  writeFileSync(join(folder, 'rock.txt'), 'Rock\n6000\n3\n1\n2 5 2');
  await app.expectScreen(/mouse 1 of 6,000 · seed 7.*Escaped[^\n]* 50.00%/s);
  writeFileSync(join(folder, 'rock.txt'), 'Rock\n7000\n3\n1\n2 5 x');
  await app.expectScreen(/Broken.*rock.txt:5:5: error/s);
  expect(app.screen).toContain('of 6,000');
});

test('the editor: the escape map follows an edit', async () => {
  const app = await open('edit rock.txt', {
    folder: scratch({ 'rock.txt': 'Rock\n5\n3\n1\n0 5 2' }),
  });
  await app.press('m').expectScreen('mouse · escape 25.00%');
  await app.press('Left', '2').expectPane('Escape map', '50.0%');
});

test('the editor: an island that is too large to solve gets simulated odds', async () => {
  const folder = scratch({ 'field.txt': writeIsland(meadow(60)) });
  const app = await open('edit field.txt', { folder });
  await app.expectPane('Simulated odds', /Starved +\d+\.\d+% [±-]\d.*From [\d,]+ mice.*too.large/s);
});

test('the editor: it opens the file as it is now, and asks before replacing what has changed', async () => {
  const folder = scratch({ 'rock.txt': 'Rock\n5\n3\n1\n5 0 0' });
  const app = await open('island rock.txt', { folder });
  await app.press('e', 'Right', '1', 's').expectScreen('Saved rock.txt');
  await app.press('Esc', 'e', 'Right', 'Right', '2').expectScreen('column 3, row 1: bridge');
  writeFileSync(join(folder, 'rock.txt'), 'Changed\n5\n1\n1\n5');
  await app.press('s').expectScreen('has changed since it was opened');
  await app.press('y').expectScreen('Saved rock.txt');
  expect(textOf(join(folder, 'rock.txt'))).toBe('Rock\n5\n3\n1\n5 1 2\n');
});

test('the editor: edit, see the odds change, watch, and be asked before work is dropped', async () => {
  const folder = scratch({ 'rock.txt': 'Rock\n5\n2\n1\n5 0' });
  const app = await open('edit rock.txt', { folder });
  await app.expectPane('Exact odds', /Drowned +100.00%/);
  await app.press('Right', '2').expectPane('Exact odds', /Escaped +25.00% +\+25.00/);
  await app
    .press('n')
    .type('Jetty')
    .press('r')
    .type('3 1')
    .press('w')
    .expectScreen('trial of Jetty');
  await app.press('Esc').expectScreen('unsaved · 3×1');
  await app.press('Esc').expectScreen('Unsaved changes');
  await app.press('1').expectPane('Play', 'Coffee Maker Quest');
  expect(textOf(join(folder, 'rock.txt'))).toBe('Jetty\n5\n3\n1\n5 2 0\n');
});

test('the editor: Ctrl+C keeps a copy of unsaved work, and the next edit offers it', async () => {
  const app = await open('edit', { columns: 200 });
  await app.press('n').type('Mine').press('Ctrl+C').exitStatus();
  expect(textOf(/unsaved island is in (.*)/.exec(app.screen)![1])).toMatch(/^Mine\n/);

  const next = await open('edit', { folder: app.folder });
  await next.expectScreen(/recovered islands?: press v/);
  await next.press('v').expectPane('Recovered islands', /1 +Mine +10×7/);
  await next.press('Enter', 's', 'Enter').expectScreen('Saved mine.txt');
  expect(textOf(join(app.folder, 'mine.txt'))).toMatch(/^Mine\n/);
});

test('simulate shows its progress, and Ctrl+C keeps the simulations so far', async () => {
  const app = await start('simulate --seed 1 --runs 10000000000').expectScreen(/a second, .* left/);
  expect(await app.press('Ctrl+C').exitStatus()).toBe(130);
  const [results] = resultsIn(app.folder);
  expect(results).toBe(
    cli(['simulate', '--seed', '1', '--runs', /Simulations: (\d+)/.exec(results)![1]]).stdout,
  );
});

test('a sweep in the app has the figures of the command, and can be changed', async () => {
  const app = await open('island');
  await app.press('x').expectScreen(/by --hunger[^]*Starved/);
  await app.press('x').type('blocked-cat').press('t').expectScreen('2 of 2 solved');
  const printed = cli(['odds', '--sweep', 'blocked-cat']).stdout.split('\n');
  await app.expectPane(
    'Exact odds',
    printed.filter((line) => /^(repick|wait) /.test(line)).join('\n'),
  );
  expect(app.pane('Exact odds')).toMatch(/repick +7.57%/);
  await app.press('Esc').expectScreen('Round 0');
});

test('an island saved in the editor is the one shown on return, even during a finish', async () => {
  const folder = scratch({ 'rock.txt': 'Rock\n10000000000\n3\n1\n5 0 0' });
  const app = await open('island rock.txt', { folder });
  await app.press('f').expectScreen(/Finishing.*a second/);
  await app.press('e', 'Right', '2', 's').expectScreen('Saved rock.txt');
  await app.press('Esc').expectScreen('in search of a bridge');
  expect(resultsIn(folder)).toEqual([expect.stringMatching(/Mouse Escapes: 0 /)]);
});

test('the first screen waits, has sprites at 80×24, tells why a mouse died, and repaints', async () => {
  const app = await open('island --seed 3');
  await app.expectScreen(/Escape +\S* +8%.*paused.*Space plays, → steps/s);
  await new Promise((resolve) => app.terminal.write('\x1b[2J', resolve));
  await app.press('Ctrl+L').expectScreen('Mouse Island › classic');
  expect(app.pane('Legend')).toMatch(/mouse +cat +cheese/);
  expect(app.pane('Island')).toMatch(/^[▀\s]+$/);
  const words = cli(['trace', '--seed', '3']).stdout.trimEnd().split('\n');
  for (const line of words.slice(1)) await app.press('Right').expectScreen(line.split(': ')[1]);
  expect(app.screen).toContain('into the water, and drowns');
});

test('--crowd plays all the mice to the counts of simulate, and writes no results file', async () => {
  const app = await open('island --crowd --seed 42');
  await app.expectScreen('1,000 mice set out together');
  // Keys that arrive together leave the line of the last round, not of an earlier one.
  await app.press(...Array(5).fill('Right')).expectScreen(/Round 5 .*744 mice walk on/s);
  await app.press('Space', '++++++').expectScreen('No mouse is left');
  expect(app.pane('All 1,000 mice')).toMatch(
    /Escaped.* 72\nEaten.* 216\nDrowned.* 712\nStarved.* 0/,
  );
  await app.press('<').expectScreen('Round 0');
  await app.press('Ctrl+C').exitStatus();
  expect(resultsIn(app.folder)).toEqual([]);
});

test('the file picker previews an island with sprites at 80×24, and remembers it for the launcher', async () => {
  const folder = scratch({ 'maps/reef.txt': writeIsland(meadow(5)) });
  const app = await open('island maps/reef.txt', { folder });
  await app.press('o').expectPane('Preview', /10×7.*\n[▀\s]+$/);
  await app.press('Ctrl+C').exitStatus();
  await (await open('', { folder })).expectPane('Yours', 'reef.txt');
});
