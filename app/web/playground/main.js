// The controls around the panes. Each pane binds its own, and watches the store.
import { byId, inputById } from '../trace/dom.js';
import { tr } from '../trace/words.js';
import './checking.js';
import { newDocument } from './document.js';
import { download, downloadAsUtf8, encodings, openFile, readAs } from './file_io.js';
import { chooseLanguage, fill, useLanguage } from './language.js';
import './lesson_pane.js';
import { longestLinkedText, views } from './link.js';
import { followAddress, openView, ownDocument, replaceDocument, writeEntry } from './navigation.js';
import { fix, format } from './rewriting.js';
import { showSaved, titleOf } from './saved_pane.js';
import { say } from './status.js';
import { state, updateDocument, watch } from './store.js';
import { inTurn } from './tasks.js';
import { editor, redo, undo } from './text_pane.js';
/** @import { Options } from './document.js' */

async function copyLink() {
  if (state.doc.text.length > longestLinkedText) {
    return say(tr('A link holds at most %1 characters. Download this text instead.', longestLinkedText));
  }
  writeEntry();
  await Promise.resolve().then(() => navigator.clipboard.writeText(location.href))
    .then(() => say(tr('The link is copied. It holds the text, any rules, the options and the step.')),
      () => say(tr('Copy the address of this page. It holds the text, any rules, the options and the step.')));
}

/** @param {Partial<Options>} changes */
const choose = (changes) => updateDocument({ options: { ...state.doc.options, ...changes } });

const clicks = {
  ...Object.fromEntries(views.map((view) => [view, () => openView(view)])),
  new: () => inTurn(async () => {
    replaceDocument(newDocument({ options: (await ownDocument()).options }));
    editor.view.focus();
  }),
  open: () => byId('file').click(),
  saved: showSaved,
  fix,
  format,
  undo,
  redo,
  download,
  'as-utf8': downloadAsUtf8,
  link: copyLink,
};
const changes = {
  legal: () => choose({ legal: inputById('legal').checked }),
  dialect: () => choose({ dialect: inputById('dialect').value }),
  pieces: () => choose({ pieces: inputById('pieces').value }),
  lang() {
    const { value } = inputById('lang');
    say('');
    return inTurn(() => chooseLanguage(value));
  },
  encoding: () => readAs(inputById('encoding').value).finally(showDocument),
  file() {
    const [file] = inputById('file').files ?? [];
    return file && openFile(file).finally(() => (inputById('file').value = ''));
  },
};
for (const [id, action] of Object.entries(clicks)) byId(id).addEventListener('click', action);
for (const [id, action] of Object.entries(changes)) byId(id).addEventListener('change', action);

function showDocument() {
  const { name, lesson, encoding, options: { legal, dialect, pieces } } = state.doc;
  byId('name').textContent = name || lesson ? titleOf(state.doc) : '';
  byId('invitation').hidden = Boolean(name || lesson);
  // Unicode shows itself, so only other encodings are a matter of choice.
  byId('reading').hidden = !encoding || encoding.startsWith('UTF-');
  byId('as-utf8').hidden = !encoding;
  fill('encoding', [...new Set([...encodings, encoding])].map((one) => [one, one]), encoding);
  // Only a board can read descriptive notation.
  inputById('legal').checked = legal || dialect === 'descriptive';
  inputById('legal').disabled = dialect === 'descriptive';
  inputById('dialect').value = dialect;
  inputById('pieces').value = pieces;
}

watch(({ doc, language }) => [doc.id, doc.encoding, doc.options, language], showDocument);
watch(({ view }) => [view], ({ view }) => {
  document.body.dataset.view = view;
  for (const one of views) byId(one).ariaPressed = String(one === view);
});

addEventListener('dragover', (event) => event.preventDefault());
addEventListener('drop', (event) => {
  const [file, another] = event.dataTransfer?.files ?? [];
  if (file) event.preventDefault();
  if (another) say(tr('Drop one file at a time.'));
  else if (file) openFile(file);
});
addEventListener('unhandledrejection', ({ reason }) => say(reason.message));

const darkness = matchMedia('(prefers-color-scheme: dark)');
const followDarkness = () => (document.documentElement.dataset.theme = darkness.matches ? 'dark' : 'light');
darkness.addEventListener('change', followDarkness);
followDarkness();

// Until the first document is open, anything typed would belong to none.
document.body.inert = true;
inTurn(useLanguage);
followAddress().finally(() => (document.body.inert = false));
