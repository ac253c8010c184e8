// The package in a browser: the manual's page, served beside the package's files.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { test } from 'node:test';
import { page, text, texts, waitFor } from './browser.js';

test("the manual's page shows a game's moves as text, and loads the command line only for run", async (context) => {
  const [, example] = /```html\n(.*?)```/s.exec(readFileSync('docs/library.md', 'utf8'));
  const fetched = [];
  const server = createServer(({ url }, response) => {
    const isOurs = url !== '/' && existsSync(`build/web${url}`);
    if (isOurs) fetched.push(url);
    response.setHeader('Content-Type', url.endsWith('.mjs') ? 'text/javascript' : 'text/html');
    response.end(isOurs ? readFileSync(`build/web${url}`) : example);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  context.after(() => server.close().closeAllConnections());

  await page.goto(`http://127.0.0.1:${server.address().port}/`);
  await waitFor('#moves button');
  assert.deepEqual(await texts('#moves button'), ['1. e4', '1... e5', '1... c5', '2. Nf3']);
  await page.getByRole('button', { name: 'c5' }).click();
  assert.equal(await text('#position'), 'rnbqkbnr/pp1ppppp/8/2p5/4P3/8/PPPP1PPP/RNBQKBNR w KQkq c6 0 2');
  const markup = '<img src=x onerror=alert(1)>';
  await page.fill('#pgn', `[White "${markup}"]\n1. d4 {${markup}} ${markup}`);
  for (const part of ['#players', '#moves', '#faults']) await waitFor(part, markup);
  assert.equal(await page.locator('img').count(), 0);
  assert.deepEqual(fetched, ['/api.mjs']);

  const counted = await page.evaluate(async () => {
    const { stdout } = (await (await import('/api.mjs')).load()).run(['--json'], '1. e4 d5 2. exd5 *');
    return JSON.parse(new TextDecoder().decode(stdout)).summary.captures;
  });
  assert.deepEqual([counted, fetched.at(-1)], [1, '/pgncheck.wasm']);
});
