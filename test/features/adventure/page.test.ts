// Plays published pages in Chromium. All the tests share one browser, because it is slow to start.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import axe from 'axe-core';
import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { publishWorld } from '@/features/adventure/io/publish';
import { loadWorld } from '@/features/adventure/io/worlds';
import { walkthrough } from '@/features/adventure/model/search/walkthrough';
import { browserPath, desktop, launchBrowser, noBrowser, phone, play } from '../../support/browser';
import { cli, lines } from '../../support/cli';
import { frozen, sample, scratch, textOf, valueOf } from '../../support/files';

const isSkipped = !browserPath && !process.env.CI;
if (isSkipped) process.stderr.write(`Skipped the tests of published pages. ${noBrowser}\n`);

let browser: Browser;

const publish = (place: string, folder = scratch()) =>
  pathToFileURL(valueOf(publishWorld({ place }, { folder, seed: '1' }))).href;

const walkthroughOf = (place: string) =>
  walkthrough(valueOf(loadWorld({ place })), '1') as string[];

/** One tab for each kind of device, because a new one costs more than most tests do. */
const tabs = new Map<object, Page>();
const faults: string[] = [];

async function newTab(device: object) {
  const context = await browser.newContext(device);
  context.setDefaultTimeout(100_000);
  context.on('weberror', (error) => faults.push(String(error.error())));
  context.on('console', (message) => faults.push(message.text()));
  context.on('request', (request) => {
    if (!request.isNavigationRequest()) faults.push(request.url());
  });
  return context.newPage();
}

/** Opens a page with empty storage. The test fails on any error or network request. */
async function open(url: string, device = desktop) {
  if (!tabs.has(device)) tabs.set(device, await newTab(device));
  const page = tabs.get(device)!;
  onTestFinished(async () => {
    await page.evaluate('localStorage.clear(); sessionStorage.clear()');
    expect(faults.splice(0)).toEqual([]);
  });
  await page.setViewportSize(device.viewport);
  await page.goto(url);
  return page;
}

async function openTab(beside: Page) {
  const page = await beside.context().newPage();
  onTestFinished(() => page.close());
  await page.goto(beside.url());
  return page;
}

const tap = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
/** The player's room on the map, which is drawn one frame after each reply. */
async function roomOn(page: Page) {
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  return page.locator('[aria-current=true] title').textContent();
}
const lastReply = (page: Page) => page.locator('.reply').last().innerText();
const labelsIn = (page: Page, id: string) => page.locator(`#${id} button`).allTextContents();

async function downloaded(page: Page, act: () => Promise<unknown>) {
  const [download] = await Promise.all([page.waitForEvent('download'), act()]);
  const path = join(scratch(), download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

async function restore(page: Page, path: string) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), tap(page, 'Restore')]);
  await chooser.setFiles(path);
}

/** A world of two rooms, in a folder of its own. */
function cottage(story = 'title~Cottage', attic = 'Dusty.') {
  return scratch({
    'StartingMap.txt': `1~Hall~False~0,0,2,0~Bare.\n2~Attic~False~1,0,0,0~${attic}\n`,
    'StartingStory.txt': story,
  });
}

describe.skipIf(isSkipped)('a published page', () => {
  beforeAll(async () => void (browser = await launchBrowser()), 120_000);
  afterAll(() => browser?.close(), 120_000);

  test.each([
    ['mousehold', 'mousehold'],
    ['playhouse', 'playhouse'],
    ['a world with a dark room', sample('adventure/spare-lens')],
  ])('wins %s, with the same replies as plain mode', async (_, place) => {
    const typed = ['xyzzy', 'take', 'look', 'undo', 'help', ...walkthroughOf(place)];
    const page = await open(publish(place));
    const opening = await page.getByRole('log').locator('h2, p').allTextContents();
    const shown = [opening, ...(await play(page, typed))].flat();
    const plain = cli(['adventure', place, '--seed', '1'], { input: lines('1', ...typed) });
    // Plain mode begins with its menu, and ends by asking what to do next.
    const printed = plain.stdout.trimEnd().split('\n');
    expect(shown).toEqual(
      printed.slice(printed.findIndex((line) => /^New game/.test(line)) + 1, -1),
    );
    expect(await page.locator('.ending h2').textContent()).toMatch(/^The End/);
  });

  test('can be played on a phone by tapping', async () => {
    const page = await open(publish('mousehold'), phone);
    expect(await page.locator('#story').evaluate((story) => story.scrollTop)).toBe(0);
    for (const name of ['Explore', 'Birthday Candle', 'Take', 'East', 'East'])
      await tap(page, name);
    await page.locator('#show-inventory').tap();
    await tap(page, 'Birthday Candle');
    // "light" is the story's own verb, and offering it would give the solution away.
    expect(await labelsIn(page, 'choices')).toEqual(['Examine', 'Use', 'Drop', 'Other…', 'Back']);
    await tap(page, 'Use');
    expect(await lastReply(page)).toContain('it catches');
    await tap(page, 'Map');
    await tap(page, 'The Nest');
    expect(await roomOn(page)).toBe('The Nest');
    await tap(page, 'Undo');
    expect(await roomOn(page)).toBe('Kitchen Floor');
    await tap(page, 'Hint');
    await page.getByText('Something can be done').waitFor();

    // A reply that does not fit is shown from its start, also with the keyboard open.
    await page.getByLabel('What do you do?').fill('help');
    await page.setViewportSize({ width: 360, height: 320 });
    await page.keyboard.press('Enter');
    const topOf = async (selector: string) =>
      (await page.locator(selector).last().boundingBox())!.y;
    expect(await topOf('.echo')).toBeGreaterThanOrEqual(0);
    expect(await topOf('.echo')).toBeLessThan(50);
    expect(await topOf('#command')).toBeLessThan(290);
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(360);
  });

  test('can be played by keyboard, with history, completion and a transcript', async () => {
    const page = await open(publish('mousehold'));
    const { keyboard } = page;
    const press = async (...keys: string[]) => {
      for (const key of keys) await keyboard.press(key);
    };
    await press('e', 'x', 'p', 'Tab', 'Enter', 'i', 'ArrowUp');
    expect(await page.inputValue('#command')).toBe('explore');
    await press('ArrowDown');
    expect(await page.inputValue('#command')).toBe('i');
    // The button before the text box is the last exit, and it keeps the focus in the next room.
    await press('Backspace', 'Shift+Tab', 'Enter', 'Enter');
    expect(await roomOn(page)).toBe('Kitchen Floor');
    const path = await downloaded(page, () => keyboard.type('transcript\n'));
    expect(textOf(path)).toMatch(/Mrs Pell is selling[^]*\n> east\nKitchen Floor\n/);
  });

  test("offers the answers to the parser's question as buttons", async () => {
    const world = scratch({
      'StartingMap.txt': '1~Hall~False~0,0,0,0~Bare.\n',
      'StartingItems.txt': 'Iron Key~Heavy.~1\nGold Key~Bright.~1\n',
    });
    const page = await open(publish(world));
    await play(page, ['explore', 'take key']);
    expect(await labelsIn(page, 'choices')).toEqual(['Iron Key', 'Gold Key', 'Never mind']);
    await tap(page, 'Gold Key');
    expect(await labelsIn(page, 'inventory')).toEqual(['Gold Key']);
  });

  test('offers nothing that the dark hides', async () => {
    const page = await open(publish(sample('adventure/spare-lens')));
    await play(page, ['n']);
    expect(await labelsIn(page, 'choices')).toEqual(['Look around', 'South']);
    await play(page, ['s', 'take lantern', 'hang lantern on bracket', 'n']);
    expect(await labelsIn(page, 'choices')).toEqual(['Lens', 'Explore', 'South']);
  });

  test('draws one floor of the map at a time', async () => {
    const page = await open(publish('playhouse'));
    const steps = walkthroughOf('playhouse');
    await play(page, steps.slice(0, steps.indexOf('u') + 1));
    const upstairs = await roomOn(page);
    const rooms = () => page.locator('.room title').allTextContents();
    expect(await rooms()).toEqual([upstairs]);
    await tap(page, 'Floor 1 of 2');
    expect((await rooms()).length).toBeGreaterThan(1);
    expect(await rooms()).not.toContain(upstairs);
  });

  test('continues after a reload, and keeps tabs, worlds and restarted games apart', async () => {
    const first = await open(publish('mousehold'));
    await play(first, ['e']);
    const second = await openTab(first);
    expect(await roomOn(second)).toBe('Behind the Skirting');
    await play(second, ['n']);
    await first.reload();
    expect(await roomOn(first)).toBe('Behind the Skirting');
    await play(first, ['e']);

    const url = second.url();
    await second.goto(publish(cottage()));
    expect(await play(second, ['e'])).toEqual([expect.arrayContaining(['Attic'])]);
    await second.goto(url);
    expect(await roomOn(second)).toBe('Pipe Junction');

    await tap(first, 'Restart');
    await tap(first, 'Yes');
    await first.reload();
    expect(await roomOn(first)).toBe('The Nest');
    await tap(first, 'Menu');
    const games = first.locator('.other-game');
    expect(await games.allTextContents()).toEqual([
      expect.stringMatching(/^Kitchen Floor/),
      expect.stringMatching(/^Pipe Junction/),
    ]);
    await games.last().getByText('Delete').click();
    await tap(first, 'Really delete');
    await tap(first, 'Continue');
    expect(await roomOn(first)).toBe('Kitchen Floor');
  });

  test("keeps a tab's game when another tab plays on from it", async () => {
    const first = await open(publish('mousehold'));
    await play(first, ['e']);
    const second = await openTab(first);
    await play(second, ['n']);
    await expect.poll(() => second.evaluate('localStorage.length'), { timeout: 20_000 }).toBe(2);
    // A new tab continues the game that was played last, and lists the other.
    const third = await openTab(first);
    expect(await roomOn(third)).toBe('Pipe Junction');
    await tap(third, 'Menu');
    expect(await third.locator('.other-game').textContent()).toMatch(/^Behind the Skirting/);
  });

  test('offers the old game or the new one after the author publishes again', async () => {
    const page = await open(publish(cottage()));
    await play(page, ['e']);
    await page.goto(publish(cottage('title~Cottage', 'Swept.')));
    await tap(page, 'Continue the old game');
    expect((await play(page, ['look']))[0]).toContain('Dusty.');
    await page.reload();
    await tap(page, 'Start the new version');
    expect((await play(page, ['e']))[0]).toContain('Swept.');
    await page.reload();
    expect(await page.locator('#notice').textContent()).toBe('');
  });

  test('opens a game stored by the first version, and keeps one that it cannot read', async () => {
    const page = await open(publish(cottage()));
    const slot = JSON.parse(textOf(frozen('page-slot-version-1.json')));
    const reloadWith = async (stored) => {
      await page.evaluate((stored) => {
        sessionStorage.clear();
        localStorage.setItem(stored.key, JSON.stringify(stored));
      }, stored);
      await page.reload();
    };
    await reloadWith(slot);
    expect(await roomOn(page)).toBe('Attic');
    await reloadWith({ ...slot, save: 'damaged' });
    expect(await page.locator('#notice').textContent()).toContain('cannot be read');
    await play(page, ['e']);
    expect(await page.evaluate((key) => localStorage[key], slot.key)).toContain('damaged');
  });

  test('exchanges saves with the terminal, and refuses other files', async () => {
    const page = await open(publish('mousehold'));
    await play(page, ['take all', 'e']);
    const saved = await downloaded(page, () => tap(page, 'Save'));
    const { stdout, folder } = cli(['adventure', '--load', saved, '--saves', '.'], {
      input: lines('e', 'i', 'save back'),
    });
    expect(stdout).toMatch(/You carry: .*Birthday Candle/);

    const whole = textOf(join(folder, 'back.txt'));
    for (const [name, content, reason] of [
      ['notes.txt', 'Buy cheese.', 'this is not a save'],
      ['half.txt', whole.slice(0, 5000), 'this save is cut off'],
      ['photo.png', '\0\0\0', 'this is a binary file'],
    ]) {
      writeFileSync(join(folder, name), content);
      await restore(page, join(folder, name));
      await page.getByText(`Cannot restore ${name}: ${reason}`).waitFor();
    }
    expect(await roomOn(page)).toBe('Behind the Skirting');
    await restore(page, join(folder, 'back.txt'));
    await expect.poll(() => roomOn(page), { timeout: 30_000 }).toBe('Kitchen Floor');
    expect(await labelsIn(page, 'inventory')).toContain('Birthday Candle');
  });

  test('plays on when storage is full, and says so', async () => {
    const page = await open(publish(cottage()));
    await page.evaluate(() => {
      for (let size = 2 ** 23; size >= 1; size /= 2) {
        try {
          localStorage.setItem(String(size), 'x'.repeat(size));
        } catch {
          // A smaller piece may still fit.
        }
      }
    });
    expect((await play(page, ['e']))[0].join(' ')).toMatch(/^Attic.*storage is full/);
    await page.reload();
    expect(await page.getByRole('log').textContent()).toMatch(/Attic.*storage is full/);
    await page.evaluate(() => localStorage.clear());
    expect((await play(page, ['w']))[0]).toContain('Autosave works again.');
  });

  test('plays in a sandboxed iframe, where storage is blocked, and says so', async () => {
    const iframe = `<iframe sandbox="allow-scripts" height="600" src="${publish(cottage())}">`;
    const host = join(scratch({ 'host.html': iframe }), 'host.html');
    const page = await open(pathToFileURL(host).href);
    const frame = page.frameLocator('iframe');
    await frame.getByText('does not let the page use its storage').waitFor();
    await frame.getByRole('textbox').fill('e');
    await frame.getByRole('textbox').press('Enter');
    await frame.getByText('Dusty.').waitFor();
  });

  test("shows a world's text as text, and allows no other script", async () => {
    const text = `</title></script><!-- <b>bold</b> $& %WORLD% "é" 🐭`;
    const world = scratch({
      'StartingMap.txt': `1~${text}~False~0,0,0,0~${text}\n`,
      'StartingItems.txt': `${text}~${text}~1\n`,
      'StartingStory.txt': `title~${text}\nauthor~${text}\nintro~${text}\n`,
    });
    const page = await open(publish(world));
    await play(page, ['take all']);
    expect(await page.title()).toBe(text);
    expect(await roomOn(page)).toBe(text);
    await page.locator('#inventory button').click();
    await tap(page, 'Examine');
    expect(await page.locator('.reply p').last().textContent()).toBe(text);
    expect(await page.locator('b').count()).toBe(0);
    const policy = await page.locator('meta[http-equiv]').getAttribute('content');
    expect(policy).toMatch(/^default-src 'none'; script-src 'sha256-[^ ]+';/);
  });

  test.each([
    ['a phone', 'light', phone],
    ['a desktop', 'dark', desktop],
  ])('has no accessibility violation on %s, in %s', async (_, colorScheme, device) => {
    const page = await open(publish('mousehold'), device);
    await page.emulateMedia({ colorScheme });
    await page.evaluate(axe.source);
    const check = async () => {
      const { violations } = await page.evaluate('axe.run({ resultTypes: ["violations"] })');
      expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => [id, html]))).toEqual(
        [],
      );
    };
    const steps = walkthroughOf('mousehold');
    const answer = steps.indexOf('crumble');
    await play(page, [...steps.slice(0, answer), 'a wrong answer']);
    if (device === phone) await tap(page, 'Map');
    await check();
    await play(page, steps.slice(answer));
    if (device === phone) await page.locator('#show-inventory').tap();
    await page.locator('#inventory button').first().click();
    // Only the latest replies are kept for the check, which is slow on a long story.
    await page.evaluate(() => {
      for (const reply of [...document.querySelectorAll('.reply')].slice(0, -3)) reply.remove();
    });
    await check();
    await tap(page, 'Menu');
    await check();
  });
});
