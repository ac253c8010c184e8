// What the tests of the playground have in common.
/* global addEventListener, document, history, location, requestAnimationFrame */
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { download, folder, isFirefox, page, press, texts } from './browser.js';

export const address = new URL('../../build/web/index.html', import.meta.url).href;
/** To spare CI's time, each browser takes one of two like cases. A long run has both take both. */
export const shareOf = (cases) => (process.env.PGNCHECK_SEQUENCES ? cases : [cases[Number(isFirefox)]]);
export const trace = () => page.frameLocator('iframe');

// The page's security policy forbids what waitForFunction does.
export async function until(holds, argument) {
  for (let tries = 0; !await page.evaluate(holds, argument); await page.waitForTimeout(50)) assert.ok(++tries < 1200);
}
export const waitForAddress = (part) => until((wanted) => location.hash.includes(wanted), part);

/** Waits until the page has been idle for two frames. It does not wait for a save. */
export const settle = () => page.evaluate(async () => {
  for (let idle = 0; idle < 2; idle = document.body?.ariaBusy === 'false' ? idle + 1 : 0) {
    await new Promise(requestAnimationFrame);
  }
});

export async function follow(link) {
  // In Firefox, goto now and then misses a step within the page.
  if (!page.url().startsWith(address) || !link.includes('#')) await page.goto(link);
  else await page.evaluate((href) => new Promise((resolve) => {
    addEventListener('popstate', () => resolve(), { once: true });
    location.href = href;
  }), link);
  await settle();
}
export const open = (fields = {}) => follow(`${address}#${new URLSearchParams(fields)}`);

export async function reload() {
  await page.reload();
  await settle();
}

/** To another entry of the same page. */
export async function goBy(entries) {
  await page.evaluate((count) => new Promise((resolve) => {
    addEventListener('popstate', () => resolve(), { once: true });
    history.go(count);
  }), entries);
  await settle();
}

export async function click(selector) {
  await page.locator(selector).first().click();
  await settle();
}

export async function choose(selector, value) {
  await page.selectOption(selector, String(value));
  await settle();
}

export async function openFile(name, content) {
  writeFileSync(join(folder, name), content);
  await page.setInputFiles('#file', join(folder, name));
  await settle();
}

/** Also the lines that are out of view. */
export const editorText = (editor = '#editor') =>
  page.evaluate((id) => document.querySelector(`${id} .cm-content`).cmTile.view.state.doc.toString(), editor);

export async function typeAfter(keys, text) {
  await page.focus('#editor .cm-content');
  await press(...keys);
  await page.keyboard.insertText(text);
}
// The cursor's journey makes it a step of its own for Undo.
export const typeAtEnd = (text) => typeAfter(['Control+Home', 'Control+End'], text);

export async function pasteOverAll(text) {
  await page.focus('#editor .cm-content');
  await press('Control+a');
  await page.locator('#editor .cm-content').evaluate((editor, pasted) => {
    const clipboardData = { getData: () => pasted };
    editor.dispatchEvent(Object.assign(new Event('paste', { bubbles: true, cancelable: true }), { clipboardData }));
  }, text);
  await settle();
}

export const downloaded = (button = '#download') => download(() => page.click(button));

export async function savedNames() {
  await click('#saved');
  const names = await texts('#saved-list li b:first-child');
  await press('Escape');
  return names;
}
