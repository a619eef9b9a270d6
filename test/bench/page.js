// The size of Mousehold's page, and its speed on a phone's screen with the CPU slowed four times.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { browserPath, launchBrowser, noBrowser, phone, play } from '../support/browser.js';
import { program } from '../terminal/driver.js';
import { folder, median, report, run } from './measure.js';

const file = join(folder, 'mousehold.html');
run(process.execPath, [program, 'publish', 'mousehold', file, '--seed', '1']);
report('The page of Mousehold', statSync(file).size / 1000, ' kB', { atMost: 400 });

/** Milliseconds from the start of navigation until the first frame that shows the game. */
async function timeToOpen(page) {
  await page.goto(pathToFileURL(file).href);
  await page.locator('.reply').first().waitFor({ state: 'attached' });
  return page.evaluate(() => globalThis.openedAt);
}

/** Runs in the page. A timer set in an animation frame fires once that frame has been drawn. */
function watchFrames() {
  const { requestAnimationFrame, addEventListener } = globalThis;
  globalThis.nextFrame = () =>
    new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(performance.now()))));
  addEventListener('DOMContentLoaded', () => (globalThis.openedAt = globalThis.nextFrame()));
  addEventListener(
    'keydown',
    () => {
      const began = performance.now();
      globalThis.replyTime = globalThis.nextFrame().then((now) => now - began);
    },
    true,
  );
}

/** Milliseconds from Enter until each reply has been drawn. */
async function timesToReply(page, lines) {
  const times = [];
  for (const line of lines) {
    await page.fill('#command', line);
    await page.keyboard.press('Enter');
    times.push(await page.evaluate(() => globalThis.replyTime));
  }
  return times;
}

const pacing = (moves) => Array.from({ length: moves }, (_, move) => (move % 2 ? 'e' : 'w'));

function reportReplies(what, times) {
  report(what, median(times), ' ms', { atMost: 100 });
  report('  the slowest', Math.max(...times), ' ms');
}

async function measure(browser) {
  async function newPage() {
    const page = await browser.newPage(phone);
    await page.addInitScript(watchFrames);
    const session = await page.context().newCDPSession(page);
    const slowDown = (rate) => session.send('Emulation.setCPUThrottlingRate', { rate });
    await slowDown(4);
    return { page, slowDown };
  }

  const openings = [];
  for (let round = 0; round < 5; round++) {
    const { page } = await newPage();
    openings.push(await timeToOpen(page));
    await page.close();
  }
  report('Playable after opening', median(openings), ' ms', { atMost: 1000 });

  const { stdout } = run(process.execPath, [program, 'check', '--walkthrough', 'mousehold']);
  // This stops before the last move, in the bedroom, from which the landing is west.
  const walkthrough = stdout.trim().split('\n').slice(0, -1);
  const { page, slowDown } = await newPage();
  await timeToOpen(page);
  await page.click('#show-map');
  reportReplies('A reply in the walkthrough', await timesToReply(page, walkthrough));
  await slowDown(1);
  await play(page, pacing(2000));
  await slowDown(4);
  reportReplies('A reply after 2,000 moves', await timesToReply(page, pacing(30)));
  report('Playable after a reload of that game', await timeToOpen(page), ' ms', { atMost: 1000 });
  const [[score]] = await play(page, ['score']);
  if (!/^In 2,0\d\d moves/.test(score)) throw new Error(`The moves were not all made: ${score}`);
}

if (browserPath) {
  const browser = await launchBrowser();
  await measure(browser).finally(() => browser.close());
} else console.log(`  Its speed was not measured. ${noBrowser}`);
