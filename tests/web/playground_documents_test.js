// Nothing that was typed or opened is lost, unless its owner discards it.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { assertAccessible, page, press, text, waitFor } from './browser.js';
import { address, choose, click, downloaded, editorText, follow, goBy, open, openFile, pasteOverAll, reload, savedNames,
  settle, trace, typeAfter, typeAtEnd } from './playground.js';

const bytesOf = (latin1) => Buffer.from(latin1, 'latin1');
const longGame = (event) => `[Event "${event}"]\n\n1. e4 {${'and so on '.repeat(900)}} *\n`;

test('bytes that were not edited come back as they were', async () => {
  await open();
  // "Таль" in Windows-1251, a byte that means nothing in it, and three kinds of line end.
  const russian = '[White "\xD2\xE0\xEB\xFC"]\r\n[Black "\x98"]\n\r\n1. e4 e5 2. 0-0 *\r';
  await openFile('moscow.pgn', bytesOf(russian));
  await waitFor('#status', 'shown as Windows-1252');
  assert.deepEqual(await downloaded(), { name: 'moscow.pgn', bytes: bytesOf(russian) });
  await choose('#encoding', 'windows-1251');
  await waitFor('#games', 'Таль');
  await waitFor('#status', '1 byte is not valid windows-1251');
  await typeAtEnd('{Ж}\n');
  await click('#fix');
  await reload();
  assert.deepEqual((await downloaded()).bytes, bytesOf(`${russian.replace('0-0', 'O-O')}{\xC6}\r\n`));
  await typeAtEnd('{♞}');
  await click('#download');
  await waitFor('#status', 'cannot be written in windows-1251');
  assert.match(String((await downloaded('#status button')).bytes), /^\[White "Таль"\]\r\n.*\{♞\}$/s);

  const wide = (pgn) => Buffer.from(`\uFEFF${pgn}`, 'utf16le');
  await openFile('wide.pgn', wide('1. e4 {😀}\n*\r\n\r\n'));
  await typeAfter(['Control+Home', 'End'], ' {é}\n');
  assert.deepEqual((await downloaded()).bytes, wide('1. e4 {😀} {é}\r\n\n*\r\n\r\n'));

  await openFile('beijing.pgn', bytesOf('1. e4 {\xC6\xE5} *\n'));
  await choose('#encoding', 'GBK');
  await typeAfter(['Control+Home', 'End', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft'], '!');
  assert.equal(await editorText(), '1. e4 {棋!} *\n');
  assert.deepEqual((await downloaded()).bytes, bytesOf('1. e4 {\xC6\xE5!} *\n'));
});

test('a second text has a name and a saved copy of its own, and only its owner deletes one', async () => {
  await open();
  await openFile('first.pgn', `\uFEFF${longGame('first').replaceAll('\n', '\r\n')}`);
  await typeAtEnd('{edited}');
  await pasteOverAll(longGame('second'));
  assert.deepEqual(await downloaded(), { name: 'games.pgn', bytes: Buffer.from(longGame('second')) });
  await press('Control+z');
  await settle();
  assert.deepEqual(await downloaded(),
    { name: 'first.pgn', bytes: Buffer.from(`\uFEFF${longGame('first').replaceAll('\n', '\r\n')}{edited}`) });
  for (const button of ['#undo', '#redo', '#redo']) await click(button);
  assert.equal(await editorText(), longGame('second'));
  await reload();
  assert.deepEqual(await savedNames(), ['first.pgn', 'Text without a name']);

  await click('#saved');
  await page.dblclick('#saved-list [aria-current] .delete');
  await click('#saved-list [aria-current] .delete');
  await assertAccessible();
  await click('#saved-list .error');
  assert.equal(await editorText(), '');
  await press('Escape');
  await follow(address);
  assert.equal(await text('#name'), 'first.pgn');
  assert.deepEqual(await savedNames(), ['first.pgn']);
});

test('links and saved texts of version 1 open whole', async () => {
  const [linked, unlinked] = [100, 200].map((days) => Date.now() - days * 24 * 60 * 60 * 1000);
  await open({ text: '' });
  await page.evaluate((drafts) => new Promise((resolve) => {
    const opening = indexedDB.open('pgncheck', 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore('drafts');
    opening.onsuccess = () => {
      const transaction = opening.result.transaction('drafts', 'readwrite');
      for (const [key, pgn] of drafts) transaction.objectStore('drafts').put(new Blob([pgn]), key);
      transaction.oncomplete = () => resolve();
    };
  }), [[linked, longGame('linked')], [unlinked, longGame('unlinked')]]);
  const options = () =>
    Promise.all([page.isChecked('#legal'), page.inputValue('#dialect'), page.inputValue('#pieces')]);

  await follow(`${address}#legal=false&dialect=standard&pieces=de&view=check&lesson=1&name=old.pgn&crlf=true` +
    `&draft=${linked}&at=3`);
  await follow(address);
  await reload();
  assert.deepEqual(await options(), [false, 'standard', 'de']);
  assert.deepEqual(await downloaded(),
    { name: 'old.pgn', bytes: Buffer.from(longGame('linked').replaceAll('\n', '\r\n')) });
  await click('#saved');
  await click('#saved-list li:last-child .open');
  assert.equal(await editorText(), longGame('unlinked'));

  await follow(`${address}#legal=true&dialect=simple&pieces=en&view=lessons&lesson=3&text=1.+d4+d5+9.+c4+1-0`);
  assert.deepEqual([await page.inputValue('#lesson'), await editorText()], ['3', '1. d4 d5 9. c4 1-0']);

  const rules = readFileSync(new URL('../../data/teaching/rules/depth.ag', import.meta.url), 'utf8');
  await open({ legal: true, dialect: 'standard', view: 'rules', lesson: 2, text: '1. e4 {a {b}} *', rules });
  await waitFor('#values', 'depth = 2');

  await follow(`${address}#legal=false&dialect=simple&pieces=es&lang=es&view=trace&step=3%2Call&lesson=1` +
    '&text=1.+Cf3+*');
  await trace().locator('#counter', { hasText: /^3 / }).waitFor();
  await click('#check');
  assert.deepEqual([await editorText(), await text('#fix'), await options()],
    ['1. Cf3 *', 'Arreglar', [false, 'simple', 'es']]);
  assert.match(await page.evaluate('location.hash'), /text=1\.\+Cf3\+%2A&v=2$/);
});

test('two tabs that change one text keep both versions', async () => {
  await open({ text: '1. e4 *' });
  await savedNames();
  const [other] = await Promise.all([page.waitForEvent('popup'), page.evaluate(`void open('${address}')`)]);
  await other.locator('#editor .cm-line', { hasText: '1. e4 *' }).click();
  await other.keyboard.insertText(' {there}');
  await other.click('#saved');
  await other.locator('#saved-list', { hasText: '{there}' }).waitFor();
  await other.close();
  await typeAtEnd(' {here}');
  await waitFor('#status', 'Both versions');
  // As Chromium does if the address changes just as a reload starts.
  await page.evaluate('history.replaceState(null, "", location.hash.replace("here", "stale"))');
  await reload();
  assert.equal(await editorText(), '1. e4 * {here}');
  await click('#saved');
  assert.match(await text('#saved-list'), /1\. e4 \* \{here\}.*1\. e4 \* \{there\}/s);
});

test('a full storage is reported, and the text is saved once there is room', async () => {
  await open({ text: '1. d4 *', name: 'small.pgn' });
  await savedNames();
  await page.evaluate(() => {
    const { put, delete: remove } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
    IDBObjectStore.prototype.delete = function makeRoom(key) {
      IDBObjectStore.prototype.put = put;
      return remove.call(this, key);
    };
  });
  await openFile('large.pgn', longGame('large'));
  await waitFor('#unsaved', 'storage is full');
  await goBy(-1);
  await goBy(1);
  await click('#saved');
  assert.match(await text('#saved-list'), /^large\.pgn [\d.]+ kB, not saved/);
  await click('#saved-list li:last-child .delete');
  await click('#saved-list .group .error');
  assert.ok(await page.isHidden('#unsaved'));
  await reload();
  assert.deepEqual([await editorText(), await savedNames()], [longGame('large'), ['large.pgn']]);
});
