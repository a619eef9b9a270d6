// Builds on install. A global install runs this script without installing the tools that it needs
// (npm/cli#8440), so then it installs them itself.
import { execSync } from 'node:child_process';
import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

function hasBundler() {
  try {
    import.meta.resolve('esbuild');
    return true;
  } catch {
    return false;
  }
}

function build(cwd, needsTools) {
  const install =
    'npm ci --global=false --location=project --prefix . --include=dev --ignore-scripts';
  if (needsTools) execSync(install, { cwd, stdio: 'inherit' });
  execSync('node scripts/build.js', { cwd, stdio: 'inherit' });
}

/** For a git URL, npm links its temporary clone into the place where the package is to go. */
function linkToClone() {
  const prefix = process.env.npm_config_global_prefix;
  if (!prefix || !process.env._PACOTE_NO_PREPARE_) return undefined;
  const link = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', 'mice-tui');
  const isLink = existsSync(link) && lstatSync(link).isSymbolicLink();
  return isLink && realpathSync(link) === realpathSync('.') ? link : undefined;
}

/**
 * Builds elsewhere, since npm uses this folder through the link. It would even unpack our
 * dependencies here, with a warning for each file once the link is gone, but it unpacks a package
 * that has `bundleDependencies` before any other. That is why package.json lists one.
 */
async function buildInCopy() {
  const copy = await mkdtemp(join(tmpdir(), 'mice-tui-build-'));
  try {
    await cp('.', copy, { recursive: true, filter: (path) => !/(node_modules|\.git)$/.test(path) });
    build(copy, true);
    await cp(join(copy, 'dist'), 'dist', { recursive: true });
  } finally {
    await rm(copy, { recursive: true, force: true });
  }
}

const link = linkToClone();
if (link) {
  await buildInCopy();
  // npm cannot unpack the package over its own link.
  unlinkSync(link);
  mkdirSync(link);
} else {
  build('.', !hasBundler());
}
