// Builds on install. `npm install -g <git URL>` runs this script without installing any
// dependencies (npm/cli#8440); the branch below mends that case and is skipped in every other.
import { execSync } from 'node:child_process';
import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';

function hasBundler() {
  try {
    import.meta.resolve('esbuild');
    return true;
  } catch {
    return false;
  }
}

/** npm links its temporary clone under the global prefix, then fails to unpack over the link. */
function replaceLinkToClone() {
  const prefix = process.env.npm_config_global_prefix;
  if (!prefix || !process.env._PACOTE_NO_PREPARE_) return;
  const link = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', 'mice-tui');
  if (!existsSync(link) || !lstatSync(link).isSymbolicLink()) return;
  if (realpathSync(link) !== realpathSync('.')) return;
  unlinkSync(link);
  mkdirSync(link);
}

if (!hasBundler()) {
  execSync('npm ci --global=false --location=project --prefix . --include=dev --ignore-scripts', {
    stdio: 'inherit',
  });
  replaceLinkToClone();
}
execSync('node scripts/build.js', { stdio: 'inherit' });
