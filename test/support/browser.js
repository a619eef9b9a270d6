// Starts the system's Chromium, for the tests, the benchmark and the picture of a published page.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const onPath = (name) =>
  (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name));

const candidates = process.env.CHROMIUM
  ? [process.env.CHROMIUM]
  : ['chromium', 'chromium-browser', 'google-chrome'].flatMap(onPath);

export const browserPath = candidates.find((path) => existsSync(path));

export const noBrowser = 'Chromium was not found. Install it, or set CHROMIUM to its path.';

/** This list replaces Playwright's own, so it repeats the entries that matter here. */
const unwanted = [
  // These use the network.
  ...['MediaRouter', 'OptimizationHints', 'NetworkTimeServiceQuerying', 'AimEnabled', 'Translate'],
  // These get in the way of automation.
  ...['PaintHolding', 'RenderDocument', 'DestroyProfileOnBrowserClose', 'LensOverlay'],
  // These take two seconds of CPU for every window, to prepare an address bar that nobody sees.
  ...['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'SpareRendererForSitePerProcess'],
];

export async function launchBrowser() {
  if (!browserPath) throw new Error(noBrowser);
  const { chromium } = await import('playwright-core');
  // Playwright itself passes the flags that turn off background networking, updates and sync.
  const args = ['--disable-gpu', '--disable-quic', `--disable-features=${unwanted.join(',')}`];
  return chromium.launch({ executablePath: browserPath, args });
}

export const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const desktop = { viewport: { width: 1280, height: 800 } };

/**
 * Types lines into the page's text box, and returns the text of each reply. It runs in the page, so
 * that a long game takes one round trip to the browser.
 */
export const play = (page, lines) =>
  page.evaluate((lines) => {
    const { document, KeyboardEvent } = globalThis;
    const [input, story] = ['command', 'story'].map((id) => document.getElementById(id));
    return lines.map((line) => {
      const before = story.lastElementChild;
      input.value = line;
      input.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter' }));
      const reply = story.lastElementChild;
      const paragraphs = reply === before ? [] : reply.querySelectorAll('h2, p:not(.echo)');
      return [...paragraphs].map(({ textContent }) => textContent);
    });
  }, lines);
