import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, afterEach, before, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';

const folder = mkdtempSync(join(tmpdir(), 'pgncheck-page-'));
const lesson = (name) => readFileSync(new URL(`../../../../data/teaching/${name}.pgn`, import.meta.url));
let browser;
let page;
let opened = 0;
let mishaps = [];

before(async () => {
  const args = ['--disable-gpu', '--disable-quic', '--no-first-run', '--disable-background-networking',
    '--disable-component-update', '--disable-sync'];
  browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args });
  page = await browser.newPage({ viewport: { width: 1280, height: 720 }, offline: true });
  page.on('pageerror', (error) => mishaps.push(error.message));
  page.on('console', (message) => mishaps.push(message.text()));
  page.on('request', (request) => request.isNavigationRequest() || mishaps.push(request.url()));
});
afterEach(() => {
  const seen = mishaps;
  mishaps = [];
  assert.deepEqual(seen, []);
});
after(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

async function open(input, options = [], hash = '') {
  const file = join(folder, `${++opened}.html`);
  const ran = spawnSync(process.env.PGNCHECK, ['trace', '--html', ...options], { input, maxBuffer: 1 << 26 });
  assert.equal(String(ran.stderr), '');
  writeFileSync(file, ran.stdout);
  await page.goto(pathToFileURL(file) + hash);
}

const text = (selector) => page.locator(selector).innerText();
const texts = (selector) => page.locator(selector).allTextContents();
const stepNumber = async () => parseInt(await text('#counter'), 10);
const clickSource = (piece) => page.locator('#source').getByText(piece, { exact: true }).first().click();

async function press(...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

async function assertInView(selector, pane) {
  const [inner, outer] = [await page.locator(selector).boundingBox(), await page.locator(pane).boundingBox()];
  assert.ok(inner.x >= outer.x && inner.x + inner.width <= outer.x + outer.width, `${selector} across`);
  assert.ok(inner.y >= outer.y && inner.y + inner.height <= outer.y + outer.height, `${selector} down`);
}

test('the panes move in step', async () => {
  await open(lesson('1-captures-up'), ['--dialect', 'simple']);
  assert.deepEqual(await texts('#tree .name'), ['File']);
  await press('Shift+ArrowRight', 'Shift+ArrowRight');
  assert.equal(await text('#narration'), "Turns sees '2.' and calls Turn, passing down expected = 2");
  assert.deepEqual(await texts('#source .ahead'), ['2.']);
  assert.deepEqual(await texts('#rules .production'), ['Turns → { Turn }', 'Turn → N. Move Reply']);
  assert.match(await text('#rules .active'), /Turn.expected = .*⇒ 2/s);
  assert.deepEqual(await texts('#stack li'), ['File', 'Game', 'Turns↓ expected 1', 'Turn↓ expected 2']);
  assert.equal(await page.locator('#tree .arrows .inherited').count(), 1);

  await page.click('#forward');
  assert.match(await text('#rules .active'), /^✓ N = Turn.expected/);
  await page.click('#out');
  assert.match(await text('#narration'), /^Turn returns to Turns, passing up capture_count = 2/);
  assert.match(await text('#tree .now'), /capture_count 2/);
  await press('ArrowLeft');
  assert.doesNotMatch(await text('#tree [data-symbol=Turn].open'), /capture_count/);
});

test('the ends, the scrubber and a link to a step', async () => {
  await open(lesson('1-captures-up'), [], '#7');
  assert.equal(await stepNumber(), 7);
  await page.locator('#scrubber').fill('20');
  await press('ArrowRight');
  assert.equal(await stepNumber(), 22);
  await press('End', 'PageDown');
  assert.match(await text('#narration'), /File is done, with counts = \[2\]/);
  await press('Home', 'PageUp');
  assert.equal(await stepNumber(), 1);
});

test('a click on the source jumps there, and one on a value shows its origins', async () => {
  await open(lesson('4-comment'));
  await clickSource('Nxe5');
  assert.equal(await text('#narration'), "Move takes 'Nxe5'");
  assert.deepEqual(await texts('#source .current'), ['Nxe5']);
  await page.locator('#stack li').last().getByText('number').click();
  const origins = [];
  for (let hop = 0; hop < 3; ++hop) {
    origins.push(await text('#inspector h3'));
    await page.locator('#inspector .value').first().click();
  }
  assert.deepEqual(origins, ['↓ Move.number = 3', '↓ Mention.in_force = 3.', '↑ Mention.next = 3.']);
  assert.deepEqual(await texts('#inspector li'), ['the token 2...']);
  assert.deepEqual(await texts('#tree .origin'), ['2...']);
  await page.getByText('Go to its step').click();
  assert.match(await text('#narration'), /sees 'f6' and calls Move/);
  assert.ok(await page.locator('#inspector').isHidden());
});

test('a value opens from the keyboard', async () => {
  await open(lesson('1-captures-up'), [], '#999');
  await page.locator('#stack').getByText('capture_count').focus();
  await press('Enter');
  assert.equal(await text('#inspector h3'), '↑ File.capture_count = 2');
  await press('Enter');
  assert.ok(await page.locator('#inspector').isHidden());
});

test('errors and recovery show', async () => {
  await open(lesson('5-recovery'));
  assert.equal(await page.locator('#marks .error').count(), 2);
  await press('e');
  assert.match(await text('#narration'), /^error: this comment is never closed/);
  await press('o');
  assert.deepEqual(await texts('#tree .repair'), ['supplied "}"']);
  assert.deepEqual(await texts('#source ins:visible'), ['}']);
  await page.click('#fault');
  await press('ArrowRight');
  assert.match(await text('#narration'), /^Recovery takes 'Nc9' for a move, because /);
  await press('ArrowRight', 'ArrowRight');
  assert.match(await text('#narration'), /^Recovery skips 'Nc9'/);
  assert.deepEqual(await texts('#source .skipped'), ['Nc9']);
  await press('Home');
  assert.deepEqual(await texts('#source :is(.skipped, .error, ins:not([hidden]))'), []);
});

test('text from the file stays text', async () => {
  const pgn = '[A "</script><img src=x>"]\r\n1. e4 {</script><script>console.log(1)</script><!-- 😀 é} e5 *';
  await open(pgn, ['--stdin-name', '<img src=y>']);
  assert.deepEqual(await texts('#source .line'), pgn.split('\r\n'));
  await clickSource('e5');
  assert.deepEqual(await texts('#source .current'), ['e5']);
  await press('End', 'f', 'a');
  assert.match(await text('#tree'), /<\/script><img src=x>/);
  assert.equal(await text('h1'), '<img src=y>');
  assert.equal(await page.locator('img').count(), 0);
});

test('a long annotated game folds, and keeps the current step in view', async () => {
  const turn = (n) => `${n}. Nxf3 {better is ${n}. Bxc4 d5, as many have said} ${n}... Nf6 (${n}... e5 ${n + 1}. d4)\n`;
  await open(`${Array.from({ length: 40 }, (_, index) => turn(index + 1)).join('')}1-0`);
  await clickSource('41.');
  assert.ok((await page.locator('#tree .node').count()) < 30);
  await assertInView('#tree .now', '#tree-view');
  await assertInView('#source .current', '#source');
  await page.getByText('37 more').click();
  assert.ok((await page.locator('#tree [data-symbol=Turn].folded').count()) >= 39);
  const first = page.locator('#tree [data-symbol=Turn] .name').first();
  await first.click();
  assert.equal(await first.getAttribute('aria-expanded'), 'true');

  await press('End', 'f');
  const boxes = await page.locator('#tree .node')
    .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
  assert.ok(boxes.length > 1000);
  const overlap = (a, b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  assert.ok(!boxes.some((a) => boxes.some((b) => overlap(a, b))));
});

test('every step of odd input can be drawn', async () => {
  for (const pgn of ['', 'no game', 'A title\n[A b\n1. e4 ; Nxe4\n e5) 3... (((', '1. e4 {a {b']) {
    await open(pgn);
    const count = Number(await page.locator('#scrubber').getAttribute('max')) + 1;
    const seen = await page.locator('#narration').evaluate((narration, steps) => Array.from({ length: steps }, () => {
      narration.ownerDocument.getElementById('forward').click();
      return narration.textContent;
    }), count);
    assert.doesNotMatch(seen.join('\n'), /undefined/);
    assert.match(seen.at(-1), /^File is done/);
  }
});

test('--legal draws the position', async () => {
  await open('1. e4 e5 *', ['--legal']);
  await clickSource('e5');
  await page.locator('#stack li').last().getByText('position').click();
  assert.equal((await texts('.board span')).findIndex((square) => square.startsWith('♙')), 36);
});

test('it follows the system into the dark, and switches back', async () => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await open('*');
  const scheme = () => page.evaluate('getComputedStyle(document.body).colorScheme');
  assert.equal(await scheme(), 'dark');
  await press('d');
  assert.equal(await scheme(), 'light');
});

test('it plays, pauses, and stops at the end', async () => {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await open(lesson('1-captures-up'));
  await press('Space');
  await page.clock.runFor(2000);
  await press('Space');
  await page.clock.runFor(2000);
  assert.equal(await stepNumber(), 4);
  await page.click('#play');
  await page.clock.runFor(60_000);
  assert.match(await text('#narration'), /^File is done/);
  assert.equal(await text('#play'), 'Play');
});
