import xterm from '@xterm/headless';
import { Chalk } from 'chalk';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { composeFrame } from '@/ui/terminal/compose-frame';
import { createFrameWriter } from '@/ui/terminal/frame-writer';
import Output from '../../node_modules/ink/build/output.js';

const [width, height] = [12, 4];
const chalk = new Chalk({ level: 3 });
const brushes = [
  chalk,
  chalk.red,
  chalk.bold,
  chalk.inverse,
  chalk.bgBlueBright,
  chalk.hex('#123456').bgAnsi256(9).bold,
];

/** What a terminal makes of a frame: the two may differ in their codes, but not in this. */
async function shown(frame: string, columns = width) {
  const terminal = new xterm.Terminal({
    cols: columns + 20,
    rows: height,
    allowProposedApi: true,
    convertEol: true,
  });
  await new Promise<void>((resolve) => terminal.write(frame, resolve));
  return Array.from({ length: columns * height }, (_, at) => {
    const cell = terminal.buffer.active.getLine(Math.floor(at / columns))!.getCell(at % columns)!;
    return [
      cell.getChars() || ' ',
      cell.getFgColor(),
      cell.getBgColor(),
      !cell.isBold(),
      !cell.isInverse(),
    ].join();
  });
}

const part = fc.tuple(
  fc.constantFrom(...brushes),
  fc.constantFrom('a', 'bc', ' ', '▀', '⣿', 'e\u0301'),
);
const line = fc
  .array(part, { minLength: 1, maxLength: 3 })
  .map((parts) => parts.map(([brush, text]) => brush(text)).join(''));
const write = fc.record({
  x: fc.nat(width - 7),
  y: fc.nat(height),
  lines: fc.array(line, { minLength: 1, maxLength: 2 }),
  clip: fc.constantFrom(undefined, { y1: 1, y2: 3 }, { x1: 0, x2: 6 }),
  isTransformed: fc.boolean(),
});

function outputOf(writes) {
  const output = new Output({ width, height });
  for (const { x, y, lines, clip, isTransformed } of writes) {
    if (clip) output.clip(clip);
    // Ink clips a line before it transforms it, which no screen relies on.
    const transformers = isTransformed && !clip ? [(text, index) => `${index}${text}`] : [];
    output.write(x, y, lines.join('\n'), { transformers });
    if (clip) output.unclip();
  }
  return output;
}

test("a frame is Ink's own, whatever the frame before it was", async () => {
  const property = fc.asyncProperty(fc.array(write, { maxLength: 6 }), async (writes) => {
    for (const each of [writes, writes.toReversed(), writes.slice(1)]) {
      const output = outputOf(each);
      expect(await shown(composeFrame(output).output)).toEqual(await shown(output.get().output));
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

test('half of a wide character is a space, so the row keeps its width', () => {
  const frameWith = (x: number) =>
    composeFrame(
      outputOf([
        { x: 0, y: 0, lines: ['猫鼠|'] },
        { x, y: 0, lines: ['x'] },
      ]),
    ).output.trimEnd();
  expect([0, 1, 2, 3].map(frameWith)).toEqual(['x 鼠|', ' x鼠|', '猫x |', '猫 x|']);
});

test('writing only what changed leaves the terminal as writing all of it does', async () => {
  const tiles = fc.array(fc.tuple(fc.constantFrom(...brushes), fc.constantFrom(' ', '▀', 'a')), {
    minLength: 40,
    maxLength: 60,
  });
  const edit = fc.tuple(
    fc.nat(59),
    fc.constantFrom(...brushes),
    fc.constantFrom('', ' ', 'x', '⣿', '猫', '🐭'),
  );
  const property = fc.asyncProperty(tiles, fc.array(edit, { minLength: 3 }), async (row, edits) => {
    let [patched, whole] = ['', ''];
    const writer = createFrameWriter((bytes) => (patched += bytes));
    for (const [at, brush, text] of edits) {
      const frame = row
        .toSpliced(at, 1, [brush, text])
        .map(([each, glyph]) => each(glyph))
        .join('')
        .trimEnd();
      writer.draw(frame, undefined);
      createFrameWriter((bytes) => (whole = bytes)).draw(frame, undefined);
      expect(await shown(patched, 64)).toEqual(await shown(whole, 64));
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

test('one changed cell of a picture costs a few bytes', () => {
  const written: string[] = [];
  const writer = createFrameWriter((bytes) => written.push(bytes));
  const side = (chalk.red('▀') + chalk.blue('▀')).repeat(40);
  for (const middle of 'ab') writer.draw(side + middle + side, undefined);
  expect(written[1]).toBe('\x1b[?2026h\x1b[?25l\x1b[1;81Hb\x1b[?2026l');
});
