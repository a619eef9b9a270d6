#!/usr/bin/env node
// The installed command. npm 12 runs no install script unasked, so after `npm install -g .` in a
// fresh clone there is no dist/ yet, and the first run has to build it.
const fs = process.getBuiltinModule('node:fs');
const root = new URL('..', import.meta.url);
const program = new URL('dist/cli.js', root);

if (!fs.existsSync(program) && fs.existsSync(new URL('scripts/prepare.js', root))) {
  console.error('mice-tui: This clone has not been built yet. Building it, once.');
  const { spawnSync } = process.getBuiltinModule('node:child_process');
  spawnSync(process.execPath, ['scripts/prepare.js'], { cwd: root, stdio: ['ignore', 2, 2] });
}
if (fs.existsSync(program)) {
  await import(program);
} else {
  console.error('mice-tui: The program is not built. Run "npm ci" in a clone, and install that.');
  process.exitCode = 2;
}
