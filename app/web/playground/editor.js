// An editor that shows one text after another. Each text has its own steps for Undo.
import { defaultKeymap, history, isolateHistory } from '@codemirror/commands';
import { lintGutter, setDiagnostics } from '@codemirror/lint';
import { EditorState, StateEffect, StateField, Text } from '@codemirror/state';
import { Decoration, EditorView, highlightActiveLineGutter, keymap, lineNumbers } from '@codemirror/view';
import { tr } from '../trace/words.js';
/** @import { Extension, StateEffectType, Transaction } from '@codemirror/state' */
/** @import { DecorationSet } from '@codemirror/view' */
/** @import { Edit, Place, Range } from '../../bindings/js/package/api.d.mts' */

/** @type {StateEffectType<DecorationSet>} */
const recolour = StateEffect.define();
const colours = StateField.define({
  create: () => Decoration.none,
  update: (old, change) => change.effects.find((effect) => effect.is(recolour))?.value ?? old.map(change.changes),
  provide: (field) => EditorView.decorations.from(field),
});

/** @type {(text: Text, offset: number) => Place} */
export function placeIn(text, offset) {
  const line = text.lineAt(offset);
  return { line: line.number, column: offset - line.from + 1 };
}

export class Editor {
  /** @type {WeakMap<Text, EditorState>} */
  #earlier = new WeakMap();
  #extensions;
  /** @type {() => void} Called when other lines come into view. */
  onScroll = () => {};

  /**
   * @param {HTMLElement} parent
   * @param {Extension[]} extensions
   * @param {(change: Transaction) => boolean} mayMake
   */
  constructor(parent, extensions, mayMake) {
    this.#extensions = [
      extensions, lineNumbers(), highlightActiveLineGutter(), lintGutter(), history(), colours, EditorView.lineWrapping,
      keymap.of(defaultKeymap), EditorView.contentAttributes.of({ tabindex: '0' }),
      EditorView.updateListener.of(({ viewportChanged }) => viewportChanged && this.onScroll()),
      EditorState.phrases.of({ get 'Selection deleted'() { return tr('Selection deleted'); } }),
      // The page opens a dropped file itself, in any encoding.
      EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
    ];
    this.view = new EditorView({
      parent,
      extensions: this.#extensions,
      dispatchTransactions: (changes, view) =>
        changes.every((one) => !one.docChanged || mayMake(one)) && view.update(changes),
    });
  }

  get text() {
    return this.view.state.doc;
  }

  get cursor() {
    return this.view.state.selection.main.head;
  }

  /** No step for Undo. @param {Text} text */
  show(text) {
    if (this.text !== Text.empty) this.#earlier.set(this.text, this.view.state);
    this.view.setState(this.#earlier.get(text) ?? EditorState.create({ doc: text, extensions: this.#extensions }));
    this.view.dispatch({ effects: EditorView.scrollIntoView(this.cursor, { y: 'center' }) });
  }

  /** @param {number} offset */
  placeOf(offset) {
    return placeIn(this.text, offset);
  }

  /** @param {Place} place */
  offsetOf({ line, column }) {
    return Math.min(this.text.line(Math.min(line, this.text.lines)).from + column - 1, this.text.length);
  }

  /** @param {Range} range */
  spanOf(range) {
    return { from: this.offsetOf(range), to: this.offsetOf({ line: range.end_line, column: range.end_column }) };
  }

  /** @param {number} offset */
  goTo(offset) {
    const anchor = Math.min(offset, this.text.length);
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
   * @param {StateEffect<unknown>[]} effects
   */
  replaceWith(text, effects = []) {
    const old = this.text.toString();
    const isInCharacter = (/** @type {number} */ at) => (old.charCodeAt(at) & 0xFC00) === 0xDC00;
    let [from, kept] = [0, 0];
    while (from < old.length && old[from] === text[from]) ++from;
    if (isInCharacter(from)) --from;
    while (kept < Math.min(old.length, text.length) - from && old.at(-1 - kept) === text.at(-1 - kept)) ++kept;
    if (isInCharacter(old.length - kept)) --kept;
    const changes = { from, to: old.length - kept, insert: text.slice(from, text.length - kept) };
    this.view.dispatch({ changes, effects, annotations: isolateHistory.of('full') });
  }

  /** @param {(Range & {severity: 'error' | 'warning', message: string})[]} faults */
  underline(faults) {
    this.view.dispatch(setDiagnostics(this.view.state,
      faults.map((one) => ({ ...this.spanOf(one), severity: one.severity, message: one.message }))));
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
