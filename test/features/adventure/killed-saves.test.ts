import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { watch } from 'node:fs';
import { join } from 'node:path';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { expect, test } from 'vitest';
import { openStream, streamKey } from '@/core/state/random';
import { loadContinued } from '@/features/adventure/io/saves/read-saves';
import { cli, lines } from '../../support/cli';
import { scratch, textOf, valueOf } from '../../support/files';
import { program } from '../../terminal/driver';

/** Large enough that a save takes a while to write. */
function savedWorld() {
  const folder = scratch({ 'StartingMap.txt': `1~A~False~1,1,1,1~${'word '.repeat(40_000)}` });
  cli(['adventure', '--saves', 'saves'], { folder, input: lines('1', 'mm', '3', 'slot') });
  return { folder, slot: join(folder, 'saves', 'slot.txt') };
}

async function killWhileSaving(stream: number, times: number) {
  const { folder, slot } = savedWorld();
  const random = openStream(streamKey('1'), stream);
  const input = lines('1', 'mm') + lines('3', 'slot', 'y').repeat(2000);
  for (let round = 0; round < times; round++) {
    const child = spawn(process.execPath, [program, 'adventure', '--saves', 'saves'], {
      cwd: folder,
      stdio: ['pipe', 'ignore', 'ignore'],
    });
    // Each event is a file being created, written or renamed.
    let eventsLeft = uniformInt(random, 1, 14);
    const watcher = watch(join(folder, 'saves'), () => --eventsLeft === 0 && child.kill('SIGKILL'));
    child.stdin.on('error', () => {}).end(input);
    expect((await once(child, 'exit'))[1]).toBe('SIGKILL');
    watcher.close();
    expect(valueOf(loadContinued(slot))).toHaveProperty('game');
  }
}

test('SIGKILL at 100 random moments of saving never leaves a save that fails to load', async () => {
  await Promise.all([killWhileSaving(1, 50), killWhileSaving(2, 50)]);
});

test('a write that runs out of room is shown, and leaves the old save and the game intact', () => {
  const { folder, slot } = savedWorld();
  const before = textOf(slot);
  const { stdout, status } = spawnSync(
    'sh',
    [
      '-c',
      'ulimit -f 16; exec "$@"',
      'sh',
      process.execPath,
      program,
      'adventure',
      '--saves',
      'saves',
    ],
    {
      cwd: folder,
      encoding: 'utf8',
      input: lines('1', 'n', 'mm', '3', 'slot', 'y', 'r', 'i'),
    },
  );
  expect(stdout.replaceAll('word ', '')).toMatch(
    /Cannot write saves.slot\.txt: the file would be too large.*You carry nothing/s,
  );
  expect([status, textOf(slot) === before]).toEqual([0, true]);
});
