// One page in the browser that BROWSER names. A test fails if the page logs anything, or asks for another address.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, afterEach, before, beforeEach } from 'node:test';
import { chromium, firefox } from 'playwright-core';

export const folder = mkdtempSync(join(tmpdir(), 'pgncheck-page-'));
export const isFirefox = process.env.BROWSER.includes('firefox');
export const projector = { width: 1024, height: 768 };
export const phone = { width: 390, height: 664 };
export let page;
let browser;
let mishaps;

export async function newPage(options = {}) {
  await page?.context().close();
  page = await browser.newPage({ viewport: { width: 1280, height: 720 }, ...options });
  page.setDefaultTimeout(60_000);
  page.on('pageerror', (error) => mishaps.push(error.message));
  page.on('console', (message) => mishaps.push(message.text()));
  page.on('request', (request) =>
    request.isNavigationRequest() || /^(blob|data):/.test(request.url()) || mishaps.push(request.url()));
}

before(async () => {
  const args = ['--disable-gpu', '--disable-quic', '--no-first-run', '--disable-background-networking',
    '--disable-component-update', '--disable-sync'];
  const executablePath = process.env.BROWSER;
  // Back must load the page again, which is the harder case.
  const firefoxUserPrefs = { 'browser.sessionhistory.max_total_viewers': 0 };
  browser = await (isFirefox ? firefox.launch({ executablePath, channel: 'moz-firefox', firefoxUserPrefs })
    : chromium.launch({ executablePath, args }));
});
beforeEach(() => {
  mishaps = [];
  return newPage();
});
afterEach(() => assert.deepEqual(mishaps, []));
after(async () => {
  await browser?.close();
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

/** The pieces on the board, such as "white ♟", by their squares. */
export async function pieces() {
  const squares = await page.locator('.board > span').evaluateAll((all) => all.map((one) =>
    one.textContent && `${one.classList.contains('white') ? 'white' : 'black'} ${one.textContent[0]}`));
  return Object.fromEntries(squares.map((piece, index) => ['abcdefgh'[index % 8] + (8 - (index >> 3)), piece]));
}
