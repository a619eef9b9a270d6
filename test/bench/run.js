// `npm run bench` runs every part; `npm run bench -- simulate terminal` runs those named.
import { rm } from 'node:fs/promises';
import { availableParallelism, cpus } from 'node:os';
import { folder } from './measure.js';

const parts = [
  'simulate',
  'verify',
  'test-island',
  'adventure',
  'author',
  'page',
  'readers',
  'saves',
  'plans',
  'class',
  'terminal',
  'animation',
  'chase',
];
const named = process.argv.slice(2);

console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}`);
try {
  for (const part of named.length > 0 ? named : parts) {
    console.log(`\n${part}`);
    await import(`./${part}.js`);
  }
} finally {
  await rm(folder, { recursive: true });
}
