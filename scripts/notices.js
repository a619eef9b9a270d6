// The licences of the packages in the bundle ask that their notices go wherever their code does.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const read = (...parts) =>
  readFileSync(join(...parts), 'utf8')
    .replaceAll('\r\n', '\n')
    .trim();

/** The folders of the packages that have code in esbuild's outputs. */
export function bundledPackages({ outputs }) {
  const files = Object.values(outputs).flatMap(({ inputs }) => Object.keys(inputs));
  const folders = files.flatMap(
    (file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? [],
  );
  return [...new Set(folders)].sort();
}

/** Licences under which a package may be part of an MIT bundle. */
const permissive = ['0BSD', 'Apache-2.0', 'BSD-2-Clause', 'BSD-3-Clause', 'BSL-1.0', 'ISC', 'MIT'];

/** `license` is an SPDX expression, and every licence that it names must be permissive. */
export function checkLicence({ name, license }) {
  const named = String(license).match(/[^\s()]+/g) ?? [''];
  if (named.every((word) => [...permissive, 'AND', 'OR'].includes(word))) return;
  throw new Error(
    `${name} cannot be bundled: its licence, ${license}, is not known to be permissive.`,
  );
}

/** A package that ships no licence file gets MIT's terms, which ours are too, under its own name. */
function standIn(folder, { name, license, author }) {
  if (license !== 'MIT') throw new Error(`${folder} has no licence file, and is ${license}.`);
  const holder = author?.name ?? author ?? `the authors of ${name}`;
  return read('LICENSE').replace(/^Copyright.*$/m, `Copyright (c) ${holder}`);
}

/** Packages whose notices are the same share one copy. */
export function noticesOf(folders) {
  const owners = new Map();
  for (const folder of folders) {
    const manifest = JSON.parse(read(folder, 'package.json'));
    checkLicence(manifest);
    const files = readdirSync(folder).filter((name) => /^(licen[cs]e|copying|notice)/i.test(name));
    const notice =
      files.map((name) => read(folder, name)).join('\n\n') || standIn(folder, manifest);
    const title = `${manifest.name} ${manifest.version} (${manifest.license})`;
    owners.set(notice, new Set(owners.get(notice)).add(title));
  }
  const sections = [...owners].map(
    ([notice, titles]) => `${[...titles].join('\n')}\n\n${notice}\n`,
  );
  return ['The files in this folder contain these packages.\n', ...sections].join(
    `\n${'='.repeat(80)}\n`,
  );
}
