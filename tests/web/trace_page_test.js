import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { assertAccessible, assertInView, folder, newPage, page, pieces, press, projector, sharePage, text, texts,
  waitFor } from './browser.js';

sharePage();

const lesson = (name) => readFileSync(new URL(`../../data/teaching/${name}.pgn`, import.meta.url));
const turn = (n) => `${n}. Nxf3 {better is ${n}. Bxc4 d5, as many have said} ${n}... Nf6 (${n}... e5 ${n + 1}. d4)\n`;
const longGame = `${Array.from({ length: 40 }, (_, index) => turn(index + 1)).join('')}1-0`;
const upright = { width: 360, height: 740 };
const sideways = { width: 740, height: 360 };
let opened = 0;

async function open(input, options = [], hash = '') {
  const file = join(folder, `${++opened}.html`);
  const ran = spawnSync(process.env.PGNCHECK, ['trace', '--html', ...options], { input, maxBuffer: 1 << 26 });
  assert.equal(String(ran.stderr), '');
  writeFileSync(file, ran.stdout);
  await page.goto(pathToFileURL(file) + hash);
}

const stepNumber = async () => parseInt(await text('#counter'), 10);
const clickSource = (piece) => page.locator('#source').getByText(piece, { exact: true }).first().click();

test("a rule file's values lead to their sources, even to later ones", async () => {
  const rules = join(folder, 'late.ag');
  writeFileSync(rules, `synthesized n : number\ninherited total : number on Turn\nMove ->\n Move.n = 1
    Turns ->\n Turn.total = Turns.n\n require Turn.total < 3`);
  await open('1. e4 e5 2. d4 1-0', ['--rules', rules]);
  await press('Shift+ArrowRight');
  assert.match(await text('#narration'), /total′ = 3/);
  await page.locator('#stack .value', { hasText: 'total′' }).click();
  assert.match(await text('#inspector'), /Turn.total′ = Turns.n.*Turns.n′ 3/s);
  await press('e');
  assert.match(await text('#narration'), /does not hold: Turn.total < 3/);
});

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
  assert.match(await text('#rules .active'), /^✓ N.value = Turn.expected/);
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
  await open(longGame);
  await clickSource('41.');
  assert.ok((await page.locator('#tree .node').count()) < 30);
  await assertInView('#tree .now', '#tree-view');
  await assertInView('#source .current', '#source');
  await page.getByText('37 more').click();
  await page.locator('#tree-view').evaluate((view) => view.scrollTo(0, 0));
  await waitFor('#tree [data-symbol=Turn]', '1. Nxf3');
  await page.locator('#tree [data-symbol=Turn]', { hasText: /\+1\. Nxf3/ }).locator('.name').click();
  assert.equal(await page.locator('#tree :focus').getAttribute('aria-expanded'), 'true');
  await assertInView('#tree :focus', '#tree-view');

  await press('End', 'f');
  const boxes = await page.locator('#tree .node')
    .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
  assert.ok(boxes.length > 30 && boxes.length < 500, 'only the boxes near the view are in the page');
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

test('under --legal the board follows the game', async () => {
  await open('1. e4 e5 2. Nf3 *', ['--legal']);
  assert.equal((await pieces()).e2, 'white ♟');
  await clickSource('2.');
  const { e2, e4, e5, g1 } = await pieces();
  assert.deepEqual([e2, e4, e5, g1], ['', 'white ♟', 'black ♟', 'white ♞']);
  await press('End');
  assert.equal((await pieces()).f3, 'white ♞');
});

test('the board says which move it stands before or after', async () => {
  await open('1. e4 e5 (1... d5) {2. d4} 2. Ke3 Nf6 *\n\n[Variant "Duck"]\n1. a3 *\n\n1. h3 *', ['--legal']);
  const seen = await page.evaluate(() => Array.from({ length: document.getElementById('scrubber').max }, () => {
    const men = [...document.querySelectorAll('.board > :is(.white, .black)')].map((man) => man.dataset.square);
    const said = [document.getElementById('board-caption').textContent, ...men.filter((name) => /[3-6]/.test(name))];
    document.getElementById('forward').click();
    return said.join(' ');
  }));
  assert.deepEqual(seen.filter((each, index) => each !== seen[index - 1]), ['Before the first move', 'Before e4',
    'After e4 e4', 'Before e5 e4', 'After e5 e5 e4', 'Before e5 e4', 'Before d5 e4', 'After d5 d5 e4', 'After e5 e5 e4',
    'Before Ke3 e5 e4', 'Before Ke3, which cannot be played e5 e4', 'This game cannot be played on a board.',
    'Before the first move', 'Before h3', 'After h3 h3']);
});

test('the board has coordinates, reads the FENs of variants, and draws a failing and a proposed move', async () => {
  await open('*');
  const show = (...given) => page.evaluate(async (parts) => {
    document.body.style.setProperty('--board', '400px');
    document.body.replaceChildren((await import('#trace/board.js')).boardOf(...parts));
  }, given);
  const figures = async (selector) => (await texts(selector)).map((each) => each.replaceAll('\uFE0E', ''));
  for (const inHand of ['[PNNq]', '/qNPN']) {
    await show(`4k3/8/8/8/8/8/8/Q~3K2R${inHand} w K - 0 1`);
    const { a1, e1, h1 } = await pieces();
    assert.deepEqual([a1, e1, h1], ['white ♛', 'white ♚', 'white ♜']);
    assert.equal(await page.getAttribute('.promoted', 'data-square'), 'a1');
    assert.deepEqual(await figures('.pocket'), ['♞2♟', '♛']);
  }
  for (const rest of ['3+1 0 1', '0 1 +0+2']) {
    await show(`4k3/8/8/8/8/8/8/4K3 w - - ${rest}`);
    assert.deepEqual(await texts('.checks, .pocket'), ['Checks to give: White 3, Black 1']);
  }

  await show('4k3/8/8/8/8/8/8/4K3 w', {}, { failing: { from: null, to: 'c6' }, proposed: { from: 'e1', to: 'f2' } });
  assert.deepEqual(await texts('.ranks, .files'), ['87654321', 'abcdefgh']);
  const signedSquares = await page.locator('.badge circle').evaluateAll((all) => all.map((sign) => {
    const { x, y, width } = sign.getBoundingClientRect();
    const { square } = document.elementFromPoint(x + width / 2, y + width / 2).dataset;
    return `${sign.closest('svg > g').classList} ${square}`;
  }));
  assert.deepEqual(signedSquares, ['failing c6', 'proposed f2']);
  assert.equal(await page.locator(':is(.failing, .proposed) > .shaft').count(), 1);
  assert.match(await page.getAttribute('.diagram', 'aria-label'), /Cannot be played: c6\. Proposed: e1–f2$/);
  await assertAccessible(page);
});

test('an address ends in nothing that a forum takes for punctuation', async () => {
  await open('*');
  for (const pgn of ['1. e4 *', '*a* b.', 'c_', 'd-', '']) {
    const link = await page.evaluate(async (typed) => {
      (await import('#trace/address.js')).writeAddress(String(new URLSearchParams({ text: typed })));
      return location.href;
    }, pgn);
    assert.match(link, /^[^*]*[A-Za-z0-9=]$/);
    assert.equal(new URLSearchParams(new URL(link).hash.slice(1)).get('text'), pgn);
  }
});

test('a reload and Back find the step and the switches', async () => {
  const place = async () => [await stepNumber(), await page.inputValue('#scrubber'), await page.isChecked('#fold')];
  await open(lesson('1-captures-up'));
  await press('ArrowRight', 'ArrowRight', 'f');
  assert.equal(new URL(await page.evaluate('location.href')).hash, '#3,fold');
  await page.reload();
  assert.deepEqual(await place(), [3, '2', false]);
  await open('*');
  await page.evaluate('history.back()');
  await waitFor('#source', 'exd5');
  assert.deepEqual(await place(), [3, '2', false]);
});

test('a reload keeps the theme, the text size, the speed and the pane, and a link to a step leaves them', async () => {
  const looks = () => page.evaluate(() => {
    const { colorScheme, fontSize } = getComputedStyle(document.documentElement);
    return [colorScheme, Math.round(parseFloat(fontSize)), document.getElementById('speed').value];
  });
  await page.setViewportSize(upright);
  await open(lesson('1-captures-up'));
  for (const button of ['#more', '#theme', '#larger', '#larger', '[value=stack]']) await page.click(button);
  await page.selectOption('#speed', 'slow');
  await page.reload();
  assert.deepEqual(await looks(), ['dark', 17, 'slow']);
  assert.ok(await page.isVisible('#stack'));
  await page.evaluate('location.hash = "9,size=x,nothing"');
  await waitFor('#counter', /^9 /);
  assert.deepEqual(await looks(), ['dark', 17, 'slow']);
});

test('Space steps after any click, and works a control that the keyboard went to', async () => {
  await open(lesson('1-captures-up'), [], '#20');
  for (const control of ['#back', '#turn', '#theme', '#all', '#stack .value >> nth=0']) {
    await page.click(control);
    const [step, ...rest] = (await page.evaluate('location.hash')).slice(1).split(',');
    await press('Space', 'Space', 'Shift+Space');
    assert.deepEqual((await page.evaluate('location.hash')).slice(1).split(','), [String(Number(step) + 1), ...rest]);
  }
  const step = await stepNumber();
  await page.focus('#fold');
  await press('Tab', 'Space');
  assert.deepEqual([await page.isChecked('#all'), await stepNumber()], [false, step]);
});

test('a click folds an open call at once', async () => {
  await open(lesson('1-captures-up'), [], '#20');
  await page.click('#tree [data-symbol=Game] .name');
  assert.deepEqual(await texts('#tree .name'), ['File', 'Game +']);
});

test('on a projector the production and each value of the stack stay in sight', async () => {
  await page.setViewportSize(projector);
  await open(lesson('4-comment'));
  await clickSource('Nxe5');
  for (let step = 0; step < 12; ++step) {
    await press('ArrowRight');
    await assertInView('#rules .production >> nth=-1', '#rules');
    await assertInView('#stack .value >> nth=-1', '#stack');
  }
});

// Of these elements, those that a finger would not reach at their top and at their bottom.
const covered = (selector) => page.locator(selector).evaluateAll((all) => all.filter((element) => {
  const { left, top, bottom, width } = element.getBoundingClientRect();
  return [top + 3, bottom - 3].some((y) => !element.contains(document.elementFromPoint(left + width / 2, y)));
}).map((element) => element.id || element.textContent));

test('on a small or short screen every pane has room, under an old link to the wide tree too', async () => {
  await open(lesson('4-comment'), ['--legal', '--lang', 'es'], '#40,wide');
  for (const [width, height] of [[360, 740], [740, 360], [320, 568], [568, 320], [1280, 400]]) {
    await page.setViewportSize({ width, height });
    for (const [name, pane] of [['rules', '#rules'], ['stack', '#stack'], ['tree', '#tree-view']]) {
      await page.dispatchEvent(`#panes [value=${name}]`, 'click');
      assert.deepEqual(await covered(`${pane}, #forward, #fault, #more, #source, #board-pane, #panes`), []);
      const [across, down] = await page.$eval(pane, (room) => [room.offsetWidth, room.offsetHeight]);
      assert.ok(across >= 280 && down >= 130, `${name} has ${across}×${down} of ${width}×${height}`);
    }
    await assertInView('#tree .now', '#tree-view');
    assert.ok((await page.locator('#forward').boundingBox()).height >= 44);
  }
  await page.setViewportSize({ width: 900, height: 530 });
  await page.evaluate('location.hash = "41,size=250"');
  await waitFor('#counter', /^41 /);
  assert.ok((await page.locator('#tree-view').boundingBox()).height >= 130);
});

test('neither the inspector nor the edge of a pane hides the chosen value or the running function', async () => {
  await open(lesson('4-comment'), ['--legal'], '#1,all');
  await clickSource('Nxe5');
  await press('o');
  for (const screen of [upright, sideways, projector]) {
    await page.setViewportSize(screen);
    for (const pane of ['rules', 'stack', 'tree']) {
      if (screen !== projector) await page.dispatchEvent(`#panes [value=${pane}]`, 'click');
      if (pane === 'stack') assert.deepEqual(await covered('#stack li:last-child > b'), []);
      for (const index of [0, -1]) {
        await page.locator(`#${pane} ${pane === 'tree' ? '.now ' : ''}.value`).nth(index).dispatchEvent('click');
        assert.equal(await page.locator(`#${pane} .selected`).count(), 1);
        assert.deepEqual(await covered(`#${pane} .selected, #inspector h3, #forward`), [], `${pane} ${screen.width}`);
        await press('Escape');
      }
    }
  }
});

// axe-core gives up on text under the tree's lines, and sees only the steps that it is shown.
test('in both themes each colour of text has the contrast of WCAG AA on each ground', async () => {
  const luminance = (colour) => colour.match(/\d+/g).map((part) => part / 255)
    .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4))
    .reduce((sum, part, index) => sum + part * [0.2126, 0.7152, 0.0722][index], 0.05);
  const read = (names) => page.evaluate((all) => all.map((name) => {
    document.body.style.color = `var(--${name})`;
    return [name, getComputedStyle(document.body).color];
  }), names.split(' '));
  await open('*');
  for (const theme of ['light', 'dark']) {
    const grounds = await read('paper desk leaf down-wash up-wash bad-wash now now-wash');
    for (const [name, ink] of await read('ink faint down up bad good odd')) {
      for (const [under, ground] of grounds) {
        const ratio = luminance(ink) / luminance(ground);
        assert.ok(Math.max(ratio, 1 / ratio) >= 4.5, `${name} on ${under} in the ${theme}`);
      }
    }
    await press('d');
  }
});

test('axe-core finds no fault, on three screens and in both themes', async () => {
  await open(lesson('5-recovery'), ['--legal']);
  for (const [screen, ...keys] of [[projector, 'e'], [projector, 'd', 'e'], [upright, 'o'], [sideways, 'd', '?']]) {
    await page.setViewportSize(screen);
    await press(...keys);
    if (keys[0] === 'o') await page.locator('#tree .now .value').first().click();
    await assertAccessible(page);
  }
});

test('it speaks Spanish', async () => {
  await open(lesson('1-captures-up'), ['--lang', 'es', '--dialect', 'simple']);
  await press('Shift+ArrowRight', 'Shift+ArrowRight');
  assert.match(await text('#narration'), /^Turns ve '2\.' y llama a Turn/);
  assert.match(await text('#tree-pane h2'), /heredado/);
});

test('it follows the system into the dark, and switches back', async () => {
  await newPage({ colorScheme: 'dark' });
  await open('*');
  const scheme = () => page.evaluate('getComputedStyle(document.body).colorScheme');
  assert.equal(await scheme(), 'dark');
  await press('d');
  assert.equal(await scheme(), 'light');
});

test('it plays, pauses, and stops at the end', async () => {
  await newPage({ viewport: projector });
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await open(lesson('1-captures-up'));
  await press('p');
  await page.clock.runFor(2000);
  await press('p');
  await page.clock.runFor(2000);
  assert.equal(await stepNumber(), 4);
  await page.click('#play');
  await page.clock.runFor(60_000);
  assert.match(await text('#narration'), /^File is done/);
  assert.equal(await text('#play'), 'Play');
});
