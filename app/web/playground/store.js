// The one state of the page. Panes watch it, and change it only through `update`.
import { newDocument } from './document.js';
/** @import { Doc } from './document.js' */

/**
 * @typedef {object} State
 * @property {Doc} doc  the open one
 * @property {string} ownId  of the last document that was no lesson's
 * @property {string} view
 * @property {string} step  the trace's place
 * @property {number | undefined} cursor  or else it is where it was when the document was last open
 * @property {string} query
 * @property {string} language
 * @property {number} visit  counts the steps through the history; before the first there is nothing to show
 */

/** @type {Readonly<State>} */
export let state =
  { doc: newDocument(), ownId: '', view: 'check', step: '', cursor: 0, query: '', language: 'en', visit: 0 };

/** @type {(() => void)[]} */
const watchers = [];

/** @param {Partial<State>} changes */
export function update(changes) {
  const doc = changes.doc ?? state.doc;
  state = { ...state, ...changes, ...(doc.lesson ? {} : { ownId: doc.id }) };
  if (state.visit > 0) for (const watcher of watchers) watcher();
}

/** @param {Partial<Doc>} changes */
export const updateDocument = (changes) => update({ doc: { ...state.doc, ...changes } });

/**
 * Calls `react` whenever one of the values that `partsOf` picks is no longer the same.
 * @type {(partsOf: (state: State) => unknown[], react: (state: State) => unknown) => void}
 */
export function watch(partsOf, react) {
  /** @type {unknown[] | undefined} */
  let last;
  watchers.push(() => {
    const parts = partsOf(state);
    if (last?.every((part, index) => part === parts[index])) return;
    last = parts;
    react(state);
  });
}
