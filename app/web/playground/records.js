// The browser's database, and the form that a document has in it.
//
// Version 1 was a bare Blob of text under a number. Its name and options were only in the address.
import { ChangeDesc } from '@codemirror/state';
import { newDocument, toText } from './document.js';
/** @import { Doc } from './document.js' */

/**
 * @typedef {Omit<Doc, 'id' | 'text' | 'rules' | 'original' | 'edits'> & {rules: string, edits: unknown}} Fields
 * @typedef {Fields & {text: string, original: Uint8Array | number[] | null}} Plain
 * @typedef {Fields & {version: 1 | 2, stamp: string, changed: number, text: Blob, original: Blob | null}} Stored
 *   Each version has a stamp of its own, by which a tab knows that another has written.
 */

/** @type {Promise<IDBDatabase> | undefined} */
let database;

/** @type {(request: IDBRequest) => Promise<any>} */
const resultOf = (request) => new Promise((resolve, reject) => {
  request.onsuccess = () => resolve(request.result);
  request.onerror = () => reject(request.error);
});

/** @type {<T>(mode: IDBTransactionMode, use: (records: IDBObjectStore) => Promise<T>) => Promise<T>} */
async function transact(mode, use) {
  // The layout stays that of version 1, since a tab with the older page would block an upgrade.
  database ??= resultOf(Object.assign(indexedDB.open('pgncheck', 1), {
    /** @this {IDBOpenDBRequest} */
    onupgradeneeded() {
      this.result.createObjectStore('drafts');
    },
  }));
  const transaction = (await database).transaction('drafts', mode);
  const end = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  return (await Promise.all([use(transaction.objectStore('drafts')), end]))[0];
}

/** @param {string} id */
const keyOf = (id) => Number(id) || id;

/** @type {(doc: Doc) => Plain} */
export const toPlain = ({ name, text, rules, options, lesson, encoding, hasMark, lineEnd, original, edits }) =>
  ({ name, text: text.toString(), rules: rules.toString(), options, lesson, encoding, hasMark, lineEnd, original,
    edits: edits?.toJSON() });

/** @type {(id: string, plain: Plain) => Doc} */
export const fromPlain = (id, { name, text, rules, options, lesson, encoding, hasMark, lineEnd, original, edits }) =>
  ({ id, name, text: toText(text), rules: toText(rules), options, lesson, encoding, hasMark, lineEnd,
    original: original && new Uint8Array(original), edits: edits ? ChangeDesc.fromJSON(edits) : null });

/** @type {(id: string, value: Stored | Blob, linked?: Doc) => Stored} */
const upgraded = (id, value, linked = newDocument()) => (value instanceof Blob
  ? { ...toPlain(linked), version: 1, stamp: String(value.size), changed: Number(id), text: value, original: null }
  : value);

/** `linked` has what the address says of it. @type {(id: string, linked?: Doc) => Promise<Stored | undefined>} */
export async function readRecord(id, linked) {
  const value = await transact('readonly', (records) => resultOf(records.get(keyOf(id))));
  return value && upgraded(id, value, linked);
}

/** The last changed first. @returns {Promise<(Stored & {id: string})[]>} */
export async function readRecords() {
  const [keys, values] = await transact('readonly', (records) =>
    Promise.all([resultOf(records.getAllKeys()), resultOf(records.getAll())]));
  return /** @type {string[]} */ (keys.map(String)).map((id, index) => ({ ...upgraded(id, values[index]), id }))
    .sort((one, other) => other.changed - one.changed);
}

/** @type {(id: string, record: Stored) => Promise<Doc>} */
export async function documentOf(id, record) {
  const text = new TextDecoder('utf-8', { ignoreBOM: true }).decode(await record.text.arrayBuffer());
  const original = record.original && new Uint8Array(await record.original.arrayBuffer());
  return fromPlain(id, { ...record, text, original });
}

/**
 * Gives the record the last of `stamps`. Writes nothing, and says so, if the one that is there has none of them.
 * @type {(doc: Doc, stamps: string[]) => Promise<boolean>}
 */
export function writeRecord(doc, stamps) {
  const plain = toPlain(doc);
  /** @type {Stored} */
  const record = { ...plain, version: 2, stamp: stamps[stamps.length - 1], changed: Date.now(),
    text: new Blob([plain.text]), original: doc.original && new Blob([/** @type {BlobPart} */ (doc.original)]) };
  return transact('readwrite', async (records) => {
    const old = await resultOf(records.get(keyOf(doc.id)));
    if (old && !stamps.includes(upgraded(doc.id, old).stamp)) return false;
    await resultOf(records.put(record, keyOf(doc.id)));
    return true;
  });
}

/** @param {string} id */
export const deleteRecord = (id) => transact('readwrite', (records) => resultOf(records.delete(keyOf(id))));
