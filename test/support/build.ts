import { execFileSync } from 'node:child_process';

/** The command and terminal tests run the built program, as do worker threads. */
export function setup() {
  execFileSync(process.execPath, ['scripts/build.js'], { stdio: 'inherit' });
}
