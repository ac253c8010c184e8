// The editor of the open document's text. The worker holds a copy of that text, and gets only the changes.
import { invertedEffects, redo as redoEdit, redoDepth, undo as undoEdit, undoDepth } from '@codemirror/commands';
import { StateEffect } from '@codemirror/state';
import { EditorView, keymap, runScopeHandlers } from '@codemirror/view';
import { byId, inputById } from '../trace/dom.js';
import { tr } from '../trace/words.js';
import { edited, largestText, newDocument } from './document.js';
import { Editor, placeIn } from './editor.js';
import { ask, configure } from './engine.js';
import { hasOwnText } from './given.js';
import { advanceToReplacement, canAdvance, canReturn, replaceDocument, returnToReplaced } from './navigation.js';
import { say, sayTooLarge } from './status.js';
import { state, update, watch } from './store.js';
/** @import { StateEffectType, Text, Transaction } from '@codemirror/state' */
/** @import { ViewUpdate } from '@codemirror/view' */
/** @import { Place } from '../../bindings/js/package/api.d.mts' */
/** @import { Options } from './document.js' */

/** @type {StateEffectType<Partial<Options>[]>} The options before and after a change of text, which Undo swaps. */
export const changeOptions = StateEffect.define();

/** @type {(before: Text, from: number, to: number, text: Text) => void} */
const tellWorker = (before, from, to, text) =>
  void ask('edit', { from: placeIn(before, from), to: placeIn(before, to) }, text.toString());

/** @param {ViewUpdate} change */
function takeOver({ changes, docChanged, selectionSet, startState, transactions }) {
  /** @type {[number, number, Text][]} */
  const edits = [];
  changes.iterChanges((from, to, _begin, _end, text) => edits.unshift([from, to, text]));
  for (const edit of edits) tellWorker(startState.doc, ...edit);
  let doc = docChanged ? edited(state.doc, editor.text, changes) : state.doc;
  for (const effect of transactions.flatMap(({ effects }) => effects)) {
    if (effect.is(changeOptions)) doc = { ...doc, options: { ...doc.options, ...effect.value[1] } };
  }
  if (doc !== state.doc || selectionSet) update({ doc, cursor: editor.cursor });
}

/** Whether all the text was selected, and is typed over, pasted over or deleted. @param {Transaction} change */
function replacesAll(change) {
  const { doc, selection: { main: { from, to } } } = change.startState;
  const isBlankAround = doc.length - to + from < 1000 && !(doc.sliceString(0, from) + doc.sliceString(to)).trim();
  let isGone = false;
  change.changes.iterChangedRanges((begin, end) => (isGone ||= begin <= from && to <= end));
  return from < to && isBlankAround && isGone && (change.isUserEvent('input') || change.isUserEvent('delete'));
}

/** @param {Transaction} change */
function mayMake(change) {
  if (change.newDoc.length > largestText) return Boolean(sayTooLarge());
  if (!replacesAll(change) || !hasOwnText(state.doc)) return true;
  const { options, rules, lesson } = state.doc;
  const cursor = change.newSelection.main.head;
  replaceDocument(newDocument({ text: change.newDoc, options, rules, lesson }), { cursor });
  say(tr('This is a new text. The one before it is under Saved, and Undo brings it back.'));
  return false;
}

/** @type {() => boolean} */
export const undo = () => undoEdit(editor.view) || Boolean(canReturn() && returnToReplaced());
/** @type {() => boolean} */
export const redo = () => (canAdvance() ? Boolean(advanceToReplacement()) : redoEdit(editor.view));

export const editor = new Editor(byId('editor'), [
  EditorView.contentAttributes.of({ 'aria-label': 'PGN' }),
  keymap.of([{ key: 'Mod-z', run: undo }, { key: 'Mod-y', run: redo }, { key: 'Mod-Shift-z', run: redo }]
    .map((binding) => ({ ...binding, scope: 'editor page', preventDefault: true }))),
  invertedEffects.of(({ effects }) =>
    effects.flatMap((effect) => (effect.is(changeOptions) ? [changeOptions.of([...effect.value].reverse())] : []))),
  EditorView.updateListener.of(takeOver),
], mayMake);

/** @param {Place} place */
export function showPlace(place) {
  editor.goTo(editor.offsetOf(place));
  byId('editor').scrollIntoView({ block: 'nearest' });
}

// The keys work after a click on any button too. A field for text has its own steps.
addEventListener('keydown', (event) => {
  const isInField = document.activeElement?.closest('.cm-editor, dialog, input:not([type=checkbox], [type=file])');
  if (!isInField && state.view !== 'trace' && runScopeHandlers(editor.view, event, 'page')) event.preventDefault();
});

watch(({ doc, language }) => [doc.options, language], ({ doc, language }) => configure(doc.options, language));
watch(({ doc, cursor }) => [doc.text, cursor], ({ doc: { text }, cursor }) => {
  if (text !== editor.text) {
    tellWorker(editor.text, 0, editor.text.length, text);
    editor.show(text);
  }
  if (cursor !== undefined && cursor !== editor.cursor) editor.goTo(cursor);
});
watch(({ doc }) => [doc], () => {
  inputById('undo').ariaDisabled = String(undoDepth(editor.view.state) === 0 && !canReturn());
  inputById('redo').ariaDisabled = String(redoDepth(editor.view.state) === 0 && !canAdvance());
});
