import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch, textOf } from '../support/files';
import { mapOf, movesThroughMap } from '../support/large-files';
import { program, type Session } from './driver';
import { open, start } from './start';

const typed = (app: Session, text: string) =>
  app.until(({ lines }) => lines.at(-2).trimEnd() === ` > ${text}`, text);

test('Alt works on words and is not Esc, and the real cursor is at the caret', async () => {
  const app = await open('coffee');
  await typed(app.press('one two three', 'Alt+\x7f', 'Alt+b', 'Alt+d', '茶', 'Alt+4'), 'one 茶');
  await typed(app.press('Ctrl+Left', 'Ctrl+Left', 'Alt+f', '!'), 'one! 茶');
  await app.press('Ctrl+Right').until(({ terminal }) => terminal.buffer.active.cursorX === 10);
  expect(app.terminal.buffer.active.cursorY).toBe(22);
  expect(app.output.match(/\x1b\[\?25[hl]/g)!.at(-1)).toBe('\x1b[?25h');
  await app.press('\x1b').expectPane('Play', 'Adventure');
  expect(app.output.match(/\x1b\[\?25[hl]/g)!.at(-1)).toBe('\x1b[?25l');
});

test('Esc then Enter resumes the adventure, with the line that was half typed', async () => {
  const app = await open('adventure', { folder: scratch({ 'StartingMap.txt': mapOf(3) }) });
  await app.press('1').type('e').press('expl', 'Esc').expectScreen('1  New Game');
  await typed(app.press('Enter'), 'expl');
  expect(app.screen).toContain('rooms 2/3');
});

test('a paste in the editor is not keys', async () => {
  const folder = scratch({ 'rock.txt': 'Rock\n5\n2\n1\n5 0' });
  const app = await open('edit rock.txt', { folder });
  await app.paste('l2s\nb').press('Alt+b', 'Right').expectScreen('column 2, row 1: water');
  expect(textOf(join(folder, 'rock.txt'))).toBe('Rock\n5\n2\n1\n5 0');
});

test('a pasted list plays, is drawn on its way, heeds Ctrl+C, and is saved where it stopped', async () => {
  const folder = scratch({ 'StartingMap.txt': mapOf(10_000) });
  const app = await open('adventure', { folder });
  await app
    .press('1')
    .paste(movesThroughMap(9000))
    .expectScreen(/rooms \d\d+\/10,000/);
  expect(app.screen).not.toContain('rooms 9,001');
  expect(await app.press('Ctrl+C').exitStatus()).toBe(130);
  const later = await open('adventure', { folder });
  await later.press('2').expectPane('Saved games', /rooms (\d\d+|[1-8],\d+)\/10,000/);
});

test('the mouse works in the built program, and --no-mouse leaves it to the terminal', async () => {
  const app = await open('');
  await app.click('3  Coffee').expectPane('Story', 'Draughty');
  await app.click('F1 help').press('PgDn', 'PgDn').expectScreen('Select text');
  expect(app.terminal.modes.mouseTrackingMode).toBe('drag');
  expect((await open('--no-mouse')).terminal.modes.mouseTrackingMode).toBe('none');
});

test('a terminal that tells its background gets colours for it', async () => {
  const app = await open('');
  app.press('\x1b[?62c');
  await app.until(({ output }) => output.includes('\x1b]11;?'));
  await app
    .press('\x1b]11;rgb:ffff/ffff/ffff\x07')
    .until(({ output }) => output.includes('38;5;94m'));
});

test('a terminal resized during a suspension is drawn at its new size', async () => {
  const app = await start(['--norc', '--noediting', '-i'], {
    command: 'bash',
    env: { PS1: 'ready ' },
  }).expectScreen('ready');
  await app.type(`"${process.execPath}" "${program}" coffee`).expectPane('Story', 'Draughty');
  await app.press('Ctrl+Z').expectScreen(/Stopped[^]*ready/);
  expect(app.terminal.modes).toMatchObject({
    mouseTrackingMode: 'none',
    bracketedPasteMode: false,
  });
  await app
    .resize(100, 30)
    .type('fg')
    .until(({ lines }) => lines[1].length === 100 && lines[29].includes('F1 help'));
  expect(app.terminal.modes).toMatchObject({ mouseTrackingMode: 'drag', bracketedPasteMode: true });
});

test('in VS Code, which keeps F1, help has another key while typing', async () => {
  const app = await start('coffee', { env: { TERM_PROGRAM: 'vscode' } }).expectScreen(
    'Ctrl+B help',
  );
  await app.press('Ctrl+B').expectPane('Help', 'Commands');
});
