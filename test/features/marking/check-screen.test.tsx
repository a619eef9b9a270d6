import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { checkEntry } from '@/features/marking/ui/check-screen';
import { scratch, textOf } from '../../support/files';
import { needing, zipOf } from '../../support/submissions';
import { showApp } from '../../support/show';

const onPosix = test.runIf(process.platform !== 'win32');

/** Opens the screen on a script, which writes its process ID to a file outside its folder. */
function chosen(script: string) {
  const note = join(scratch(), 'started');
  const folder = scratch({ 'g.sh': `echo $$ > '${note}'; ${script}` });
  let app;
  const view = showApp((context) => checkEntry.start((app = context)));
  view.press('3');
  view.type(folder);
  view.press('5');
  view.type('sh g.sh');
  const shows = (text: string) =>
    vi.waitFor(() => expect(view.press('x')).toContain(text), { timeout: 60_000, interval: 300 });
  return { app, view, note, shows };
}

onPosix('a program is tested when asked, and its report leads with the requirements', async () => {
  const { app, view, note, shows } = chosen(`while printf 'What?\\n> '; read line; do :; done`);
  expect(view.frame()).toContain('Runs sh g.sh many times');
  expect(existsSync(note)).toBe(false);
  view.press('enter');
  await shows('run again');
  expect(view.frame()).toMatch(/FAIL {2}FUN-CONFIG +rooms.config was not read/);
  expect(app.navigator.isOver('check')).toBe(true);
});

onPosix('Esc stops the tests and the program', async () => {
  const { view, note, shows } = chosen('sleep 99');
  expect(view.press('enter')).toContain('Starting your program');
  const pid = await vi.waitFor(() => Number(/\d+/.exec(textOf(note))![0]), 60_000);
  view.press('escape');
  await shows('What to check');
  await vi.waitFor(() => expect(() => process.kill(pid, 0)).toThrow(), 60_000);
});

needing('python3')('a zip of a class becomes a table, in which Enter opens a report', async () => {
  const files = { 'ann/game.py': 'print("Bye")', 'bob.pdf': '%PDF' };
  const folder = scratch({ 'class.zip': zipOf(files) });
  const view = showApp(checkEntry.start);
  expect(view.press('1')).toContain('Whose work?');
  view.press('2');
  view.type(join(folder, 'class.zip'));
  await vi.waitFor(() => expect(view.press('x')).toContain('run again'), 60_000);
  expect(view.frame()).toMatch(/ann +FAIL +0 of 11 +Cannot start.*bob +FAIL/s);
  view.press('down');
  expect(view.press('enter')).toContain('There is no program to run, only bob.pdf');
});
