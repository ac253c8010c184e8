// Random sequences of what people do, against a model in which no text is ever lost. No step waits for a save.
// PGNCHECK_SEQUENCES and PGNCHECK_STEPS make a longer run.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { isFirefox, page, press } from './browser.js';
import { address, choose, click, downloaded, editorText, follow, goBy, open, openFile, pasteOverAll, reload, settle,
  typeAtEnd } from './playground.js';

const sequences = Number(process.env.PGNCHECK_SEQUENCES ?? 1);
const steps = Number(process.env.PGNCHECK_STEPS ?? 30);
const lessonTexts = ['1-captures-up', '2-numbers-down', '3-wrong-number']
  .map((name) => readFileSync(new URL(`../../data/teaching/${name}.pgn`, import.meta.url), 'utf8'));

class Model {
  /** Every document that holds someone's work. */
  saved = new Set();
  entries = [];
  here = -1;
  /** Browsers forget the entries before this. */
  oldest = 0;
  lesson = 1;
  editedLessons = new Map();
  links = [];

  get doc() {
    return this.entries[this.here].doc;
  }

  create(parts) {
    const doc = { name: '', lesson: 0, legal: true, lineEnd: '\n', earlier: [], replaced: undefined, ...parts };
    this.saved.add(doc);
    return doc;
  }

  visit(doc) {
    const own = doc.lesson ? this.entries[this.here].own : doc;
    this.entries.splice(++this.here, Infinity, { doc, own });
    this.oldest = Math.max(this.oldest, this.here - 40);
  }

  edit(text) {
    this.doc.earlier.push(this.doc.text);
    this.doc.text = text;
    this.saved.add(this.doc);
  }

  openLesson(lesson) {
    this.visit(this.editedLessons.get(lesson) ??
      { name: '', lesson, text: lessonTexts[lesson - 1], legal: false, lineEnd: '\n', earlier: [] });
  }

  noteLesson() {
    const { doc } = this;
    if (doc.lesson) this.lesson = doc.lesson;
    if (doc.lesson && this.saved.has(doc)) this.editedLessons.set(doc.lesson, doc);
  }
}

/** Each does one thing to the page and to the model. `word` is new, and `game` a new text, short or long. */
const actions = {
  async type(model, { word }) {
    await typeAtEnd(` {${word}}`);
    model.edit(`${model.doc.text} {${word}}`);
  },
  async paste(model, { game }) {
    await pasteOverAll(game);
    const { text, lesson, legal } = model.doc;
    if (text === lessonTexts[lesson - 1]) model.edit(game);
    else model.visit(model.create({ text: game, lesson, legal, replaced: model.doc }));
  },
  async open(model, { word, game, pick }) {
    const [name, lineEnd] = [`${word}.pgn`, pick(['\n', '\r\n'])];
    await openFile(name, game.replaceAll('\n', lineEnd));
    const { legal } = model.entries[model.here].own;
    model.visit(model.create({ name, text: game, lineEnd, legal, replaced: model.doc }));
  },
  async undo(model, { pick }) {
    await (pick([true, false]) ? page.click('#undo', { force: true }) : press('Control+z'));
    const { doc } = model;
    if (doc.earlier.length > 0) doc.text = doc.earlier.pop();
    else if (doc.replaced) model.visit(doc.replaced);
  },
  async reload(model) {
    await reload();
    for (const doc of model.saved) Object.assign(doc, { earlier: [], replaced: undefined });
  },
  async back(model, { pick }) {
    const count = pick([-1, -1, -2, 1]);
    if (model.here + count < model.oldest || !model.entries[model.here + count]) return;
    await goBy(count);
    model.here += count;
  },
  async link(model, { word }) {
    await open({ text: `1. c4 {${word}} *`, legal: false });
    model.visit(model.create({ text: `1. c4 {${word}} *`, legal: false }));
  },
  /** Follows an earlier link, which holds its text as it was then, and makes one. */
  async ownLink(model, { word }) {
    const [link, parts] = model.links.shift() ?? [];
    if (!model.doc.lesson && model.doc.text.length < 8000) {
      await click('#link');
      const { name, text, legal, lineEnd } = model.doc;
      model.links.push([await page.evaluate('location.href'), { name, text, legal, lineEnd, lesson: 0 }]);
    }
    const twins = [...model.saved].filter((doc) => link && Object.keys(parts).every((key) => doc[key] === parts[key]));
    if (!link || twins.length > 1) return;
    await follow(`${link}&${word}`);
    model.visit(twins[0] ?? model.create(parts));
  },
  async lesson(model, { pick }) {
    const lesson = model.doc.lesson ? pick([1, 2, 3].filter((one) => one !== model.doc.lesson)) : model.lesson;
    await (model.doc.lesson ? choose('#lesson', lesson) : click('#lessons'));
    model.openLesson(lesson);
  },
  async check(model) {
    await click('#check');
    if (model.doc.lesson) model.visit(model.entries[model.here].own);
  },
  async option(model) {
    if (model.doc.lesson) return;
    await page.click('#legal');
    model.doc.legal = !model.doc.legal;
  },
};
const bag = [...Object.keys(actions), 'type', 'type', 'type', 'undo', 'undo', 'back'];

async function assertShown({ text, name, lesson, legal }, story) {
  const shown = await page.evaluate(() => {
    const [{ value }, { textContent }, { checked }] =
      ['lesson', 'name', 'legal'].map((id) => document.getElementById(id));
    const isLesson = document.body.dataset.view === 'lessons';
    return { name: isLesson ? '' : textContent, lesson: isLesson ? Number(value) : 0, legal: checked };
  });
  assert.deepEqual({ ...shown, text: await editorText() }, { name, lesson, legal, text }, story);
}

async function assertAllSaved(model) {
  await page.goto('about:blank');
  await follow(address);
  await click('#saved');
  const found = [];
  for (let index = 0, count = await page.locator('#saved-list .open').count(); index < count; ++index) {
    await page.locator('#saved-list .open').nth(index).evaluate((button) => button.click());
    await settle();
    found.push(await editorText());
  }
  assert.deepEqual(found.sort(), [...model.saved].map(({ text }) => text).sort());
}

for (let sequence = 1; sequence <= sequences; ++sequence) {
  const seed = 2 * sequence + Number(isFirefox);
  test(`no text is lost in sequence ${seed}`, async () => {
    let dice = seed * 7919;
    const pick = (choices) => choices[(dice = (dice * 48271) % 2147483647) % choices.length];
    const model = new Model();
    const story = [];
    await actions.link(model, { word: 'start' });
    // Each action comes up once before any comes again.
    for (let left = []; story.length < steps;) {
      if (left.length === 0) left = [...bag];
      const [action] = left.splice(pick([...left.keys()]), 1);
      const word = `w${story.push(action)}`;
      const game = `[Event "${word}"]\n\n1. e4 {${'and so on '.repeat(pick([1, 900]))}} *\n`;
      await actions[action](model, { word, game, pick });
      model.noteLesson();
      await settle();
      await assertShown(model.doc, story.join(' '));
    }
    const { name, text, lineEnd } = model.doc;
    assert.deepEqual(await downloaded(),
      { name: name || 'games.pgn', bytes: Buffer.from(text.replaceAll('\n', lineEnd)) });
    await assertAllSaved(model);
  });
}
