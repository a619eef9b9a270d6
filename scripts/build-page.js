// Builds the template that `mice-tui publish` fills in: one HTML file with its script and styles.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { build } from 'esbuild';
import { bundledPackages, noticesOf } from './notices.js';

const folder = 'source/features/adventure/page';

/** The Content-Security-Policy allows only the script and the styles that have these hashes. */
const hashOf = (text) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

export async function buildPage() {
  const { outputFiles, metafile } = await build({
    entryPoints: [`${folder}/main.ts`, `${folder}/page.css`],
    outdir: 'dist',
    write: false,
    bundle: true,
    minify: true,
    metafile: true,
    // docs/publish.md lists these browsers.
    target: ['chrome112', 'firefox125', 'safari17'],
    legalComments: 'none',
    // A browser checks each literal of this kind before it runs any code, and string-width has one
    // for all emoji, which is slow. This turns them into calls of RegExp.
    supported: { 'regexp-set-notation': false },
  });
  const [script, styles] = ['.js', '.css'].map(
    (extension) => outputFiles.find(({ path }) => path.endsWith(extension)).text,
  );
  const notices = noticesOf(
    bundledPackages(metafile),
    `This page contains mice-tui, and the packages listed below it.\n\n${readFileSync('LICENSE', 'utf8')}`,
  );
  const parts = {
    '%POLICY%': `default-src 'none'; script-src ${hashOf(script)}; style-src ${hashOf(styles)}; img-src data:; base-uri 'none'; form-action 'none'`,
    '<!-- styles -->': `<style>${styles}</style>`,
    '<!-- script -->': `<script>${script}</script>`,
    '<!-- notices -->': `<!--\n${notices.replaceAll('-->', '-- >')}-->`,
  };
  return readFileSync(`${folder}/page.html`, 'utf8').replace(
    new RegExp(Object.keys(parts).join('|'), 'g'),
    (placeholder) => parts[placeholder],
  );
}
