// Collects the licence notices for dist/LICENSES.txt. The licences of the bundled packages require
// their notices to be distributed with their code.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

const read = (...parts) =>
  readFileSync(join(...parts), 'utf8')
    .replaceAll('\r\n', '\n')
    .trim();

/** Takes esbuild's metafile, and lists the folders of the packages that have code in the bundle. */
export function bundledPackages({ outputs }) {
  const files = Object.values(outputs).flatMap(({ inputs }) => Object.keys(inputs));
  const folders = files.flatMap(
    (file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? [],
  );
  return [...new Set(folders)].sort();
}

const noticeName = /^(third.?party.?)?(licen[cs]e|copying|notice)[\w-]*(\.(md|txt))?$/i;

/** Licences under which a package may be part of an MIT bundle. */
const permissive = ['0BSD', 'Apache-2.0', 'BSD-2-Clause', 'BSD-3-Clause', 'BSL-1.0', 'ISC', 'MIT'];

/** `license` is an SPDX expression, and every licence that it names must be permissive. */
function checkLicence({ name, license }) {
  const named = String(license).match(/[^\s()]+/g) ?? [''];
  if (named.every((word) => [...permissive, 'AND', 'OR'].includes(word))) return;
  throw new Error(
    `${name} cannot be bundled: its licence, ${license}, is not known to be permissive.`,
  );
}

/** For an MIT package that has no licence file, this copies ours with that package's author. */
function defaultNotice(folder, { name, license, author }) {
  if (license !== 'MIT') throw new Error(`${folder} has no licence file, and is ${license}.`);
  const holder = author?.name ?? author ?? `the authors of ${name}`;
  return read('LICENSE').replace(/^Copyright.*$/m, `Copyright (c) ${holder}`);
}

/** Searches subfolders too, because meow lists the packages that it inlines in build/licenses.md. */
const noticeFilesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((path) => !path.includes('node_modules') && noticeName.test(basename(path)))
    .sort((a, b) => dirname(a).length - dirname(b).length || a.localeCompare(b, 'en'));

/** Packages with identical notices share one copy. */
export function noticesOf(folders, heading = 'The files in this folder contain these packages.') {
  const owners = new Map();
  for (const folder of folders) {
    const manifest = JSON.parse(read(folder, 'package.json'));
    checkLicence(manifest);
    const texts = noticeFilesIn(folder).map((path) => read(folder, path));
    const notice = texts.join('\n\n') || defaultNotice(folder, manifest);
    const title = `${manifest.name} ${manifest.version} (${manifest.license})`;
    owners.set(notice, new Set(owners.get(notice)).add(title));
  }
  const sections = [...owners].map(
    ([notice, titles]) => `${[...titles].join('\n')}\n\n${notice}\n`,
  );
  return [`${heading}\n`, ...sections].join(`\n${'='.repeat(80)}\n`);
}
