// Drives the built program in a pseudo-terminal, and reads its screen as a terminal shows it.
// Plain JavaScript, so that the benchmarks and the picture script can use it too.
import { mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import pty from '@lydell/node-pty';
import xterm from '@xterm/headless';

export const program = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));

const codes = {
  Enter: '\r',
  // As the kitty protocol sends it: within a burst, a bare Esc and the next key would be Alt.
  Esc: '\x1b[27u',
  Tab: '\t',
  Space: ' ',
  Backspace: '\x7f',
  Delete: '\x1b[3~',
  Up: '\x1b[A',
  Down: '\x1b[B',
  Right: '\x1b[C',
  Left: '\x1b[D',
  Home: '\x1b[H',
  End: '\x1b[F',
  PgUp: '\x1b[5~',
  PgDn: '\x1b[6~',
  F1: '\x1bOP',
  F2: '\x1bOQ',
  F3: '\x1bOR',
  'Ctrl+Right': '\x1b[1;5C',
  'Ctrl+Left': '\x1b[1;5D',
};

const codeOf = (key) =>
  codes[key] ??
  (key.startsWith('Ctrl+')
    ? String.fromCharCode(key.charCodeAt(5) & 0x1f)
    : key.replace(/^Alt\+/, '\x1b'));

/** Only a test that is going to fail ever waits this long. */
const patience = Number(process.env.PATIENCE ?? 30_000);

export class Session {
  /** Everything that the program has written. */
  output = '';
  status;
  #watchers = new Set();
  #ownsFolder;

  constructor(args, { columns = 80, rows = 24, env = {}, folder, node = [], command } = {}) {
    this.#ownsFolder = !folder;
    this.folder = folder ?? mkdtempSync(join(tmpdir(), 'mice-tui-'));
    this.terminal = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
    this.child = pty.spawn(
      command ?? process.execPath,
      command ? args : [...node, program, ...args],
      {
        name: env.TERM ?? 'xterm-256color',
        cols: columns,
        rows,
        cwd: this.folder,
        env: { PATH: process.env.PATH, HOME: this.folder, LANG: 'C.UTF-8', ...env },
      },
    );
    const changed = () => this.#watchers.forEach((watcher) => watcher());
    this.child.onData((data) => {
      this.output += data;
      this.terminal.write(data, changed);
    });
    this.child.onExit(({ exitCode, signal }) =>
      this.terminal.write('', () => {
        this.status = signal ? 128 + signal : exitCode;
        changed();
      }),
    );
  }

  get lines() {
    const { active } = this.terminal.buffer;
    return Array.from({ length: this.terminal.rows }, (_, row) =>
      active.getLine(active.baseY + row).translateToString(true),
    );
  }

  get screen() {
    return this.lines.join('\n');
  }

  /** The text inside the pane of this title, or nothing if there is none. */
  pane(title) {
    const { lines } = this;
    const top = lines.findIndex((line) => line.includes(`╭─ ${title} `));
    if (top < 0) return '';
    const left = lines[top].indexOf(`╭─ ${title} `);
    const right = lines[top].indexOf('╮', left);
    const bottom = lines.findIndex((line, row) => row > top && line[left] === '╰');
    return lines
      .slice(top + 1, bottom)
      .map((line) => line.slice(left + 1, right).trim())
      .join('\n');
  }

  /** All the keys go in one write, as in a burst. */
  press(...keys) {
    this.child.write(keys.map(codeOf).join(''));
    return this;
  }

  /** Types each line and Enter. */
  type(...lines) {
    this.child.write(lines.map((line) => `${line}\r`).join(''));
    return this;
  }

  paste(text) {
    return this.press(`\x1b[200~${text}\x1b[201~`);
  }

  /** Clicks on the first place that shows this text. */
  click(text) {
    const row = this.lines.findIndex((line) => line.includes(text));
    const cell = `${this.lines[row].indexOf(text) + 1};${row + 1}`;
    return this.press(`\x1b[<0;${cell}M\x1b[<0;${cell}m`);
  }

  resize(columns, rows) {
    this.terminal.resize(columns, rows);
    this.child.resize(columns, rows);
    return this;
  }

  /** Waits for the screen, never for the clock, and never looks at half a frame. */
  until(isReady, what = String(isReady)) {
    return new Promise((resolve, reject) => {
      const settle = (outcome) => {
        clearTimeout(timer);
        this.#watchers.delete(check);
        outcome();
      };
      const fail = () => settle(() => reject(new Error(`Never saw ${what} in:\n${this.screen}`)));
      const check = () => {
        if (!this.terminal.modes.synchronizedOutputMode && isReady(this))
          settle(() => resolve(this));
        else if (this.status !== undefined) fail();
      };
      const timer = setTimeout(fail, patience);
      this.#watchers.add(check);
      check();
    });
  }

  expectScreen(wanted) {
    return this.until(({ screen }) => holds(screen, wanted), String(wanted));
  }

  expectPane(title, wanted) {
    return this.until(() => holds(this.pane(title), wanted), `${wanted} under ${title}`);
  }

  async exitStatus() {
    await this.until(() => this.status !== undefined, 'the program end');
    return this.status;
  }

  async close() {
    if (this.status === undefined) this.child.kill('SIGKILL');
    await this.exitStatus();
    this.terminal.dispose();
    if (this.#ownsFolder) await rm(this.folder, { recursive: true, force: true });
  }
}

const holds = (text, wanted) =>
  wanted instanceof RegExp ? wanted.test(text) : text.includes(wanted);
