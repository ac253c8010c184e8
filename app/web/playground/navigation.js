// Which document is open, and in which view. Each change of either is an entry in the browser's history.
//
// Back and a reload find the entry's document as it is now. The same address followed as a link opens the text that it
// holds, as a document of its own. An entry that the page has seen has a `history.state`, and a link has none.
import { tr } from '../trace/words.js';
import { newDocument } from './document.js';
import { areOwnRules, givenText, hasOwnText, lessonDocument } from './given.js';
import { chooseLanguage, pieceLetters } from './language.js';
import * as library from './library.js';
import { readLink, writeLink } from './link.js';
import { noteProgress, prefer, preferences, progressIn } from './preferences.js';
import { say } from './status.js';
import { state, update, watch } from './store.js';
import { inTurn } from './tasks.js';
/** @import { Doc } from './document.js' */
/** @import { Link } from './link.js' */
/** @import { State } from './store.js' */

// Browsers refuse to change the address more than about 100 times in 30 seconds.
const addressPause = 400;
let addressTimer = 0;
let lastWritten = 0;
/** While the page catches up with Back or a link, the address is ahead of the state. */
let entriesToFollow = 0;

/** @type {Map<string, string>} For Undo: the document whose place each took. */
const replaced = new Map();
/** @type {Map<string, {id: string, text: Doc['text']}>} For Redo: the one that took the place of that text. */
const undone = new Map();
/** @type {Map<string, string>} The id under which this tab's version went on, after another tab had changed it. */
const splits = new Map();
/** @type {Doc | undefined} One that was deleted stays so if Back shows it again, until it is changed. */
let revisited;

export function writeEntry() {
  clearTimeout(addressTimer);
  addressTimer = 0;
  if (entriesToFollow > 0) return;
  lastWritten = Date.now();
  history.replaceState({ ownId: state.ownId }, '', `#${writeLink(state, preferences().language)}`);
}

/** @param {Partial<State>} changes */
export function visit(changes) {
  if (addressTimer) writeEntry();
  if (entriesToFollow === 0) history.pushState(history.state, '');
  say('');
  splits.delete(changes.doc?.id ?? '');
  const isOther = changes.doc && changes.doc.id !== state.doc.id;
  update({ ...(isOther && { step: '', query: '', cursor: undefined }), ...changes, visit: state.visit + 1 });
}

/** @param {Doc} doc */
const homeOf = ({ lesson }) => (lesson ? 'lessons' : 'check');
/** @param {Doc} doc */
const viewFor = (doc) => (state.view === 'rules' ? 'rules' : homeOf(doc));

/** Undo brings back the open one. @type {(doc: Doc, changes?: Partial<State>) => void} */
export function replaceDocument(doc, changes) {
  if (doc.id !== state.doc.id) replaced.set(doc.id, state.doc.id);
  visit({ doc, view: viewFor(doc), ...changes });
}

export const canReturn = () => replaced.has(state.doc.id);
export const canAdvance = () => undone.get(state.doc.id)?.text.eq(state.doc.text) ?? false;

export const returnToReplaced = () => inTurn(async () => {
  const { id } = state.doc;
  const doc = await library.load(replaced.get(id) ?? '');
  if (!doc) return;
  undone.set(doc.id, { id, text: doc.text });
  visit({ doc, view: viewFor(doc) });
});

export const advanceToReplacement = () => inTurn(async () => {
  const doc = await library.load(undone.get(state.doc.id)?.id ?? '');
  undone.delete(state.doc.id);
  if (doc) visit({ doc, view: viewFor(doc) });
});

/** The one that was open last in this tab, or else in any, or else the example. */
export async function ownDocument() {
  if (state.visit > 0 && !state.doc.lesson) return state.doc;
  const latest = async () => (await library.list()).find(({ lesson, size }) => !lesson && size > 0)?.id ?? '';
  return await library.load(state.ownId) ?? await library.load(await latest()) ?? newDocument({ text: givenText(0) });
}

/** @param {number} lesson */
const documentOfLesson = async (lesson) => await library.load(progressIn(lesson).id ?? '') ?? lessonDocument(lesson);

/** @param {number} lesson */
export const openLesson = (lesson) =>
  inTurn(async () => visit({ doc: await documentOfLesson(lesson), view: 'lessons' }));

/** Trace and Rules are about the open document, whoever's it is. @param {string} view */
export const openView = (view) => inTurn(async () => {
  const { lesson } = state.doc;
  if (view === 'check' && lesson) visit({ doc: await ownDocument(), view });
  else if (view === 'lessons' && !lesson) visit({ doc: await documentOfLesson(preferences().lesson), view });
  else if (view !== state.view) visit({ view });
});

/** @type {(link: Link, isRevisit: boolean) => Promise<Doc>} */
async function documentOfLink({ doc, hasText, draft }, isRevisit) {
  if (draft && (isRevisit || !hasText)) {
    const saved = await library.load(splits.get(draft) ?? draft, doc);
    if (saved) return saved;
    if (hasText) return (revisited = { ...doc, id: draft });
    say(tr('This long text is not saved in this browser. It was deleted, or the link is from another.'));
    return doc;
  }
  if (hasText) return library.savedTwinOf(doc);
  if (doc.lesson) return documentOfLesson(doc.lesson);
  return location.hash ? { ...doc, text: givenText(0) } : ownDocument();
}

/** Chromium forgets `history.state` if the address changes just as a reload starts. */
const isReloading = () => state.visit === 0 &&
  performance.getEntriesByType('navigation').some((entry) => 'type' in entry && entry.type === 'reload');

export function followAddress() {
  ++entriesToFollow;
  return inTurn(async () => {
    try {
      if (entriesToFollow > 1) return;
      const entry = history.state ?? (isReloading() ? {} : undefined);
      const link = readLink(location.hash.slice(1), pieceLetters());
      say(link.hasUnknownOption ? tr('The options of this link are not known, and are left out.') : '');
      if (link.language && (!entry || !preferences().language)) await chooseLanguage(link.language);
      const doc = await documentOfLink(link, Boolean(entry));
      const view = ['rules', 'trace'].includes(link.place.view) ? link.place.view : homeOf(doc);
      update({ doc, ownId: entry?.ownId ?? state.ownId, ...link.place, view, visit: state.visit + 1 });
    } finally {
      --entriesToFollow;
      if (state.visit > 0) writeEntry();
    }
  });
}

watch(({ doc }) => [doc], ({ doc }) => {
  // Opening a saved document changes nothing, so two tabs can look at one.
  const isChanged = library.isKept(doc.id) ? !library.has(doc)
    : doc !== revisited && (hasOwnText(doc) || areOwnRules(doc.rules));
  if (isChanged) library.keep(doc);
  else library.hold(doc);
  if (doc.lesson && library.isKept(doc.id) && progressIn(doc.lesson).id !== doc.id) {
    noteProgress(doc.lesson, { id: doc.id });
  }
});
watch(({ doc }) => [doc.lesson], ({ doc }) => doc.lesson && prefer({ lesson: doc.lesson }));

watch(({ doc, step, cursor, query }) => [doc.text, doc.rules, step, cursor, query], () => {
  addressTimer ||= setTimeout(writeEntry, lastWritten + addressPause - Date.now());
});
watch(({ doc, view, language, visit: count }) => [doc.id, doc.options, view, language, count], () => writeEntry());

library.listeners.split = (id, copy) => {
  splits.set(id, copy.id);
  if (id === state.doc.id) update({ doc: copy });
  else if (id === state.ownId) update({ ownId: copy.id });
  say(tr('Another tab has changed this text too. Both versions are under Saved.'));
};
addEventListener('popstate', followAddress);
