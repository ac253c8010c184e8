// The rule editor, and the values that its rules give the text.
import { defaultKeymap, history, historyKeymap, isolateHistory } from '@codemirror/commands';
import { lintGutter, setDiagnostics } from '@codemirror/lint';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import captures from '../../../data/teaching/rules/captures.ag';
import checks from '../../../data/teaching/rules/checks.ag';
import depth from '../../../data/teaching/rules/depth.ag';
import { byId, make, makeButton } from '../trace/dom.js';
import { tr } from '../trace/words.js';
import { offsetIn, spanIn } from './editor.js';
/** @import { Edit, Place, Range } from '../../bindings/js/package/api.d.mts' */

/**
 * @typedef {Range & {severity: 'error' | 'warning', message: string, notes: (Place & {message: string})[],
 *                    fixes: Edit[]}} Fault
 * @typedef {{values: string, faults: Fault[], valid?: boolean}} Outcome
 * @typedef {{reason?: string, diagnostics: Fault[], games: Outcome[], count?: number, whole?: Outcome,
 *            path: {symbol: string, text: string, values: string}[]}} Findings
 */

/** @type {Record<string, string>} */
export const examples = { 'checks.ag': checks, 'depth.ag': depth, 'captures.ag': captures };

/** @type {(at: Place, go: (place: Place) => void) => HTMLElement} */
const link = (at, go) => makeButton('place', () => go(at), `${at.line}:${at.column}`);

/** @type {(fault: Fault) => (Node | string)[]} */
const wordsOf = ({ severity, message }) =>
  [' ', make('b', severity, severity === 'error' ? tr('Error') : tr('Warning')), `: ${message}`];

export class RulesPane {
  /**
   * @param {() => void} onChange
   * @param {(length: number) => boolean} mayGrowTo
   * @param {(place: Place) => void} showInText
   */
  constructor(onChange, mayGrowTo, showInText) {
    this.showInText = showInText;
    this.view = new EditorView({
      parent: byId('rule-editor'),
      dispatchTransactions: (changes, view) => mayGrowTo(changes.at(-1)?.newDoc.length ?? 0) && view.update(changes),
      extensions: [
        lineNumbers(), lintGutter(), history(), EditorView.lineWrapping,
        keymap.of([...defaultKeymap, ...historyKeymap]),
        EditorView.contentAttributes.of({ 'aria-labelledby': 'rules-title' }),
        EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
        EditorView.updateListener.of(({ docChanged }) => docChanged && onChange()),
      ],
    });
  }

  get text() {
    return this.view.state.doc.toString();
  }

  /** One step for Undo. */
  set text(insert) {
    if (insert === this.text) return;
    const changes = { from: 0, to: this.view.state.doc.length, insert };
    this.view.dispatch({ changes, annotations: isolateHistory.of('full') });
  }

  /** @param {Place} place */
  show(place) {
    this.view.dispatch({ selection: { anchor: offsetIn(this.view.state.doc, place) }, scrollIntoView: true });
    this.view.focus();
  }

  /** @param {Fault} fault  in the rules */
  ruleFaultItem(fault) {
    const { doc } = this.view.state;
    const go = (/** @type {Place} */ place) => this.show(place);
    const repair = (/** @type {Edit} */ edit) =>
      doc === this.view.state.doc && this.view.dispatch({ changes: { ...spanIn(doc, edit), insert: edit.text } });
    return make('li', '', make('p', '', link(fault, go), ...wordsOf(fault)),
      ...fault.notes.map((note) => make('p', 'faint', link(note, go), ` ${note.message}`)),
      ...fault.fixes.map((edit) => makeButton('repair', () => repair(edit), tr("Write '%1'", edit.text))));
  }

  /** @type {(title: string, outcome: Outcome) => HTMLElement} */
  outcomeItem(title, { values, faults, valid = true }) {
    const lines = faults.map((fault) => make('p', '', link(fault, this.showInText), ...wordsOf(fault), ' ',
      ...fault.notes.map((note) => makeButton('place', () => this.show(note), note.message))));
    return make('li', '', make('b', '', title), ' ', make('code', 'synthesized', values),
      valid ? '' : make('b', 'error', ` ${tr('has errors')}`), ...lines);
  }

  /** @param {Findings} findings  about the rules as they are now */
  showFindings({ reason, diagnostics, games, count = 0, whole, path }) {
    const { state } = this.view;
    this.view.dispatch(setDiagnostics(state, diagnostics.map(({ severity, message, ...range }) =>
      ({ ...spanIn(state.doc, range), severity, message }))));
    const atCursor = path.map(({ symbol, text, values }) =>
      make('p', '', make('b', '', symbol), ' ', make('code', 'faint', text), ' ', make('code', '', values)));
    byId('values').replaceChildren(
      ...diagnostics.map((fault) => this.ruleFaultItem(fault)),
      ...games.map((game, index) => this.outcomeItem(tr('Game %1', index + 1), game)),
      count > games.length ? make('li', 'faint', tr('%1 more', count - games.length)) : '',
      whole ? this.outcomeItem('File', whole) : '',
      path.length > 0 ? make('li', 'at-cursor', make('p', 'faint', tr('At the cursor')), ...atCursor) : '',
      reason ? make('li', 'faint', reason) : '');
  }
}
