// The rule editor, and the values that its rules give the text.
import { historyKeymap } from '@codemirror/commands';
import { EditorView, keymap } from '@codemirror/view';
import { byId, inputById, make, makeButton } from '../trace/dom.js';
import { tr } from '../trace/words.js';
import { newId } from './document.js';
import { Editor } from './editor.js';
import { askAbout } from './engine.js';
import { areOwnRules, exampleRules, givenRules } from './given.js';
import { fill } from './language.js';
import { placeLink, wordsOf } from './lists.js';
import { replaceDocument } from './navigation.js';
import { say } from './status.js';
import { state, updateDocument, watch } from './store.js';
import { oneAtATime } from './tasks.js';
import { editor as textEditor, showPlace } from './text_pane.js';
/** @import { Text } from '@codemirror/state' */
/** @import { Edit, Place, Range } from '../../bindings/js/package/api.d.mts' */

/**
 * @typedef {Range & {severity: 'error' | 'warning', message: string, notes: (Place & {message: string})[],
 *                    fixes: Edit[]}} Fault
 * @typedef {{values: string, faults: Fault[], valid?: boolean}} Outcome
 * @typedef {{reason?: string, diagnostics: Fault[], games: Outcome[], count?: number, whole?: Outcome,
 *            path: {symbol: string, text: string, values: string}[]}} Findings
 */

const longestRules = 20_000;
const longestEvaluatedText = 200_000;

/** @param {Text} rules */
const fit = ({ length }) =>
  length <= longestRules || Boolean(say(tr('The rules may have at most %1 characters.', longestRules)));

const editor = new Editor(byId('rule-editor'), [
  keymap.of(historyKeymap),
  EditorView.contentAttributes.of({ 'aria-labelledby': 'rules-title' }),
  EditorView.updateListener.of((change) => change.docChanged && updateDocument({ rules: change.state.doc })),
], ({ newDoc }) => fit(newDoc));

/** Rules that someone wrote stay saved with their text, and a copy of that gets the new ones. @param {Text} rules */
export function replaceRules(rules) {
  const { doc } = state;
  if (!fit(rules)) return false;
  const id = areOwnRules(doc.rules) && !doc.rules.eq(rules) ? newId() : doc.id;
  replaceDocument({ ...doc, id, rules }, { view: 'rules' });
  return true;
}

/** @param {Place} place */
function showInRules(place) {
  editor.goTo(editor.offsetOf(place));
  editor.view.focus();
}

/** @param {Fault} fault  in the rules */
function ruleFaultItem(fault) {
  const { text } = editor;
  const repair = (/** @type {Edit} */ edit) => {
    if (text === editor.text) editor.apply([edit]);
    editor.view.focus();
  };
  return make('li', '', make('p', '', placeLink(fault, showInRules), ...wordsOf(fault)),
    ...fault.notes.map((note) => make('p', 'faint', placeLink(note, showInRules), ` ${note.message}`)),
    ...fault.fixes.map((edit) => makeButton('repair', () => repair(edit), tr("Write '%1'", edit.text))));
}

/** @type {(title: string, outcome: Outcome) => HTMLElement} */
function outcomeItem(title, { values, faults, valid = true }) {
  const lines = faults.map((fault) => make('p', '', placeLink(fault, showPlace), ...wordsOf(fault), ' ',
    ...fault.notes.map((note) => makeButton('place', () => showInRules(note), note.message))));
  return make('li', '', make('b', '', title), ' ', make('code', 'synthesized', values),
    valid ? '' : make('b', 'error', ` ${tr('has errors')}`), ...lines);
}

/** @param {Findings} findings */
function showFindings({ reason, diagnostics, games, count = 0, whole, path }) {
  editor.underline(diagnostics);
  const atCursor = path.map(({ symbol, text, values }) =>
    make('p', '', make('b', '', symbol), ' ', make('code', 'faint', text), ' ', make('code', '', values)));
  byId('values').replaceChildren(
    ...diagnostics.map(ruleFaultItem),
    ...games.map((game, index) => outcomeItem(tr('Game %1', index + 1), game)),
    count > games.length ? make('li', 'faint', tr('%1 more', count - games.length)) : '',
    whole ? outcomeItem('File', whole) : '',
    path.length > 0 ? make('li', 'at-cursor', make('p', 'faint', tr('At the cursor')), ...atCursor) : '',
    reason ? make('li', 'faint', reason) : '');
}

const evaluate = oneAtATime(async () => {
  const { doc } = state;
  if (doc.text.length > longestEvaluatedText) {
    const refusal = tr('Rules run here on at most %1 characters.', longestEvaluatedText);
    byId('values').replaceChildren(make('li', '', refusal));
    return;
  }
  const cursor = new TextEncoder().encode(doc.text.sliceString(0, textEditor.cursor)).length;
  const findings = await askAbout('attributes', doc, { rules: doc.rules.toString(), cursor });
  if (doc === state.doc) showFindings(findings);
});

byId('example').addEventListener('change', () => {
  replaceRules(givenRules(inputById('example').value));
  inputById('example').value = '';
});
watch(({ language }) => [language], () =>
  fill('example', [['', tr('Examples')], ...Object.keys(exampleRules).map((name) => [name, name])], ''));
watch(({ doc }) => [doc.rules], ({ doc }) => doc.rules === editor.text || editor.show(doc.rules));
watch(({ view, visit: count }) => [view, count], ({ view, doc }) =>
  view === 'rules' && doc.rules.length === 0 && updateDocument({ rules: givenRules('checks.ag') }));
watch(({ doc, view, cursor, language }) => [doc, view, cursor, language], ({ view }) => view === 'rules' && evaluate());
