// npm runs this script to build the program when it installs from a clone or a git URL.
import { execSync } from 'node:child_process';
import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';

const { npm_config_global_prefix: prefix = '', _PACOTE_NO_PREPARE_: isGitInstall } = process.env;
const target = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', 'mice-tui');
const isLinkedHere =
  existsSync(target) &&
  lstatSync(target).isSymbolicLink() &&
  realpathSync(target) === realpathSync('.');

if (isGitInstall && isLinkedHere) {
  // For a global install from a git URL, npm 10 and 11 first link their temporary clone to the place
  // where the package belongs. They later delete the clone, which would leave a dead link, so
  // replace the link with a folder. npm then runs this script again to build.
  //
  // `bundleDependencies` in package.json makes npm do this before it unpacks any dependency through
  // the link. Without that entry the install still works, but prints hundreds of warnings.
  unlinkSync(target);
  mkdirSync(target);
} else {
  // A global install does not install devDependencies, which the build needs (npm/cli#8440).
  const install =
    'npm ci --global=false --location=project --prefix . --include=dev --ignore-scripts';
  if (!existsSync('node_modules/esbuild')) execSync(install, { stdio: 'inherit' });
  await import('./build.js');
}
