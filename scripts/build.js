// Bundles the program into dist/. It is split into chunks, so that each command loads only the code
// that it runs.
import { chmodSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { buildPage } from './build-page.js';
import { bundledPackages, noticesOf } from './notices.js';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

/** Replaces React DevTools with an empty module. Ink imports it, but uses it only in development. */
const withoutDevtools = {
  name: 'without-devtools',
  setup(bundler) {
    bundler.onResolve({ filter: /^react-devtools-core$/ }, ({ path }) => ({
      path,
      namespace: 'absent',
    }));
    bundler.onLoad({ filter: /./, namespace: 'absent' }, () => ({ contents: 'export default {}' }));
  },
};

await rm('dist', { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: { cli: 'source/cli.ts', worker: 'source/app/worker.ts' },
  outdir: 'dist',
  bundle: true,
  splitting: true,
  minify: true,
  metafile: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  legalComments: 'linked',
  // The CommonJS entry of jsonc-parser loads its parts in a way that a bundler cannot follow.
  mainFields: ['module', 'main'],
  // Development React keeps a timing entry for every frame, so its memory use never stops growing.
  define: { 'process.env.NODE_ENV': '"production"', 'process.env.DEV': '"false"' },
  // Bundled CommonJS packages still call require() for Node's own modules.
  banner: {
    js: "import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);",
  },
  plugins: [withoutDevtools],
});
writeFileSync('dist/LICENSES.txt', noticesOf(bundledPackages(metafile)));
writeFileSync('dist/page.html', await buildPage());
chmodSync('dist/cli.js', 0o755);
