// The controls, and the one state that the address keeps.
import { redo, undo } from '@codemirror/commands';
import example from './example.pgn';
import { byId, inputById, make } from '../trace/dom.js';
import { speak, tr } from '../trace/words.js';
import { Editor } from './editor.js';
import { ask } from './engine.js';
import { judgePrediction, showLesson } from './lesson_pane.js';
import { lessons } from './lessons.js';
import { showSight, showVerdict } from './results.js';
import { examples, RulesPane } from './rules_pane.js';
import { longestLinkedText, restore, save, saveDraft } from './saved.js';
/** @import { Actions } from './results.js' */
/** @import { Text } from '@codemirror/state' */

const largestText = 50_000_000;
const longestWholeTrace = 20_000;
const longestEvaluatedText = 200_000;
const longestRules = 20_000;
const views = ['check', 'lessons', 'rules', 'trace'];
// A message names an option by the label of its control.
const labels = { legal: 'Legality', dialect: 'Dialect', pieces: 'Piece letters' };

const state = { legal: true, dialect: 'standard', pieces: 'en', lang: '', view: 'check', step: '', lesson: 1,
  name: '', crlf: false, draft: 0 };
/** @type {Text | undefined} The text that the diagnostics on show are about. */
let checked;
let isRefreshing = false;
let isStale = false;
let isReady = false;

const say = (/** @type {string} */ words) => void (byId('status').textContent = words);
const sayTooLarge = () => say(tr('The playground takes at most %1 MB. The pgncheck command has no such limit.', 50));
const chosen = () => ({ legal: state.legal, dialect: state.dialect, pieces: state.pieces });
/** @type {(what: string, text: string, details?: object) => Promise<any>} */
const askAbout = (what, text, details) =>
  ask(what, { ...details, options: { ...chosen(), lang: document.documentElement.lang } }, text);
addEventListener('unhandledrejection', ({ reason }) => say(reason.message));

const editor = new Editor(byId('editor'), ({ docChanged, selectionSet, viewportChanged }) => {
  if (docChanged) keepText();
  if (docChanged || selectionSet) remember();
  if (docChanged || selectionSet || viewportChanged) refresh();
}, (length) => length <= largestText || Boolean(sayTooLarge()));

/** @type {Actions} */
const actions = {
  show(place) {
    editor.goTo(editor.offsetOf(place));
    if (matchMedia('(max-width: 800px)').matches) byId('editor').scrollIntoView({ block: 'nearest' });
  },
  repair: (edits) => checked === editor.doc && editor.apply(edits),
};

const rules = new RulesPane(() => {
  remember();
  refresh();
}, (length) => length <= longestRules || Boolean(say(tr('The rules may have at most %1 characters.', longestRules))),
actions.show);

async function evaluateRules() {
  const [{ doc }, written] = [editor, rules.text];
  if (doc.length > longestEvaluatedText) {
    const refusal = tr('Rules run here on at most %1 characters.', longestEvaluatedText);
    byId('values').replaceChildren(make('li', '', refusal));
    return;
  }
  const cursor = new TextEncoder().encode(doc.sliceString(0, editor.cursor)).length;
  const findings = await askAbout('attributes', doc.toString(), { rules: written, cursor });
  if (doc === editor.doc && written === rules.text) rules.showFindings(findings);
}

function keepText() {
  const warn = () => say(tr('This browser cannot keep so long a text. Download it before you leave.'));
  state.draft = editor.doc.length > longestLinkedText ? saveDraft(() => editor.doc.toString(), warn) : 0;
}

/** @param {boolean} [isNewEntry] */
function remember(isNewEntry) {
  const text = state.draft ? undefined : editor.doc.toString();
  if (isReady) save({ ...state, legal: String(state.legal), at: editor.cursor, text, rules: rules.text }, isNewEntry);
}

// Changes that come while the worker is busy are answered together.
async function refresh() {
  isStale = true;
  if (isRefreshing || !isReady) return;
  isRefreshing = true;
  document.body.ariaBusy = 'true';
  try {
    while (isStale) {
      isStale = false;
      const { doc, view: { viewport } } = editor;
      const [verdict, sight, { marks }] = await Promise.all([
        checked !== doc && ask('problems'),
        ask('look', { cursor: editor.placeOf(editor.cursor) }),
        ask('marks', { from: editor.placeOf(viewport.from), to: editor.placeOf(viewport.to) })]);
      if (doc !== editor.doc) continue;
      if (verdict) {
        checked = doc;
        showVerdict(verdict, actions);
        editor.underline(verdict);
      }
      showSight(sight, actions);
      editor.colour(marks);
      if (state.view === 'rules') await evaluateRules();
    }
  } finally {
    isRefreshing = false;
    document.body.ariaBusy = 'false';
  }
}

/** @type {(id: string, choices: string[][], value: string) => void} */
function fill(id, choices, value) {
  byId(id).replaceChildren(...choices.map(([code, name]) => new Option(name, code, false, code === value)));
}

async function configure() {
  isReady = false;
  const { language, languages, pieces } = await ask('configure',
    { options: chosen(), labels, language: state.lang || navigator.language });
  speak(language);
  const nameOf = (/** @type {string} */ code) => new Intl.DisplayNames(code, { type: 'language' }).of(code) ?? code;
  fill('lang', languages.map((/** @type {string} */ code) => [code, nameOf(code)]), language.code);
  const letters = [...pieces, ['auto', tr('Each game its own')]];
  fill('pieces', letters.map(([code, name]) => [code, `${name} (${code})`]), state.pieces);
  fill('example', [['', tr('Examples')], ...Object.keys(examples).map((name) => [name, name])], '');
  inputById('dialect').value = state.dialect;
  inputById('legal').checked = state.legal;
  showLesson(state.lesson);
  [checked, isReady] = [undefined, true];
  await refresh();
}

async function showTrace() {
  const text = editor.doc.toString();
  const title = state.name || 'PGN';
  const pageOf = async (/** @type {object} */ details) => {
    const traced = await askAbout('trace', text, { ...details, rules: rules.text });
    if (traced.lacks_rules) say(tr('The rules have errors, so the trace does not show them.'));
    return traced.text;
  };
  let page = text.length <= longestWholeTrace ? await pageOf({ title }) : '';
  if (!page) {
    const { current } = await ask('look', { cursor: editor.placeOf(editor.cursor) });
    page = await pageOf({ title: tr('%1, game %2', title, current), game: current });
  }
  if (!page) say(tr('This game is too large to trace.'));
  if (!page || state.view !== 'trace') return;
  // A new frame each time, since loading into an old one would add to the history.
  const frame = Object.assign(document.createElement('iframe'), { name: state.step, title: tr('Trace') });
  frame.sandbox.add('allow-scripts', 'allow-forms');
  frame.srcdoc = page;
  frame.addEventListener('load', () => frame.focus());
  byId('trace-view').replaceChildren(frame);
}

async function showView() {
  document.body.dataset.view = state.view;
  for (const view of views) byId(view).ariaPressed = String(view === state.view);
  byId('trace-view').replaceChildren();
  if (state.view === 'trace') await showTrace();
  if (state.view === 'rules') await refresh();
}

/** @param {Partial<typeof state>} changes */
async function change(changes) {
  Object.assign(state, changes);
  await configure();
  remember();
  await showView();
}

/** @type {(view: string, step?: string) => Promise<void>} */
function goToView(view, step = state.step) {
  Object.assign(state, { view, step });
  say('');
  remember(true);
  return showView();
}

/** Back returns to the text before. @type {(text: string, changes: Partial<typeof state>) => Promise<void>} */
async function open(text, changes) {
  Object.assign(state, { step: '', name: '', crlf: text.includes('\r\n'), ...changes });
  isReady = false;
  editor.replaceWith(text.replaceAll('\r\n', '\n'));
  editor.goTo(0);
  await configure();
  await goToView(state.view);
}

/** @param {number} lesson */
function openLesson(lesson) {
  const { text, isCore } = lessons[lesson - 1];
  return open(text, { lesson, view: 'lessons', dialect: isCore ? 'simple' : 'standard', pieces: 'en', legal: false });
}

/** @param {File | undefined} file */
async function openFile(file) {
  if (!file) return;
  if (file.size > largestText) return sayTooLarge();
  say(tr('Reading %1…', file.name));
  const decoded = await ask('decode', {}, new Uint8Array(await file.arrayBuffer()))
    .catch((error) => say(tr('Cannot read %1: %2', file.name, error.message)));
  if (!decoded) return;
  const text = decoded.text.slice(decoded.text.startsWith('\uFEFF') ? 1 : 0);
  if (file.name.toLowerCase().endsWith('.ag')) {
    await goToView('rules');
    rules.text = text;
  } else {
    await open(text, { name: file.name, view: state.view === 'rules' ? 'rules' : 'check' });
  }
  if (decoded.is_guessed) say(tr('%1 is not UTF-8. It is shown as Windows-1252, so check its accents.', file.name));
}

/** @param {'fix' | 'format'} how */
async function rewrite(how) {
  const { doc } = editor;
  const before = doc.toString();
  say(tr('Working…'));
  // A game with errors keeps its piece letters, and then the others must keep theirs too.
  const { summary } = await ask('problems');
  const isEnglish = how === 'format' && summary.errors === 0;
  const { text, is_faulty: isFaulty } = await askAbout(how, before, { keeps_letters: !isEnglish });
  if (doc !== editor.doc) return say(tr('The text has changed meanwhile, and is left as it is.'));
  editor.replaceWith(text);
  if (isEnglish && !isFaulty) await change({ pieces: 'en' });
  const done = text === before ? tr('Nothing was changed.') : tr('Done; Undo takes it back.');
  const left = how === 'fix' ? tr('The errors that remain need your choice.')
    : tr('Games with errors stay as they are.');
  say(isFaulty ? `${done} ${left}` : done);
}

function download() {
  const file = new Blob([editor.doc.sliceString(0, editor.doc.length, state.crlf ? '\r\n' : '\n')]);
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: state.name || 'games.pgn' }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function copyLink() {
  if (state.draft) return say(tr('A link holds at most %1 characters. Download this text instead.', longestLinkedText));
  remember(true);
  await Promise.resolve().then(() => navigator.clipboard.writeText(location.href))
    .then(() => say(tr('The link is copied. It holds the text, any rules, the options and the step.')),
      () => say(tr('Copy the address of this page. It holds the text, any rules, the options and the step.')));
}

async function followAddress() {
  const { text, draft, at, legal, dialect = 'standard', pieces = 'en', lang = '', view = '', step = '', lesson,
    name = '', crlf, rules: written = '' } = await restore();
  isReady = false;
  editor.replaceWith(text ?? (draft ? '' : example));
  editor.goTo(Math.max(0, Number(at) || 0));
  rules.text = written;
  Object.assign(state, { legal: legal !== 'false', dialect, pieces, lang, step, name, crlf: Boolean(crlf),
    view: views.includes(view) ? view : 'check', lesson: lessons[Number(lesson) - 1] ? Number(lesson) : 1 });
  await configure().catch(() => change({ dialect: 'standard', pieces: 'en' })
    .then(() => say(tr('The options of this link are not known, and are left out.'))));
  if (draft && text === undefined) say(tr('This long text is only in the browser that made the link.'));
  await showView();
}

const clicks = {
  check: () => goToView('check'),
  trace: () => goToView('trace'),
  lessons: () => (editor.doc.toString() === lessons[state.lesson - 1].text ? goToView('lessons')
    : openLesson(state.lesson)),
  rules() {
    rules.text ||= examples['checks.ag'];
    return goToView('rules');
  },
  open: () => byId('file').click(),
  fix: () => rewrite('fix'),
  format: () => rewrite('format'),
  undo: () => undo(editor.view),
  redo: () => redo(editor.view),
  download,
  link: copyLink,
};
const changes = {
  legal: () => change({ legal: inputById('legal').checked }),
  dialect: () => change({ dialect: inputById('dialect').value }),
  pieces: () => change({ pieces: inputById('pieces').value }),
  lang: () => change({ lang: inputById('lang').value }),
  lesson: () => openLesson(Number(inputById('lesson').value)),
  example() {
    rules.text = examples[inputById('example').value] ?? rules.text;
    inputById('example').value = '';
  },
  file: () => openFile(inputById('file').files?.[0]).finally(() => (inputById('file').value = '')),
  async game() {
    const { place } = await ask('find', { index: Math.max(1, Math.floor(Number(inputById('game').value))) });
    if (place) actions.show(place);
  },
};
for (const [id, action] of Object.entries(clicks)) byId(id).addEventListener('click', action);
for (const [id, action] of Object.entries(changes)) byId(id).addEventListener('change', action);

byId('prediction').addEventListener('submit', async (event) => {
  event.preventDefault();
  if (editor.doc.length > longestWholeTrace) return say(tr('This game is too large to trace.'));
  const { text } = await askAbout('trace', editor.doc.toString(), { rules: rules.text });
  judgePrediction(state.lesson, JSON.parse(text).events, (step) => goToView('trace', String(step)));
});
addEventListener('message', ({ source, data }) => {
  if (!source || source !== document.querySelector('iframe')?.contentWindow) return;
  state.step = String(data);
  remember();
});
addEventListener('dragover', (event) => event.preventDefault());
addEventListener('drop', (event) => {
  if (event.dataTransfer?.files.length) event.preventDefault();
  if ((event.dataTransfer?.files.length ?? 0) > 1) say(tr('Drop one file at a time.'));
  else openFile(event.dataTransfer?.files[0]);
});
addEventListener('popstate', followAddress);

const darkness = matchMedia('(prefers-color-scheme: dark)');
const followDarkness = () => (document.documentElement.dataset.theme = darkness.matches ? 'dark' : 'light');
darkness.addEventListener('change', followDarkness);
followDarkness();
followAddress();
