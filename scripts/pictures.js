// Plays the built program in a pseudo-terminal, and saves its real frames as the readme's pictures.
import { mkdirSync, writeFileSync } from 'node:fs';
import { Session } from '../test/terminal/driver.js';

const cell = { width: 9, height: 18 };
const margin = 12;
const [foreground, background] = ['#d6d6d6', '#16181d'];

/** The colour cube and the grey ramp of a 256-colour terminal. */
function colourOf(index) {
  const level = (step) => (step === 0 ? 0 : 55 + 40 * step);
  const cube = [36, 6, 1].map((place) => level(Math.floor((index - 16) / place) % 6));
  return `rgb(${index < 232 ? cube : Array(3).fill(8 + 10 * (index - 232))})`;
}

/** A row as runs of one style. */
function runsOf(line) {
  const runs = [];
  for (let x = 0; x < line.length; x++) {
    const at = line.getCell(x);
    const colours = [
      at.isFgDefault() ? foreground : colourOf(at.getFgColor()),
      at.isBgDefault() ? background : colourOf(at.getBgColor()),
    ];
    const [fore, back] = at.isInverse() ? colours.reverse() : colours;
    const text = at.getChars() || ' ';
    // A font's full block leaves seams, so it is drawn as a background.
    const run = {
      x,
      fore,
      back: text === '█' ? fore : back,
      bold: !!at.isBold(),
      text: text.replace('█', ' '),
    };
    const last = runs.at(-1);
    if (last && ['fore', 'back', 'bold'].every((key) => last[key] === run[key]))
      last.text += run.text;
    else runs.push(run);
  }
  return runs;
}

const escaped = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

function svgOf({ cols, rows, buffer }) {
  const [fills, texts] = [[], []];
  for (let row = 0; row < rows; row++) {
    const top = margin + row * cell.height;
    for (const { x, fore, back, bold, text } of runsOf(buffer.active.getLine(row))) {
      const leftOf = (offset) => margin + (x + offset) * cell.width;
      if (back !== background) {
        fills.push(
          `<rect x="${leftOf(0)}" y="${top}" width="${text.length * cell.width}" height="${cell.height}" fill="${back}"/>`,
        );
      }
      // Word by word, so that the columns hold in any monospaced font.
      for (const { 0: word, index } of text.matchAll(/\S+/g)) {
        const style = `fill="${fore}"${bold ? ' font-weight="bold"' : ''}`;
        texts.push(
          `<text x="${leftOf(index)}" y="${top + 14}" textLength="${word.length * cell.width}" ${style}>${escaped(word)}</text>`,
        );
      }
    }
  }
  const size = `width="${cols * cell.width + 2 * margin}" height="${rows * cell.height + 2 * margin}"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="'DejaVu Sans Mono',Menlo,Consolas,monospace" font-size="15">`,
    `<rect ${size} rx="8" fill="${background}"/>`,
    `<g shape-rendering="crispEdges">${fills.join('')}</g>`,
    ...texts,
    '</svg>\n',
  ].join('\n');
}

async function picture(name, args, play) {
  const app = await new Session(args, { columns: 100, rows: 28 }).expectScreen('help');
  await play(app);
  writeFileSync(new URL(`../docs/pictures/${name}.svg`, import.meta.url), svgOf(app.terminal));
  await app.close();
}

mkdirSync(new URL('../docs/pictures', import.meta.url), { recursive: true });

await picture('island', ['island', '--seed', '42'], async (app) => {
  await app.press('Space').expectScreen('70.88%');
  await app
    .press('n'.repeat(211), ...Array(40).fill('Right'), 'n', ...Array(7).fill('Right'), '+')
    .expectScreen('(15 a second)');
});

await picture('adventure', ['adventure', '--seed', '42'], async (app) => {
  app
    .press('1')
    .type(
      'echo',
      'take flowers',
      'e',
      '70',
      'e',
      'shadow',
      's',
      'east',
      'west',
      'w',
      'take sword',
      'w',
      'ship',
      'explore',
    );
  await app.press('take ch').expectScreen('> take ch');
});
