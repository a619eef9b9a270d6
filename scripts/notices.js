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
