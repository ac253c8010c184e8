// The list of errors and warnings, with their repairs.
import { byId, make, makeButton, reveal } from '../trace/dom.js';
import { tr } from '../trace/words.js';
import { previewRepair } from './board_pane.js';
import { grouped, placeLink, refill, wordsOf } from './lists.js';
import { state } from './store.js';
import { editor, showPlace } from './text_pane.js';
/** @import { Diagnostic, Edit } from '../../bindings/js/package/api.d.mts' */
/** @import { Verdict } from './engine.js' */

/** @type {{id: string, diagnostics: Diagnostic[]}} */
let shown = { id: '', diagnostics: [] };

/** @param {{message: string, edits: Edit[]}} repair */
function repairButton({ message, edits }) {
  const { text } = editor;
  const button = makeButton('repair', () => text === editor.text && editor.apply(edits), message);
  const preview = () => text === editor.text && previewRepair(edits);
  for (const type of ['pointerenter', 'focus']) button.addEventListener(type, preview);
  for (const type of ['pointerleave', 'blur']) button.addEventListener(type, () => previewRepair(undefined));
  return button;
}

/** @param {Verdict['diagnostics'][0]} one */
function itemOf(one) {
  const { notes, repairs = [] } = one;
  // Where the notes have boards, the last ones say what the repairs say.
  const ownNotes = notes.slice(0, notes.length - (notes.some(({ figure }) => figure) ? repairs.length : 0));
  return make('li', '', make('p', '', placeLink(one, showPlace), ...wordsOf(one)),
    ...ownNotes.map((note) => make('p', 'faint', placeLink(note, showPlace), ` ${note.message}`)),
    ...repairs.map(repairButton),
    make('details', '', make('summary', 'faint', tr('Why? (%1)', one.name)), one.explanation));
}

/**
 * Of the kinds that have become more, the one nearest to the cursor. An error goes before a warning.
 * @type {(now: Diagnostic[], before: Diagnostic[]) => Diagnostic | undefined}
 */
function newestOf(now, before) {
  /** @type {Map<string, number>} */
  const growth = new Map();
  for (const { message } of now) growth.set(message, (growth.get(message) ?? 0) + 1);
  for (const { message } of before) growth.set(message, (growth.get(message) ?? 0) - 1);
  const distance = (/** @type {Diagnostic} */ one) => Math.abs(editor.offsetOf(one) - editor.cursor);
  // A full list can gain one and lose its like, so one on the cursor's line counts as new too.
  const { line } = editor.placeOf(editor.cursor);
  const mildness = (/** @type {Diagnostic} */ one) => Number(one.severity !== 'error');
  return now.filter((one) => (growth.get(one.message) ?? 0) > 0 || one.line === line)
    .sort((one, other) => mildness(one) - mildness(other) || distance(one) - distance(other))[0];
}

/** @param {Verdict} verdict */
export function showDiagnostics({ diagnostics, summary }) {
  const pane = byId('diagnostics');
  const items = diagnostics.map(itemOf);
  const unshown = summary.errors + summary.warnings - diagnostics.length;
  if (unshown > 0) items.push(make('li', 'faint', tr('Not shown, farther from the last edit: %1', grouped(unshown))));
  refill(pane, items.length > 0 ? items : [make('li', 'holds', tr('✓ No errors and no warnings.'))]);
  byId('counts').textContent = tr('Errors: %1. Warnings: %2.', grouped(summary.errors), grouped(summary.warnings));

  const isEdited = shown.id === state.doc.id;
  const newest = isEdited ? newestOf(diagnostics, shown.diagnostics) : undefined;
  shown = { id: state.doc.id, diagnostics };
  if (!isEdited) pane.scrollTop = 0;
  if (!newest) return;
  const item = items[diagnostics.findIndex((one) => one === newest)];
  item.ariaCurrent = 'true';
  reveal(pane, item, item.children[0]);
  if (!editor.view.hasFocus) return;
  // On a phone the page scrolls too, but never so far that the cursor is lost.
  item.children[0].scrollIntoView({ block: 'nearest' });
  editor.view.dispatch({ scrollIntoView: true });
}
