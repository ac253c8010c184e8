import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertInView, newPage, page, phone, pieces, press, projector, text, waitFor } from './browser.js';
import { click, editorText, open, openFile, settle, trace, typeAtEnd, until, waitForAddress } from './playground.js';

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

test('Format leaves no text with the piece letters of two languages, and Undo brings back the letters', async () => {
  const spanish = '1.Cf3 {o 1. Cc3} d5 2.Tg1 Rd7 *';
  await open({ text: spanish, pieces: 'es' });
  await click('#format');
  assert.match(await editorText(), /1\. Nf3 \{o 1\. Nc3\} 1\.\.\. d5 2\. Rg1 Kd7 \*/);
  assert.equal(await page.inputValue('#pieces'), 'en');
  await press('Control+z');
  assert.deepEqual([await editorText(), await page.inputValue('#pieces')], [spanish, 'es']);

  await typeAtEnd('\n\n1. Cf3 d5 3. Tg1 *');
  await click('#format');
  assert.match(await editorText(), /1\. Cf3 \{o 1\. Cc3\} 1\.\.\. d5 2\. Tg1 Rd7 \*\n\n1\. Cf3 d5 3/);
  assert.equal(await page.inputValue('#pieces'), 'es');
});

test('descriptive notation is read, and Format makes PGN of it', async () => {
  await open({ text: '1. P-K4 P-K4 2. Kt-KB3 P-Q3 3. KtxP PxKt *', legal: false });
  await waitFor('#diagnostics', "'Dialect: Descriptive' reads");
  await page.selectOption('#dialect', 'descriptive');
  await waitFor('#totals', 'Captures: 2.');
  await click('#format');
  assert.match(await editorText(), /1\. e4 e5 2\. Nf3 d6 3\. Nxe5 dxe5 \*/);
  assert.equal(await text('#counts'), 'Errors: 0. Warnings: 0.');
});

test('the board shows a failing move and a proposed one, and the keys undo a repair', async () => {
  const board = () => page.getAttribute('#board [role=img]', 'aria-label');
  const game = '1. d4 d5 2. Nf3 Nf6 3. Nfd2 e6 4. Ne5 c5 5. Nxf7 *';
  await open({ text: game, at: game.length });
  assert.match(await board(), /Cannot be played: e5$/);
  await click('#caption button');
  assert.equal(await text('#caption'), 'Before 3. Nfd2, which may be 3. Nbd2');
  assert.match(await board(), /Proposed: b1–d2$/);
  await click('.repair');
  assert.equal(await editorText(), game.replace('Nfd2', 'Nbd2'));
  await press('Control+z');
  assert.equal(await editorText(), game);
  await press('Control+y');
  await waitFor('#counts', 'Errors: 0.');
});

test('a new error comes into view', async () => {
  await page.setViewportSize({ width: 360, height: 740 });
  await open({ text: '1. e4 e5 3. d4 *\n\n'.repeat(30) });
  await typeAtEnd('1. e4 e5 2. Ke3 *');
  await settle();
  await assertInView('#diagnostics li:last-child p', '#diagnostics');
  for (const part of ['#diagnostics li:last-child p', '.cm-line:last-child']) await assertInView(part);
});

test('the list reaches every game, names variants and endings, and takes a query', async () => {
  const games = Array.from({ length: 2000 }, (_, index) => `[Round "${index + 1}"]\n` +
    (index % 500 === 7 ? '[Variant "Atomic"]\n\n1. Nf3 a6 2. Ne5 a5 3. Nxf7 1-0' : '\n1. f3 e5 2. g4 Qh4# 0-1'));
  const rowsInView = () => page.locator('#games').evaluate((list) => [...list.children].filter((row) => {
    const [inner, outer] = [row, list].map((one) => one.getBoundingClientRect());
    return inner.bottom > outer.top && inner.top < outer.bottom;
  }).map((row) => Number(row.firstChild.textContent.split(' ')[1])));
  const scroll = async (pixels) => {
    await page.locator('#games').evaluate((list, top) => list.scrollBy({ top }), pixels);
    await settle();
    return rowsInView();
  };
  await open();
  await openFile('many.pgn', games.join('\n\n'));
  await waitFor('#games li', '0-1 (Black wins, ends in mate)');
  assert.equal((await scroll(1e7)).at(-1), 2000);
  let rows = await scroll(-60_000);
  assert.ok(rows[0] > 900 && rows[0] < 1200, `${rows}`);
  for (let count = 0; count < 10; ++count) {
    const next = await scroll(count < 5 ? 150 : -150);
    assert.ok(next[0] !== rows[0] && next.some((row) => rows.includes(row)), `${rows} and then ${next}`);
    rows = next;
  }
  await page.fill('#query', 'ending = variant and Round > 10');
  await waitFor('#query-remarks', 'Games that fit: 3.');
  assert.match(await text('#games li:first-child'),
    /^Game 508 Atomic, 1-0 \(White wins, ended by the variant's rule\)/);
  await page.fill('#query', 'ending = mat');
  await waitFor('#query[aria-invalid=true] + *', "'mate'");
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
  await click('#saved');
  await click('#saved-list li:last-child .open');
  await waitFor('#values', 'checks = 20');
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
  await waitForAddress('&at=14');
  await page.reload();
  await waitFor('#games [aria-current]', 'Game 15000');
  assert.equal(await text('#counts'), 'Errors: 0. Warnings: 0.');
  await click('#saved');
  assert.match(await text('#saved-list'), /^large\.pgn 20\.\d MB/);
  assert.equal(await page.locator('#saved-list li').count(), 1);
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
      assert.ok(++count < 40, selector);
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
