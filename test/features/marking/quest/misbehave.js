// node misbehave.js WAY: a program that greets well, and answers its first line badly.
import { spawn } from 'node:child_process';
import { writeFileSync } from 'node:fs';

const [way, noteFile, waits] = process.argv.slice(2);

const ways = {
  hang: () => console.error('thinking'),
  flood: () => setInterval(() => console.log('again '.repeat(20_000))),
  die() {
    console.log('Hall');
    throw new Error('\x1b[2Jout of beans');
  },
  stammer() {
    console.log('You enter the');
    setTimeout(() => console.log('Hall'), 150);
  },
  /** Leaves one child in its session and one outside it, and then waits or leaves. */
  breed() {
    const children = [false, true].map((detached) =>
      spawn(process.execPath, ['-e', 'setInterval(() => {}, 1e6)'], { detached, stdio: 'inherit' }),
    );
    writeFileSync(
      noteFile,
      JSON.stringify({
        folder: process.cwd(),
        pids: [process.pid, ...children.map(({ pid }) => pid)],
      }),
    );
    process.stdin.once('data', () => process.stdout.write('Hall\n', () => process.exit()));
    if (!waits) process.stdout.write('> ');
  },
};

process.stdout.write(way === 'stammer' ? 'Welcome\n' : 'Welcome\n> ');
process.stdin.once('data', ways[way]).on('end', () => process.exit(9));
