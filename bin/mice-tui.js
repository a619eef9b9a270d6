#!/usr/bin/env node
// The `mice-tui` command, which `npm start` also runs. This file avoids new syntax, such as
// top-level await, so that even a very old Node gets as far as the version check.
import { existsSync, readFileSync } from 'fs';

const root = new URL('..', import.meta.url);
const program = new URL('dist/cli.js', root);

function fail(message) {
  console.error(`mice-tui: ${message}`);
  process.exit(2);
}

async function start() {
  const { engines } = JSON.parse(readFileSync(new URL('package.json', root), 'utf8'));
  const needed = engines.node.replace('>=', '');
  const [major, minor] = process.versions.node.split('.').map(Number);
  const [neededMajor, neededMinor] = needed.split('.').map(Number);
  if (major < neededMajor || (major === neededMajor && minor < neededMinor)) {
    fail(
      `Node ${needed} or later is needed, but this is Node ${process.versions.node}. Get a newer one from https://nodejs.org.`,
    );
  }

  // From version 12, npm runs no install scripts, so `npm install -g .` leaves a clone unbuilt.
  if (!existsSync(program) && existsSync(new URL('scripts/prepare.js', root))) {
    console.error('mice-tui: This clone has not been built yet. Building it now.');
    const { spawnSync } = await import('child_process');
    spawnSync(process.execPath, ['scripts/prepare.js'], { cwd: root, stdio: ['ignore', 2, 2] });
  }
  if (!existsSync(program))
    fail('The program is not built. Run "npm ci" in a clone, and install that.');
  await import(program);
}

start();
