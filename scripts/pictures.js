// Plays the built program in a pseudo-terminal, and saves its real frames as the readme's pictures.
// The picture of a published page needs Chromium.
import { mkdirSync, writeFileSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { Session } from '../test/terminal/driver.js';
import { drawPage } from './pictures/page.js';
import { shapesOf } from './pictures/shapes.js';
import { svgOf } from './pictures/svg.js';

const env = { COLORTERM: 'truecolor', COLORFGBG: '15;0' };

/**
 * `play` drives the app. For an animation, it calls `film(seconds)` for each frame and returns the
 * index of the frame to use as a still. Otherwise the picture is the last screen.
 */
async function picture(name, args, play, size = { columns: 100, rows: 28 }) {
  const app = await new Session(args, { ...size, env }).expectScreen('help');
  const frames = [];
  const film = (seconds) => frames.push({ shapes: shapesOf(app.terminal), seconds }) - 1;
  const still = await play(app, film);
  if (frames.length === 0) film(1);
  const svg = svgOf(app.terminal, frames, still);
  writeFileSync(new URL(`../docs/pictures/${name}.svg`, import.meta.url), svg);
  await app.close();
}

mkdirSync(new URL('../docs/pictures', import.meta.url), { recursive: true });

/** Records each frame of one move, and holds the last one long enough for its text to be read. */
async function filmStep(app, film, round) {
  await app.press('Right').expectScreen(`Round ${round} `);
  for (let written = 0; written !== app.output.length;) {
    written = app.output.length;
    await app.until(() => true);
    film(0.07);
    await pause(70);
  }
  return film(1.5);
}

/** With the seed below, the mouse eats, just avoids the cat, visits the hole and escapes. */
async function playIsland(app, film) {
  await app.expectScreen(/Escape +\S* +8%/);
  film(3);
  const stills = [];
  while (!app.screen.includes('escapes!'))
    stills.push(await filmStep(app, film, stills.length + 1));
  film(2);
  return stills[1];
}

await picture('island', ['island', '--seed', '163453'], playIsland, { columns: 80, rows: 24 });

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

await drawPage();
