// One page in the browser that BROWSER names. A test fails if the page logs anything, or asks another site.
import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, afterEach, beforeEach } from 'node:test';
import axe from 'axe-core';
import { chromium, firefox } from 'playwright-core';

export const folder = mkdtempSync(join(tmpdir(), 'pgncheck-page-'));
export const isFirefox = process.env.BROWSER.includes('firefox');
export const projector = { width: 1024, height: 768 };
export const phone = { width: 390, height: 664 };
export let page;
const downloads = join(folder, 'downloads');
const browsers = new Map();
let mishaps;
let isShared = false;
let isPlain = false;
const usualScreen = { width: 1280, height: 720 };

function launch(isDark) {
  mkdirSync(downloads, { recursive: true });
  const common = { executablePath: process.env.BROWSER, downloadsPath: downloads };
  const args = ['--disable-gpu', '--disable-quic', '--no-first-run', '--disable-background-networking',
    '--disable-component-update', '--disable-sync'];
  const firefoxUserPrefs = {
    // Back must load the page again, which is the harder case.
    'browser.sessionhistory.max_total_viewers': 0,
    'dom.ipc.processPrelaunch.enabled': false,
    'layout.css.prefers-color-scheme.content-override': isDark ? 0 : 1,
  };
  return isFirefox ? firefox.launch({ ...common, channel: 'moz-firefox', firefoxUserPrefs })
    : chromium.launch({ ...common, args });
}

/** Takes Playwright's options, such as `viewport`, `locale` and `colorScheme`. */
export async function newPage(options = {}) {
  await page?.context().close();
  // Firefox's protocol cannot set the system's colours, so the dark takes a browser of its own.
  const isDark = isFirefox && options.colorScheme === 'dark';
  if (!browsers.has(isDark)) browsers.set(isDark, await launch(isDark));
  page = await browsers.get(isDark).newPage({ viewport: usualScreen, ...options });
  isPlain = Object.keys(options).length === 0;
  page.setDefaultTimeout(60_000);
  page.on('pageerror', (error) => mishaps.push(error.message));
  page.on('console', (message) => mishaps.push(message.text()));
  page.on('request', (request) => {
    const isOwn = /^(blob:|data:|http:\/\/127\.0\.0\.1:)/.test(request.url());
    if (!isOwn && !request.isNavigationRequest()) mishaps.push(request.url());
  });
}

/** For tests that leave nothing in the browser's storage. A new page costs as much as a short test. */
export const sharePage = () => (isShared = true);

beforeEach(() => {
  mishaps = [];
  return isShared && isPlain ? page.setViewportSize(usualScreen) : newPage();
});
afterEach(() => assert.deepEqual(mishaps, []));
after(async () => {
  for (const browser of browsers.values()) await browser.close();
  rmSync(folder, { recursive: true });
});

export const text = (selector) => page.locator(selector).innerText();
export const texts = (selector) => page.locator(selector).allTextContents();
export const waitFor = (selector, hasText) => page.locator(selector, { hasText }).first().waitFor();

export async function press(...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Without a pane, it must be on the screen. */
export async function assertInView(selector, pane) {
  const inner = await page.locator(selector).first().boundingBox();
  const outer = pane ? await page.locator(pane).boundingBox() : { x: 0, y: 0, ...page.viewportSize() };
  assert.ok(inner.x >= outer.x && inner.x + inner.width <= outer.x + outer.width + 1, `${selector} across`);
  assert.ok(inner.y >= outer.y && inner.y + inner.height <= outer.y + outer.height + 1, `${selector} down`);
}

// Playwright does not hear of Firefox's downloads. Until one is whole, it is an empty file or a ".part".
async function savedByFirefox() {
  for (let tries = 0; tries < 1200; ++tries) {
    const [name, other] = readdirSync(downloads);
    const isWhole = name && !other && !name.endsWith('.part') && statSync(join(downloads, name)).size > 0;
    if (isWhole) return [name, join(downloads, name)];
    await page.waitForTimeout(50);
  }
  return assert.fail('nothing was downloaded');
}

/** Gives the `name` and the `bytes` of the file that `action` downloads, which must not be empty. */
export async function download(action) {
  const saved = isFirefox ? savedByFirefox()
    : page.waitForEvent('download').then(async (file) => [file.suggestedFilename(), await file.path()]);
  const [[name, path]] = await Promise.all([saved, action()]);
  const bytes = readFileSync(path);
  rmSync(path);
  return { name, bytes };
}

/** axe-core finds nothing against WCAG 2.2 AA. A frame is judged only if it is given in place of the page. */
export async function assertAccessible(pageOrFrame = page) {
  if (!await pageOrFrame.evaluate('"axe" in window')) await pageOrFrame.evaluate(`${axe.source};0`);
  const faults = await pageOrFrame.evaluate(async (runOnly) => {
    const { violations } = await globalThis.axe.run({ runOnly, iframes: false, resultTypes: ['violations'] });
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target}: ${node.failureSummary}`));
  }, ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa']);
  assert.deepEqual(faults, []);
}

/** The pieces on the board, such as "white ♟", by their squares. */
export async function pieces() {
  const squares = await page.locator('.board > span').evaluateAll((all) => all.map((one) =>
    one.textContent && `${one.classList.contains('white') ? 'white' : 'black'} ${one.textContent[0]}`));
  return Object.fromEntries(squares.map((piece, index) => ['abcdefgh'[index % 8] + (8 - (index >> 3)), piece]));
}
