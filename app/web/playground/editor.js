// The editor. The worker holds a copy of its text, and gets only the changes.
import { defaultKeymap, history, historyKeymap, isolateHistory } from '@codemirror/commands';
import { lintGutter, setDiagnostics } from '@codemirror/lint';
import { StateEffect, StateField } from '@codemirror/state';
import { Decoration, EditorView, highlightActiveLineGutter, keymap, lineNumbers } from '@codemirror/view';
import { ask } from './engine.js';
/** @import { StateEffectType, Text } from '@codemirror/state' */
/** @import { DecorationSet, ViewUpdate } from '@codemirror/view' */
/** @import { Edit, Place, Range } from '../../bindings/js/package/api.d.mts' */
/** @import { Verdict } from './engine.js' */

/** @type {StateEffectType<DecorationSet>} */
const recolour = StateEffect.define();
const colours = StateField.define({
  create: () => Decoration.none,
  update: (old, change) => change.effects.find((effect) => effect.is(recolour))?.value ?? old.map(change.changes),
  provide: (field) => EditorView.decorations.from(field),
});

/** @type {(text: Text, offset: number) => Place} */
function placeIn(text, offset) {
  const line = text.lineAt(offset);
  return { line: line.number, column: offset - line.from + 1 };
}

/** @type {(text: Text, place: Place) => number} */
export function offsetIn(text, { line, column }) {
  return Math.min(text.line(Math.min(line, text.lines)).from + column - 1, text.length);
}

/** @type {(text: Text, range: Range) => {from: number, to: number}} */
export function spanIn(text, range) {
  return { from: offsetIn(text, range), to: offsetIn(text, { line: range.end_line, column: range.end_column }) };
}

/** @param {ViewUpdate} update */
function passOn({ changes, startState: { doc } }) {
  /** @type {[object, string][]} */
  const edits = [];
  changes.iterChanges((from, to, _begin, _end, text) =>
    edits.unshift([{ from: placeIn(doc, from), to: placeIn(doc, to) }, text.toString()]));
  for (const [range, text] of edits) ask('edit', range, text);
}

export class Editor {
  /**
   * @param {HTMLElement} parent
   * @param {(update: ViewUpdate) => void} onUpdate
   * @param {(length: number) => boolean} mayGrowTo
   */
  constructor(parent, onUpdate, mayGrowTo) {
    this.view = new EditorView({
      parent,
      dispatchTransactions: (changes, view) => mayGrowTo(changes.at(-1)?.newDoc.length ?? 0) && view.update(changes),
      extensions: [
        lineNumbers(), highlightActiveLineGutter(), lintGutter(), history(), colours, EditorView.lineWrapping,
        keymap.of([...defaultKeymap, ...historyKeymap]),
        EditorView.contentAttributes.of({ 'aria-label': 'PGN' }),
        // The page opens a dropped file itself, in any encoding.
        EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
        EditorView.updateListener.of((update) => {
          passOn(update);
          onUpdate(update);
        }),
      ],
    });
  }

  get doc() {
    return this.view.state.doc;
  }

  get cursor() {
    return this.view.state.selection.main.head;
  }

  /** @param {number} offset */
  placeOf(offset) {
    return placeIn(this.doc, offset);
  }

  /** @param {Place} place */
  offsetOf(place) {
    return offsetIn(this.doc, place);
  }

  /** @param {Range} range */
  spanOf(range) {
    return spanIn(this.doc, range);
  }

  /** @param {number} offset */
  goTo(offset) {
    const anchor = Math.min(offset, this.doc.length);
    this.view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: 'center' }) });
  }

  /** @param {Edit[]} edits */
  apply(edits) {
    const changes = edits.map((edit) => ({ ...this.spanOf(edit), insert: edit.text }));
    this.view.dispatch({ changes, annotations: isolateHistory.of('full') });
    this.goTo(changes[0].from);
  }

  /**
   * One step for Undo. What both texts start and end with stays, and so does a cursor there.
   * @param {string} text
   */
  replaceWith(text) {
    const old = this.doc.toString();
    const isInCharacter = (/** @type {number} */ at) => (old.charCodeAt(at) & 0xFC00) === 0xDC00;
    let [from, kept] = [0, 0];
    while (from < old.length && old[from] === text[from]) ++from;
    if (isInCharacter(from)) --from;
    while (kept < Math.min(old.length, text.length) - from && old.at(-1 - kept) === text.at(-1 - kept)) ++kept;
    if (isInCharacter(old.length - kept)) --kept;
    const changes = { from, to: old.length - kept, insert: text.slice(from, text.length - kept) };
    this.view.dispatch({ changes, annotations: isolateHistory.of('full') });
  }

  /** @param {Verdict} verdict */
  underline({ diagnostics }) {
    this.view.dispatch(setDiagnostics(this.view.state, diagnostics.map((one) => ({
      ...this.spanOf(one),
      severity: one.severity,
      message: one.message,
    }))));
  }

  /** @param {(Range & {kind: string})[]} marks */
  colour(marks) {
    const ranges = marks.map((mark) => {
      const { from, to } = this.spanOf(mark);
      return Decoration.mark({ class: `pgn-${mark.kind}` }).range(from, to);
    });
    this.view.dispatch({ effects: recolour.of(Decoration.set(ranges, true)) });
  }
}
