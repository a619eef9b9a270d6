// Continue, and the first move of a nine-room game, beside 50 small autosaves and 50 large ones.
import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, unlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { mapOf } from '../support/large-files.js';
import { program, Session } from '../terminal/driver.js';
import { folder, median, report } from './measure.js';

/** A folder of 50 autosaves of a world of this many rooms. */
function savesOf(rooms) {
  const saves = join(folder, `saves-${rooms}`);
  const map = join(folder, `rooms-${rooms}.txt`);
  writeFileSync(map, mapOf(rooms, 'A room much like the last. '.repeat(25)));
  const input = '1\ne\ns\nsave seed\n';
  spawnSync(process.execPath, [program, 'adventure', '--map', map, '--saves', saves], {
    input,
    maxBuffer: Infinity,
  });
  const text = readFileSync(join(saves, 'seed.txt'), 'utf8');
  const id = /\[game\]\n([^~]+)/.exec(text)[1];
  unlinkSync(join(saves, 'seed.txt'));
  mkdirSync(join(saves, 'autosaves'));
  const refill = () => {
    const names = new Set(readdirSync(join(saves, 'autosaves')));
    for (let at = 0; at < 50; at++) {
      if (names.delete(`g${at}.txt`)) continue;
      writeFileSync(join(saves, 'autosaves', `g${at}.txt`), text.replaceAll(id, `g${at}`));
    }
    for (const name of names) unlinkSync(join(saves, 'autosaves', name));
  };
  return { saves, refill, megabytes: text.length / 2 ** 20, continuing: [], moving: [] };
}

/** Milliseconds from typing the last of `lines` to its answer, in plain mode on a terminal. */
async function timeOf(saves, lines, answer) {
  const session = new Session(['adventure', '--map', 'rooms-9.txt', '--plain', '--saves', saves], {
    folder,
  });
  await session.expectScreen('Quit the Game');
  if (lines.length > 1) await session.type(lines[0]).expectScreen('Exits');
  const began = performance.now();
  await session.type(lines.at(-1)).expectScreen(answer);
  const time = performance.now() - began;
  await session.close();
  return time;
}

const [small, large] = [savesOf(9), savesOf(10_000)];
for (let round = 0; round < 7; round++) {
  for (const { saves, refill, continuing, moving } of [small, large]) {
    refill();
    continuing.push(await timeOf(saves, ['2'], 'Type a number'));
    moving.push(await timeOf(saves, ['1', 'e'], 'Room 2'));
  }
}
const size = `${large.megabytes.toFixed(1)} MB`;
for (const [what, key] of [
  ['Continue', 'continuing'],
  ['A first move', 'moving'],
]) {
  report(`${what}, beside 50 autosaves of ${size}`, median(large[key]), ' ms');
  report('  against 50 of nine rooms', median(large[key]) / median(small[key]), '×', {
    atMost: 1.5,
  });
}
