// A document is one value. A change makes a new one with the same id, and another text is another document.
import { Text } from '@codemirror/state';
/** @import { ChangeDesc, ChangeSet } from '@codemirror/state' */

/**
 * @typedef {{legal: boolean, dialect: string, pieces: string}} Options
 *
 * @typedef {object} Doc
 * @property {string} id
 * @property {string} name  of its file, or empty
 * @property {Text} text
 * @property {Text} rules  its attribute rules
 * @property {Options} options
 * @property {number} lesson  the one that it belongs to, from 1, or 0
 * @property {string} encoding  empty for UTF-8
 * @property {boolean} hasMark  a byte order mark
 * @property {string} lineEnd  the commonest one, which new lines get
 * @property {Uint8Array | null} original  the file as it was opened, unless it is UTF-8 with one kind of line end
 * @property {ChangeDesc | null} edits  where the text has changed since `original`
 */

export const largestText = 50_000_000;
export const dialects = ['standard', 'descriptive', 'simple'];
/** @type {Options} */
export const usualOptions = { legal: true, dialect: 'standard', pieces: 'en' };

/** It never looks like a number, as the keys of the first version do. */
export const newId = () => `d${crypto.getRandomValues(new BigUint64Array(1))[0].toString(36)}`;

/** @param {string} text */
export const toText = (text) => Text.of(text.replaceAll('\r\n', '\n').replaceAll('\r', '\n').split('\n'));

/** @type {(parts?: Partial<Doc>) => Doc} */
export const newDocument = (parts) => ({
  id: newId(), name: '', text: Text.empty, rules: Text.empty, options: usualOptions, lesson: 0,
  encoding: '', hasMark: false, lineEnd: '\n', original: null, edits: null, ...parts,
});

/** @type {(doc: Doc, text: Text, changes: ChangeSet) => Doc} */
export const edited = (doc, text, changes) =>
  ({ ...doc, text, edits: doc.original && (doc.edits?.composeDesc(changes.desc) ?? changes.desc) });

/** @param {Text} text */
export const isBlank = (text) => text.length < 1000 && !text.toString().trim();

/** Whether only their ids differ. @type {(one: Doc, other: Doc) => boolean} */
export function areAlike(one, other) {
  /** @type {(doc: Doc) => IDBValidKey} */
  const key = ({ name, rules, options, lesson, encoding, hasMark, lineEnd, original }) =>
    [JSON.stringify([name, rules, options.legal, options.dialect, options.pieces, lesson, encoding, hasMark, lineEnd]),
      /** @type {BufferSource | null} */ (original) ?? ''];
  return one.text.eq(other.text) && indexedDB.cmp(key(one), key(other)) === 0;
}
