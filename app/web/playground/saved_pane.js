// The list of saved texts, where each can be opened or deleted.
import { byId, make, makeButton } from '../trace/dom.js';
import { tr } from '../trace/words.js';
import { newDocument } from './document.js';
import { lessonDocument } from './given.js';
import { lessons } from './lessons.js';
import * as library from './library.js';
import { refill } from './lists.js';
import { replaceDocument } from './navigation.js';
import { state, update } from './store.js';
import { inTurn } from './tasks.js';
/** @import { Entry } from './library.js' */

const dialog = /** @type {HTMLDialogElement} */ (byId('saved-texts'));

/** @param {number} bytes */
function sizeInWords(bytes) {
  const [unit, size] = bytes < 1e6 ? ['kilobyte', Math.max(0.1, bytes / 1e3)] : ['megabyte', bytes / 1e6];
  return size.toLocaleString(document.documentElement.lang, { style: 'unit', unit, maximumFractionDigits: 1 });
}

/** @param {{name: string, lesson: number}} doc */
export const titleOf = ({ name, lesson }) =>
  name || (lesson ? tr(lessons[lesson - 1].title) : tr('Text without a name'));

/** @param {string} id */
const open = (id) => inTurn(async () => {
  const doc = await library.load(id);
  dialog.close();
  if (doc) replaceDocument(doc);
});

/** @param {string} id */
const remove = (id) => inTurn(async () => {
  // In place, so that the text leaves the address too.
  const { lesson } = state.doc;
  if (id === state.doc.id) update({ doc: lesson ? lessonDocument(lesson) : newDocument(), query: '', cursor: 0 });
  await library.remove(id);
  await showList();
});

/** @param {Entry} entry */
async function itemOf(entry) {
  const { id, changed, size, text } = entry;
  const time = !changed ? make('b', 'error', tr('not saved'))
    : new Date(changed).toLocaleString(document.documentElement.lang, { dateStyle: 'medium', timeStyle: 'short' });
  const buttons = make('div', 'group');
  const offer = () =>
    refill(buttons, [makeButton('open', () => open(id), tr('Open')), makeButton('delete', confirm, tr('Delete'))]);
  // Keep stands where Delete stood, so that a double click deletes nothing.
  const confirm = () => refill(buttons,
    [makeButton('error', () => remove(id), tr('Delete for good')), makeButton('', offer, tr('Keep it'))]);
  offer();
  const item = make('li', '', make('div', '',
    make('p', '', make('b', '', titleOf(entry)), ' ', make('span', 'faint', `${sizeInWords(size)}, `, time)),
    make('code', 'faint', await text.slice(0, 400).text())), buttons);
  if (id === state.doc.id) item.ariaCurrent = 'true';
  return item;
}

async function showList() {
  const entries = await library.list();
  const items = await Promise.all(entries.map(itemOf));
  refill(byId('saved-list'), items.length > 0 ? items : [make('li', 'faint', tr('Nothing is saved yet.'))]);
  const total = entries.reduce((sum, { size }) => sum + size, 0);
  byId('saved-size').textContent = total > 0 ? sizeInWords(total) : '';
}

export const showSaved = () => inTurn(async () => {
  await showList();
  dialog.showModal();
});

library.listeners.saving = (works) => (byId('unsaved').hidden = works);
