// What a reload, Back and a link must bring back. A short text is in the address. A long one is in the browser's own
// database, and the address has its key.
import { readAddress, writeAddress } from '../trace/address.js';

export const longestLinkedText = 8000;
const keptFor = 30 * 24 * 60 * 60 * 1000;

/** @type {Promise<IDBDatabase> | undefined} */
let database;

/** @type {(use: (drafts: IDBObjectStore) => IDBRequest) => Promise<any>} */
async function withDrafts(use) {
  database ??= new Promise((resolve, reject) => {
    const opening = indexedDB.open('pgncheck', 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore('drafts');
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error);
  });
  const transaction = (await database).transaction('drafts', 'readwrite');
  const request = use(transaction.objectStore('drafts'));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

// A key is the time at which this page first needed one, so that no other tab writes to it.
let ownKey = 0;
let timer = 0;
let unsaved = 0;

addEventListener('beforeunload', (event) => unsaved > 0 && event.preventDefault());

/**
 * Saves a long text soon, and gives its key.
 * @type {(textOf: () => string, onFailure: () => void) => number}
 */
export function saveDraft(textOf, onFailure) {
  ownKey ||= Date.now();
  const serial = ++unsaved;
  clearTimeout(timer);
  timer = setTimeout(() => withDrafts((drafts) => {
    drafts.delete(IDBKeyRange.upperBound(ownKey - keptFor));
    return drafts.put(new Blob([textOf()]), ownKey);
  }).then(() => (unsaved = serial === unsaved ? 0 : unsaved), onFailure), 700);
  return ownKey;
}

/** @type {(fields: Record<string, string | number | boolean | undefined>, isNewEntry?: boolean) => void} */
export function save(fields, isNewEntry) {
  const given = Object.entries(fields).filter(([name, value]) => value || (name === 'text' && value === ''));
  writeAddress(String(new URLSearchParams(given.map(([name, value]) => [name, String(value)]))), isNewEntry);
}

/**
 * `text` is missing on a first visit, and where the address names a text that this browser does not have.
 * @returns {Promise<Record<string, string | undefined>>}
 */
export async function restore() {
  const fields = Object.fromEntries(new URLSearchParams(readAddress()));
  if (!fields.draft) return fields;
  const stored = await withDrafts((drafts) => drafts.get(Number(fields.draft) || 0)).catch(() => undefined);
  return { ...fields, text: await stored?.text() };
}
