import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { sample, scratch, textOf } from '../support/files';
import { mapOf } from '../support/large-files';
import { program, type Session } from './driver';
import { open, start } from './start';

const corridor = () => scratch({ 'StartingMap.txt': mapOf(100) });

describe('keys', () => {
  test('a burst of 400 all arrive, across a change of screen', async () => {
    const app = await open('', { folder: corridor() });
    const burst = `21${'e\r'.repeat(99)}${'w\r'.repeat(100)}`;
    expect(burst).toHaveLength(400);
    await app.press(burst).expectPane('Story', 'no exit to the west');
    expect(app.screen).toContain('rooms 100/100');
    expect(app.pane('Story').match(/no exit/g)).toHaveLength(1);
  });

  test('a pasted list is taken line by line, whatever its line ends', async () => {
    const app = await open('coffee');
    await app.press('l\r\nn\nn\rl\r\ni\r\n').expectPane('Story', 'You have: Coffee and Cream.');
    expect(app.pane('Story')).not.toContain('What?');
  });

  test('the line can be edited, and earlier ones brought back', async () => {
    const app = await open('coffee');
    const line = (text: string) =>
      app.until(({ lines }) => lines.at(-2).trimEnd() === ` > ${text}`, text);
    app.press(
      'one two',
      'Ctrl+W',
      '茶x',
      'Left',
      'Backspace',
      'Home',
      'Delete',
      'O',
      'Ctrl+E',
      '!',
    );
    await line('One x!');
    app.press(
      'Enter',
      'junk',
      'Ctrl+U',
      'e\u0301👩‍🔬',
      'Backspace',
      'Backspace',
      'b',
      'Enter',
      'Up',
      'Up',
      'Ctrl+A',
      '>',
    );
    await line('>One x!');
    app.press('Ctrl+E', 'Ctrl+U', 'y'.repeat(200), 'z', 'Home', 'a');
    await line(`a${'y'.repeat(75)}…`);
  });

  test('the story scrolls', async () => {
    const app = await open('coffee');
    await app.type('h', 'h').expectScreen('PgUp for earlier');
    await app.press('PgUp', 'PgUp', 'PgUp').expectPane('Story', 'Find what a good cup needs');
  });

  test('a typed character costs under 400 bytes, and the screen is never cleared', async () => {
    const app = await open('coffee', { columns: 200, rows: 55 });
    const before = app.output.length;
    await app.press('q').expectScreen('> q');
    expect(Buffer.byteLength(app.output.slice(before))).toBeLessThan(400);
    expect(app.output).not.toMatch(/\x1b\[[23]J|\x1bc/);
  });
});

describe('the screen', () => {
  const rightEdge = (app: Session) => {
    const { cols, rows, buffer } = app.terminal;
    return Array.from({ length: rows - 3 }, (_, row) =>
      buffer.active
        .getLine(row + 1)
        .getCell(cols - 1)
        .getChars(),
    ).join('');
  };
  const hasStraightBorders = (app: Session) =>
    /^(╮│+╯)+$/.test(rightEdge(app).trimEnd()) && app.lines.at(-1).includes('help');

  test('follows every resize during animation', async () => {
    const app = (await open('island')).press('Space', '++++');
    for (const [columns, rows] of [
      [200, 55],
      [60, 20],
      [131, 31],
      [40, 16],
    ]) {
      await app.resize(columns, rows).until(hasStraightBorders);
    }
    await app.resize(30, 8).expectScreen('too small');
    await app.resize(80, 24).until(hasStraightBorders);
  });

  test('keeps its borders straight around wide characters and emoji', async () => {
    const name = '茶室 🐭 👩‍🔬 ❤️ e\u0301';
    const folder = scratch({
      'StartingMap.txt': `1~${name}~False~0,0,0,0~${name.repeat(20)}`,
      'StartingItems.txt': `${name}~x~1`,
    });
    const app = await open('adventure', { folder });
    await app.press('1').type('explore').expectScreen('You find');
    expect(rightEdge(app)).toMatch(/^(╮│+╯)+$/);
  });

  test('cannot be changed by escape sequences in a world', async () => {
    const nasty = '\x1b]0;title\x07\x1b]52;c;aGk=\x07\x1b[2J';
    const app = await open('adventure', {
      folder: scratch({ 'StartingMap.txt': `1~${nasty}~False~0,0,0,0~${nasty}` }),
    });
    await app.press('1').expectPane('Story', 'title');
    expect(app.output).not.toMatch(/\x1b\]|\x07|\x1b\[2J/);
  });

  test('is drawn under CI=true', async () => {
    expect((await open('', { env: { CI: 'true' } })).pane('Play')).toContain('Mouse Island');
  });

  test.each([
    [{ NO_COLOR: '1' }, /\x1b\[(3|4|9|10)\d/],
    [{ TERM: 'xterm' }, /\x1b\[[34]8;5/],
  ])('with %j uses no colour that it should not', async (env, forbidden) => {
    const app = await open('island', { env });
    expect(app.output).not.toMatch(forbidden);
    expect(app.screen).toMatch(/M mouse.*C cat/);
  });

  test.each([
    ['--ascii', {}],
    ['', { LANG: 'C' }],
  ])('with "%s" and %j is pure ASCII in every game', async (flag, env) => {
    const app = await open(flag, { env });
    await app.press('j').expectScreen('Orchard');
    await app.press('j').expectScreen('Somewhere');
    await app.press('1', 'f').expectScreen('Wrote');
    await app.press('e').expectScreen('Exact odds');
    await app.press('Esc', 'Esc', '2', '1').expectScreen('Story');
    expect(app.output).not.toMatch(/[^\0-\x7f]/);
  });

  test('is left alone in a dumb terminal', async () => {
    const app = await start('coffee', { env: { TERM: 'dumb' } }).expectScreen('>');
    expect(await app.type('d').exitStatus()).toBe(0);
    expect(app.output).not.toContain('\x1b');
  });

  test('gets only the codes that redraw the typed line with --plain', async () => {
    const app = await start('coffee --plain').expectScreen('>');
    expect(await app.type('d').exitStatus()).toBe(0);
    expect(app.output.replace(/\x1b\[(\d+G|0J)/g, '')).not.toContain('\x1b');
  });

  test('shows the faults that check finds in colour', async () => {
    const app = start(['check', sample('island/short-row.txt')]);
    expect([await app.exitStatus(), app.output]).toEqual([
      1,
      expect.stringMatching(/\x1b\[38;5;\d+merror/),
    ]);
  });
});

describe('the terminal is given back', () => {
  /** Under a shell that reports the program's status, and whether the terminal is as it was. */
  async function underShell(node: string[] = [], folder = scratch()) {
    const script =
      'before=$(stty -g); sh -c \'echo $$ >pid; exec "$@"\' sh "$@"; echo "status $?"; [ "$before" = "$(stty -g)" ] && echo restored';
    const app = await open(['-c', script, 'sh', process.execPath, ...node, program], {
      command: 'sh',
      folder,
    });
    return { app, pid: Number(textOf(join(folder, 'pid'))) };
  }

  async function expectRestored(app: Session, status: number) {
    await app.exitStatus();
    expect(app.screen).toMatch(`status ${status}\nrestored`);
    expect([app.terminal.buffer.active.type, app.terminal.modes.wraparoundMode]).toEqual([
      'normal',
      true,
    ]);
    expect(app.terminal.modes).toMatchObject({
      mouseTrackingMode: 'none',
      bracketedPasteMode: false,
    });
    expect(app.output.match(/\x1b\[\?25[hl]/g)!.at(-1)).toBe('\x1b[?25h');
  }

  test.each([
    ['q', 0],
    ['Ctrl+C', 130],
  ])('on %s', async (key, status) => {
    await expectRestored((await underShell()).app.press(key), status);
  });

  test.each([
    ['SIGTERM', 143],
    ['SIGHUP', 129],
  ])('on %s', async (signal, status) => {
    const { app, pid } = await underShell();
    process.kill(pid, signal);
    await expectRestored(app, status);
  });

  test('or, once its window is closed, the program ends with 129', async () => {
    const app = await open('coffee');
    app.child.destroy();
    expect(await app.exitStatus()).toBe(129);
  });

  test('on a crash, whose cause is then shown', async () => {
    const folder = scratch({
      'crash.mjs': 'process.on("SIGUSR2", () => { throw new Error("boom"); });',
    });
    const { app, pid } = await underShell(
      ['--import', pathToFileURL(join(folder, 'crash.mjs')).href],
      folder,
    );
    process.kill(pid, 'SIGUSR2');
    await expectRestored(app, 70);
    expect(app.screen).toContain('boom');
  });

  test('on Ctrl+Z, and fg draws the game again', async () => {
    const app = await start(['--norc', '-i'], {
      command: 'bash',
      env: { PS1: 'ready ' },
    }).expectScreen('ready');
    await app.type(`"${process.execPath}" "${program}" coffee`).expectPane('Story', 'Draughty');
    await app.press('Ctrl+Z').expectScreen(/Stopped[^]*ready/);
    expect(app.terminal.buffer.active.type).toBe('normal');
    await app.type('fg').expectPane('Story', 'Draughty');
    await app.type('n').expectPane('Story', 'Echoing');
  });
});

test('plain mode in a terminal recalls a line, and goes on after Ctrl+Z and fg', async () => {
  const app = await start(['--norc', '-i'], {
    command: 'bash',
    env: { PS1: 'ready ' },
  }).expectScreen('ready');
  await app.type(`"${process.execPath}" "${program}" coffee --plain`).expectScreen(/Draughty[^]*>/);
  await app.type('n').expectScreen(/Echoing[^]*>/);
  await app.press('Ctrl+Z').expectScreen(/Stopped[^]*ready/);
  await app.type('fg').expectScreen(/ready fg[^]*>/);
  await app.press('Up').expectScreen(/ready fg[^]*> n/);
});
