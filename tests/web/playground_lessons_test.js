import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertAccessible, assertInView, newPage, page, press, text, texts, waitFor } from './browser.js';
import { choose, click, editorText, goBy, open, openFile, reload, settle, shareOf, trace, typeAtEnd }
  from './playground.js';

// For each lesson: spellings of its value, the one that the page shows first, and then of other values.
const answers = {
  1: [['2', 'Dos', 'capture_count = 2'], ['22', '-2', '2 2']],
  2: [['2', '2...', '02'], ['1']],
  3: [['3', '3.', 'three'], ['8']],
  4: [['3...', '3…', '3 negras', 'black 3.'], ['3.', '3', '4...', '3... white']],
  5: [['5', 'cinco'], ['2']],
  6: [['{dxe5, Nxe5}', '[{dxe5,Nxe5}]'], ['dxe5, Nxe5', '{Nxe5, dxe5}']],
  7: [['8', '8.'], ['3']],
  8: [['false', 'Falso', 'no'], ['sí', 'true false']],
  11: [['black', 'las Negras', 'negro'], ['blancas']],
};
const lessonCount = 11;

/** Gives the outcome of each guess. */
const judge = (guesses) => page.evaluate(async (all) => {
  const outcomes = [];
  for (const guess of all) {
    document.getElementById('guess').value = guess;
    document.getElementById('prediction').requestSubmit();
    do await new Promise((resolve) => setTimeout(resolve)); while (document.body.ariaBusy === 'true');
    outcomes.push(document.getElementById('outcome').textContent);
  }
  return outcomes;
}, guesses);

/** All that a reader sees or hears, but for code and the text of a game. */
const wordsOnPage = () => page.evaluate(() => [...document.body.querySelectorAll(':not(script, noscript, h1)')]
  .filter((one) => !one.closest('.cm-content, .cm-gutters, code, #encoding, #example, #lang') &&
    // The formulas of the simple dialect are code.
    !(one.closest('#productions') && document.getElementById('dialect').value === 'simple'))
  .flatMap((one) => [...[...one.childNodes].map((node) => node.nodeValue),
    ...['title', 'aria-label', 'placeholder'].map((name) => one.getAttribute(name))]).filter(Boolean));
const commonWords = ('the an is are be it of to in at by for from with and or not if that this only each cannot ' +
  'white black none true false game move wins errors night saved').replaceAll(' ', '|');
const english = new RegExp(`(?<![\\p{L}'_.(-])(${commonWords})(?![\\p{L}'_-])`, 'u');
// A production names its terminals in English.
const englishIn = (all) => all.filter((words) => english.test(words) && !words.includes('→'));

const languages = [['es', /^✓/, /^✗.*Pista: .{20}/], ['en', /^✓ Right/, /^✗.*Hint: .{20}/]];
for (const [language, right, wrong] of shareOf(languages)) {
  test(`every exercise takes its own answer, and hints at a wrong one, in ${language}`, async () => {
    await open({ lang: language, view: 'lessons' });
    const seen = [];
    for (let lesson = 1; lesson <= lessonCount; ++lesson) {
      if (lesson > 1) await click('#next');
      assert.equal(await page.isVisible('#guess'), lesson in answers);
      assert.notEqual(await text('#productions'), '');
      if (answers[lesson]) {
        const [attribute] = (await text('#question')).match(/[A-Z]\w+\.\w+/);
        assert.ok((await text('#productions')).includes(`${attribute} = `), attribute);
        for (const outcome of await judge(answers[lesson][1])) assert.match(outcome, wrong, `lesson ${lesson}`);
        seen.push(...await wordsOnPage());
        await click('#outcome button');
        const shown = await text('#outcome code');
        if (language === 'en') assert.equal(shown, answers[lesson][0][0]);
        for (const outcome of await judge([shown, ...answers[lesson][0]])) assert.match(outcome, right, `${lesson}`);
      } else {
        await click('#outcome summary');
      }
      seen.push(...await wordsOnPage(), await editorText());
    }
    assert.match(await text('#progress'), /11 \w+ 11/);

    await click('#check');
    seen.push(await editorText(), ...await wordsOnPage());
    await click('#format');
    await page.fill('#query', 'ending = x');
    await openFile('a.pgn', Buffer.from('[Variant "ZH"]\n{\xE9} 1. f3 e5 2. g4 Qh4# 0-1\n\n1. e4 Ke7 *', 'latin1'));
    seen.push(...await wordsOnPage());
    await click('#rules');
    for (const example of ['depth.ag', 'captures.ag', 'checks.ag']) {
      await choose('#example', example);
      seen.push(...(await editorText('#rule-editor')).match(/#.*|"[^"\n]* [^"\n]*"/g));
    }
    await click('#saved');
    seen.push(...await wordsOnPage());
    if (language === 'es') assert.deepEqual([...new Set(englishIn(seen))], []);
    else assert.ok(new Set(englishIn(seen)).size > 80);
  });
}

test('a lesson has its own document, and progress and language outlive Back and a reload', async () => {
  const own = '1. e4 e5 2. Ke3 *';
  await open({ text: own });
  await click('#lessons');
  await judge(['2']);
  await page.getByText('See that step').click();
  await trace().locator('#narration', { hasText: 'capture_count = 2' }).waitFor();
  await choose('#lang', 'es');
  await goBy(-1);
  await typeAtEnd('{nota}');
  await reload();
  assert.deepEqual([await page.inputValue('#guess'), await text('#progress')], ['2', 'Hechas: 1 de 11']);
  assert.match(await text('#outcome'), /^✓/);
  await goBy(1);
  await trace().locator('#tree .value').first().waitFor();

  await click('#check');
  assert.deepEqual([await editorText(), await page.inputValue('#dialect')], [own, 'standard']);
  await waitFor('#diagnostics', 'Ke3');
  await click('#lessons');
  assert.match(await editorText(), /\{nota\}$/);
  await click('#restore');
  assert.equal(await editorText(), '1. e4 d5 2. exd5 Qxd5 1-0\n');
});

for (const [width, height, colorScheme] of shareOf([[740, 360, 'dark'], [360, 740, 'light']])) {
  test(`at ${width}×${height} every view fits and is accessible, and a verdict is on the screen`, async () => {
    await newPage({ viewport: { width, height }, colorScheme });
    await open();
    for (const view of ['check', 'rules', 'lessons']) {
      await click(`#${view}`);
      if (view === 'lessons') {
        await page.fill('#guess', '0');
        await press('Enter');
        await settle();
        assert.deepEqual((await texts('#outcome p'))[0], '✗ Not quite. That is the value in call 1.');
        await assertInView('#outcome');
      }
      assert.ok(await page.evaluate('document.documentElement.scrollWidth') <= width, view);
      await assertAccessible();
    }
  });
}
