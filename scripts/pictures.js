// Plays the built program in a pseudo-terminal, and saves its real frames as the readme's pictures.
import { mkdirSync, writeFileSync } from 'node:fs';
import { Session } from '../test/terminal/driver.js';
import { shapesOf } from './pictures/shapes.js';
import { svgOf } from './pictures/svg.js';

const env = { COLORTERM: 'truecolor', COLORFGBG: '15;0' };

/** `play` may film frames, each to last so many seconds. Otherwise the picture is its last screen. */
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

/** Steps through one life, so that the film is the same on any machine. Returns its frames. */
async function filmLife(app, film) {
  const frames = [];
  for (let round = 1; !/in round \d+!/.test(app.screen); round++) {
    frames.push(film(0.3));
    await app.press('Right').expectPane('This mouse', `Round   ${round}`);
  }
  return [...frames, film(1.4)];
}

async function playIsland(app, film) {
  await app.press('Space').expectScreen('⠒ exact');
  let [number, life] = [Number(/simulation (\d+)/.exec(app.screen)[1]), []];
  // One is eaten, one drowns, and one escapes.
  for (const next of [940, 941, 955]) {
    await app.press('n'.repeat(next - number)).expectScreen(`simulation ${next} of`);
    [number, life] = [next, await filmLife(app, film)];
  }
  await app.press('h').expectScreen('Heat map: seen');
  film(2.5);
  await app.press('h', 'h').expectScreen('escape from here');
  film(2.5);
  return life.at(-5);
}

await picture('island', ['island', '--seed', '42'], playIsland, { columns: 142, rows: 39 });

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
