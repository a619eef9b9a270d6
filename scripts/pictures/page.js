import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { launchBrowser, play } from '../../test/support/browser.js';
import { program } from '../../test/terminal/driver.js';

const moves = 'take all, e, n, s, e, s, n, n, e, w, n, s, s, explore'.split(', ');

/** Publishes Mousehold, plays its first rooms, and saves a screenshot. */
export async function drawPage() {
  const browser = await launchBrowser();
  const folder = mkdtempSync(join(tmpdir(), 'mice-tui-picture-'));
  try {
    const file = join(folder, 'page.html');
    execFileSync(process.execPath, [program, 'publish', 'mousehold', file]);
    const page = await browser.newPage({ viewport: { width: 960, height: 625 } });
    await page.goto(pathToFileURL(file).href);
    await play(page, moves);
    const path = fileURLToPath(new URL('../../docs/pictures/page.png', import.meta.url));
    // The map is drawn one frame after the last reply.
    await page.waitForTimeout(200);
    await page.screenshot({ path });
  } finally {
    await browser.close();
    rmSync(folder, { recursive: true });
  }
}
