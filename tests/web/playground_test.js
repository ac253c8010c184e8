import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { assertInView, download, folder, newPage, page, phone, pieces, press, projector, text, texts, waitFor }
  from './browser.js';

const address = new URL('../../build/web/index.html', import.meta.url).href;
const editorText = async () => (await texts('#editor .cm-line')).join('\n');
const trace = () => page.frameLocator('iframe');

// The page's security policy forbids what waitForFunction does.
async function until(holds, argument) {
  for (let tries = 0; !await page.evaluate(holds, argument); await page.waitForTimeout(100)) assert.ok(++tries < 600);
}
const waitForAddress = (part) => until((wanted) => location.hash.includes(wanted), part);

async function open(fields = {}) {
  await page.goto(`${address}#${new URLSearchParams(fields)}`);
  await waitFor('#totals', /./);
}

async function openFile(name, content) {
  writeFileSync(join(folder, name), content);
  await page.setInputFiles('#file', join(folder, name));
}

test('a first visit shows an example, and its repairs can be clicked and undone', async () => {
  await page.setViewportSize(projector);
  await open();
  assert.equal(await text('#counts'), 'Errors: 2. Warnings: 1.');
  for (const part of ['#link', '#board', '#games li', '#diagnostics li']) await assertInView(part);
  await page.getByRole('button', { name: "Replace '9.' with '7.'" }).click();
  await waitFor('#counts', 'Errors: 1.');
  await page.click('#undo');
  await waitFor('#counts', 'Errors: 2.');
  await page.getByText('Why? (move-number)').click();
  await waitFor('#diagnostics details[open]', 'Turns count 1, 2, 3');
});

test('typing is checked, and the board follows the cursor', async () => {
  await open({ text: '' });
  await page.click('#editor .cm-content');
  await page.keyboard.type('1. e4 d5 2. exd5');
  await waitFor('#caption', 'After 2. exd5, a capture on d5');
  assert.equal((await pieces()).d5, 'white ♟');
  assert.equal(await page.locator('.board .capture').count(), 1);
  await page.keyboard.type(' Ke6 0-1');
  await waitFor('#diagnostics', 'Ke6 is illegal');
  await page.uncheck('#legal');
  await waitFor('#diagnostics', 'No errors');
  assert.equal(await text('#totals'), 'Games: 1. Captures: 1. White wins 0, Black wins 1, draws 0.');
});

test('the switches reach the parser, Fix and Format', async () => {
  await open({ text: '1.Sf3   d5 2.0-0 *', legal: false });
  await waitFor('#diagnostics', "'Piece letters: de'");
  await page.getByText('Why?').first().click();
  assert.doesNotMatch(await text('#diagnostics'), /--[a-z]|%\[/);
  await page.selectOption('#pieces', 'de');
  await waitFor('#counts', 'Errors: 0. Warnings: 1.');
  await page.click('#fix');
  await waitFor('#status', 'Done');
  assert.equal(await editorText(), '1.Sf3   d5 2.O-O *');
  await page.click('#format');
  await waitFor('.cm-content', '1. Nf3 d5 2. O-O *');
  await page.selectOption('#dialect', 'simple');
  await waitFor('#counts', /Errors: [1-9]/);
});

test('Format leaves no text with the piece letters of two languages', async () => {
  await open({ text: '1.Cf3 d5 2.Tg1 Rd7 *\n\n1. Cf3 d5 3. Tg1 *', pieces: 'es' });
  await page.click('#format');
  await waitFor('.cm-content', '1. Cf3 d5 2. Tg1 Rd7 *');
  assert.equal(await page.inputValue('#pieces'), 'es');
});

test('a file keeps its name, its accents and its line ends', async () => {
  const pgn = '[White "Muñoz"]\r\n\r\n1. e4 *\r\n';
  await open();
  await openFile('club.pgn', Buffer.from(pgn, 'latin1'));
  await waitFor('#games', 'Muñoz');
  await waitFor('#status', 'shown as Windows-1252');
  const { name, bytes } = await download(() => page.click('#download'));
  assert.deepEqual([name, String(bytes)], ['club.pgn', pgn]);
});

test('a dropped file is opened, and one that is no PGN is named', async () => {
  const drop = (bytes) => page.evaluate((content) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(content)], 'dropped'));
    dispatchEvent(Object.defineProperty(new Event('drop'), 'dataTransfer', { value: dataTransfer }));
  }, [...bytes]);
  await open();
  await drop(Buffer.from('\uFEFF1. d4 *', 'utf16le'));
  await waitFor('#totals', 'Games: 1.');
  await drop([0x1f, 0x8b, 8, 0, 0, 0]);
  await waitFor('#status', 'Cannot read dropped');
  assert.equal(await editorText(), '1. d4 *');
});

test('a link, a reload and Back keep the text, the options and the step', async () => {
  await open({ text: '1. e4 ', dialect: 'simple' });
  await page.click('#editor .cm-content');
  await page.keyboard.type('e5 1-0');
  await page.click('#trace');
  await trace().locator('#forward').click();
  await trace().locator('#forward').click();
  await waitForAddress('step=3');
  const link = await page.evaluate('location.href');
  await page.reload();
  await trace().locator('#counter', { hasText: /^3 / }).waitFor();
  await page.evaluate('history.back()');
  await waitFor('[data-view=check] .cm-content', '1. e4 e5 1-0');

  await newPage();
  await page.goto(link);
  await trace().locator('#counter', { hasText: /^3 / }).waitFor();
  assert.equal(await page.inputValue('#dialect'), 'simple');
});

test('rules show their errors and values while they are typed, and a link holds them', async () => {
  await page.setViewportSize(projector);
  await open({ text: '1. e4+ {Qh5+} e5# 1-0', at: 4 });
  await page.click('#rules');
  await waitFor('#values', 'checks = 2');
  await waitFor('#values .at-cursor', /Move e4\+ checks = 1/);
  for (const part of ['#rule-editor', '#values', '#editor', '#link']) await assertInView(part);
  await page.click('#rule-editor .cm-content');
  await press('Control+End');
  await page.keyboard.type('Game ->\nGame.checks = 10 * Turns.cheks');
  await waitFor('#values', "did you mean 'checks'?");
  assert.equal(await page.locator('#rule-editor .cm-lintRange-error').innerText(), 'cheks');
  await page.getByRole('button', { name: "Write 'checks'" }).click();
  await waitFor('#values', 'checks = 20');
  await waitForAddress('Turns.checks');
  const link = await page.evaluate('location.href');

  await newPage();
  await page.goto(link);
  await waitFor('#values', 'checks = 20');
  await page.click('#trace');
  await trace().locator('#last').click();
  await trace().locator('#tree .value', { hasText: 'checks′ 20' }).waitFor();
  await page.click('#rules');
  await page.selectOption('#example', 'depth.ag');
  await waitFor('#values', 'depth = 1');
});

test('the parser checks each prediction of the lessons', async () => {
  await open();
  await page.click('#lessons');
  await waitFor('#question', 'Predict Turn.capture_count');
  await page.fill('#guess', '9');
  await press('Enter');
  await waitFor('#outcome', 'Not quite. The parser computes 2.');
  await page.getByText('See that step').click();
  await trace().locator('#narration', { hasText: 'capture_count = 2' }).waitFor();
  await page.click('#lessons');
  const answers = { 2: '2', 3: '3', 4: '3...', 5: '5', 6: '{dxe5, Nxe5}', 7: '8', 11: 'black' };
  for (const [lesson, answer] of Object.entries(answers)) {
    await page.selectOption('#lesson', lesson);
    await waitForAddress(`lesson=${lesson}&`);
    await page.fill('#guess', answer);
    await press('Enter');
    await waitFor('#outcome', 'computes');
    assert.match(await text('#outcome'), /^✓ Right/, `lesson ${lesson}`);
  }
});

test('20 MB can be checked, browsed and reloaded, and 51 MB is refused', async () => {
  const game = `[Event "${'e'.repeat(900)}"]\n\n1. e4 d5 2. exd5 Qxd5 3. Nc3 Qa5 4. d4 Nf6 5. Nf3 c6 6. Bc4 1-0\n\n`;
  await open();
  await openFile('large.pgn', `${game.repeat(21_000)}1. e4 e5 3. d4 *\n`);
  await waitFor('#totals', 'Games: 21,001. Captures: 42,000.');
  await page.locator('#diagnostics .repair').first().click();
  await waitFor('#counts', 'Errors: 0.');
  await page.fill('#game', '15000');
  await press('Enter');
  await waitFor('#games [aria-current]', 'Game 15000');
  await until(() => dispatchEvent(new Event('beforeunload', { cancelable: true })));
  await page.reload();
  await waitFor('#games [aria-current]', 'Game 15000');
  assert.equal(await text('#counts'), 'Errors: 0. Warnings: 0.');
  await openFile('larger.pgn', Buffer.alloc(51_000_000, ' '));
  await waitFor('#status', 'at most 50 MB');
});

test('text from a file stays text', async () => {
  const markup = '</script><img src=x onerror=alert(1)>';
  await open({ text: `[White "${markup}"]\n1. e4 {${markup}} <img> *`, name: markup });
  await waitFor('#games', markup);
  await page.click('#trace');
  await trace().locator('#source', { hasText: markup }).waitFor();
  assert.equal(await page.locator('img[src]').count() + await trace().locator('img').count(), 0);
});

test('the keyboard alone reaches the editor and a repair', async () => {
  const tabTo = async (selector) => {
    for (let count = 0; await page.locator(`${selector}:focus`).count() === 0; await press('Tab')) {
      assert.ok(++count < 30, selector);
    }
  };
  await open({ text: '1. e4 e5 3. d4' });
  await tabTo('.cm-content');
  await press('End', 'Space', '*');
  await waitFor('#counts', 'Errors: 1. Warnings: 0.');
  await tabTo('.repair');
  await press('Enter');
  await waitFor('#diagnostics', 'No errors');
  assert.equal(await editorText(), '1. e4 e5 2. d4 *');
});

test("on a phone it fits, and speaks the browser's language", async () => {
  await newPage({ viewport: phone, locale: 'es-AR' });
  await open();
  assert.match(await text('#diagnostics'), /se esperaba la jugada 7/);
  assert.ok(await page.evaluate('document.documentElement.scrollWidth') <= phone.width);
  assert.ok((await page.locator('#fix').boundingBox()).height >= 44);
  await page.selectOption('#lang', 'en');
  await waitFor('#diagnostics', 'expected move 7');
  assert.equal(await text('#fix'), 'Fix');
});
