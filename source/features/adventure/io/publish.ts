// `mice-tui publish` writes a world as one web page. The page's own code is in ../page/, which the
// build turns into the template dist/page.html.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Parsed } from '@/core/reading/problem';
import type { Seed } from '@/core/state/random';
import { printable } from '@/core/text/text';
import { escapeXml } from '@/core/text/xml';
import type { Options, sharedFlags } from '@/system/cli/flags';
import { holdsOtherWork } from '@/system/cli/outputs';
import { reportProblems } from '@/system/cli/print';
import { identityOf, packageRoot } from '@/system/files/paths';
import { replaceFile } from '@/system/files/write-file';
import { Failure, Status } from '@/system/process/exit';
import { describeContents } from '../model/files/read-world';
import type { PublishedWorld } from '../model/published-world';
import type { World, WorldChoice } from '../model/world';
import { loadAndProve } from './check';
import { worldName } from './worlds';

type PublishOptions = {
  /** The page to write. By default it is named after the world, and goes in `folder`. */
  readonly file?: string;
  readonly folder?: string;
  readonly seed?: Seed;
};

function pageOf(loaded: World, seed: Seed | undefined): string {
  // The paths of the author's files are private, and would make the page differ between machines.
  const world = { ...loaded, origin: describeContents(loaded), files: undefined };
  const edition = createHash('sha256').update(JSON.stringify(world)).digest('hex').slice(0, 16);
  const published: PublishedWorld = { world, seed, edition };
  const values: Record<string, string> = {
    '%TITLE%': escapeXml(world.title),
    // Base64 cannot be mistaken for HTML, and keeps a reader from seeing an answer by accident.
    '%WORLD%': Buffer.from(JSON.stringify(published)).toString('base64'),
  };
  const template = readFileSync(join(packageRoot, 'dist', 'page.html'), 'utf8');
  return template.replace(/%TITLE%|%WORLD%/g, (placeholder) => values[placeholder]!);
}

const isPublishedPage = (start: string): boolean =>
  start.includes('<meta name="generator" content="mice-tui"');

/** Returns the path of the page, unless the world has errors. It throws if it cannot write there. */
export function publishWorld(choice: WorldChoice, options: PublishOptions): Parsed<string> {
  // A world that cannot be won yet may still be published, with a warning.
  const { value: world, ...problemList } = loadAndProve(choice, { isDraft: true });
  if (!world) return { ...problemList, value: undefined };
  const inputs = world.files!.paths;
  const path = options.file ?? join(options.folder ?? '.', `${worldName(inputs[0]!)}.html`);
  if (inputs.map(identityOf).includes(identityOf(path)))
    throw new Failure(`${path} is one of the world's files, so publish will not write over it.`);
  if (holdsOtherWork({ path, isOwn: isPublishedPage })) {
    throw new Failure(
      `${path} does not look like a page that publish wrote, so it will not be overwritten. Move it, or give another name.`,
    );
  }
  replaceFile(path, pageOf(world, options.seed));
  return { ...problemList, value: path };
}

export async function runPublish(
  options: Options<Pick<typeof sharedFlags, 'seed'>>,
): Promise<Status> {
  const [place, file] = options.paths;
  const path = await reportProblems(publishWorld({ place }, { file, seed: options.seed }), options);
  if (path === undefined) return Status.unusable;
  process.stdout.write(`Wrote ${printable(path)}\n`);
  return Status.ok;
}
