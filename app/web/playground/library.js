// The saved documents. Each has one copy, which only `remove` deletes and no other tab can overwrite.
import { areAlike, newId } from './document.js';
import { deleteRecord, documentOf, fromPlain, readRecord, readRecords, toPlain, writeRecord } from './records.js';
import { oneAtATime } from './tasks.js';
/** @import { Doc } from './document.js' */
/** @import { Plain } from './records.js' */

const mostInMemory = 100_000_000;
const longestSavedAtOnce = 50_000;
const largestParcel = 2_000_000;
const parcelPrefix = 'pgncheck unsaved ';
const parcelKey = parcelPrefix + newId();

/** @type {Map<string, Doc>} */
const unsaved = new Map();
/** @type {Map<string, Doc>} Those that were open last. They keep their `text`, and with it their steps for Undo. */
const recent = new Map();
/** @type {Map<string, string[]>} The stamp of the version last read or written, and those of all later ones. */
const stamps = new Map();
let timer = 0;

/**
 * `saving` is told whether the browser took all that there was to save. `split` is told that another tab has changed
 * a document, so that this tab's goes on under a new id.
 * @type {{saving: (works: boolean) => void, split: (id: string, copy: Doc) => void}}
 */
export const listeners = { saving() {}, split() {} };

/** @param {string} id */
const stampsOf = (id) => stamps.get(id) ?? [];

/** @param {Doc} doc */
async function write(doc) {
  const known = stampsOf(doc.id);
  const isWritten = await writeRecord(doc, known);
  const latest = unsaved.get(doc.id);
  if (!latest) return;
  if (isWritten) {
    stamps.set(doc.id, stampsOf(doc.id).slice(known.length - 1));
    if (latest === doc) unsaved.delete(doc.id);
    return;
  }
  for (const map of [unsaved, recent, stamps]) map.delete(doc.id);
  const copy = { ...latest, id: newId() };
  keep(copy);
  listeners.split(doc.id, copy);
}

const flush = oneAtATime(async () => {
  let works = true;
  for (const id of [...unsaved.keys()]) {
    const doc = unsaved.get(id);
    if (doc) await write(doc).catch(() => (works = false));
  }
  if (unsaved.size === 0) pack();
  listeners.saving(works);
});

/** A page that is closing cannot wait for the database. So the next page finds what is unsaved in a parcel. */
function pack() {
  const docs = [...unsaved.values()];
  const small = docs.filter(({ text, original }) => text.length + 4 * (original?.length ?? 0) <= largestParcel);
  const parcel = small.map((doc) =>
    [doc.id, stampsOf(doc.id), { ...toPlain(doc), original: doc.original && [...doc.original] }]);
  try {
    if (parcel.length > 0) localStorage.setItem(parcelKey, JSON.stringify({ version: 2, parcel }));
    else localStorage.removeItem(parcelKey);
    return small.length === docs.length;
  } catch {
    return docs.length === 0;
  }
}

function unpack() {
  for (const key of Object.keys(localStorage).filter((one) => one.startsWith(parcelPrefix))) {
    /** @type {{parcel: [string, string[], Plain][]}} */
    const { parcel } = JSON.parse(localStorage[key]);
    for (const [packedId, known, plain] of parcel) {
      const id = unsaved.has(packedId) ? newId() : packedId;
      stamps.set(id, known);
      keep(fromPlain(id, plain));
    }
    localStorage.removeItem(key);
    pack();
  }
}

/** Notes a document as open, without saving it. @param {Doc} doc */
export function hold(doc) {
  recent.delete(doc.id);
  recent.set(doc.id, doc);
  let size = 0;
  for (const { id, text, original } of [...recent.values()].reverse()) {
    if (size > mostInMemory) recent.delete(id);
    size += text.length + (original?.length ?? 0);
  }
}

/** Saves a document soon. @param {Doc} doc */
export function keep(doc) {
  hold(doc);
  unsaved.set(doc.id, doc);
  stamps.set(doc.id, [...stampsOf(doc.id), newId()]);
  clearTimeout(timer);
  timer = setTimeout(flush, doc.text.length > longestSavedAtOnce ? 500 : 0);
}

/** @param {string} id */
export const isKept = (id) => stamps.has(id);

/** Whether it has this very value, and not an earlier one. @param {Doc} doc */
export const has = (doc) => doc === (unsaved.get(doc.id) ?? recent.get(doc.id));

/** @type {(id: string, linked?: Doc) => Promise<Doc | undefined>} `linked` is for `readRecord`. */
export async function load(id, linked) {
  if (!id) return undefined;
  const record = await readRecord(id, linked).catch(() => undefined);
  const isInMemory = () => unsaved.has(id) || (recent.has(id) && (!record || stampsOf(id).includes(record.stamp)));
  const doc = !record || isInMemory() ? undefined : await documentOf(id, record).catch(() => undefined);
  if (!record || !doc || unsaved.has(id)) return unsaved.get(id) ?? recent.get(id);
  stamps.set(id, [record.stamp]);
  if (record.version === 1 && linked) keep(doc);
  else hold(doc);
  return doc;
}

/** @typedef {{id: string, name: string, lesson: number, changed: number, text: Blob, size: number}} Entry */

/** The last changed first. One that the browser did not take has no time. @returns {Promise<Entry[]>} */
export async function list() {
  await flush();
  const records = (await readRecords().catch(() => [])).filter(({ id }) => !unsaved.has(id));
  const others = [...unsaved.values()].reverse()
    .map((doc) => ({ ...doc, changed: 0, text: new Blob([doc.text.toString()]), original: null }));
  return [...others, ...records].map(({ id, name, lesson, changed, text, original }) =>
    ({ id, name, lesson, changed, text, size: text.size + (original?.size ?? 0) }));
}

/** The saved document that is just like `doc`, or else `doc`. @param {Doc} doc */
export async function savedTwinOf(doc) {
  await flush();
  const { size } = new Blob([doc.text.toString()]);
  for (const record of await readRecords().catch(() => [])) {
    if (record.name !== doc.name || record.text.size !== size || unsaved.has(record.id)) continue;
    const other = await documentOf(record.id, record).catch(() => undefined);
    if (other && areAlike(doc, other)) return await load(record.id) ?? doc;
  }
  return doc;
}

/** @param {string} id */
export async function remove(id) {
  for (const map of [unsaved, recent, stamps]) map.delete(id);
  await deleteRecord(id).finally(flush);
}

try {
  unpack();
} catch {
  // Storage is turned off, which the first attempt to save will report.
}
addEventListener('pagehide', pack);
addEventListener('beforeunload', (event) => {
  if (pack()) return;
  flush();
  event.preventDefault();
});
// A phone may end a hidden page without a word.
document.addEventListener('visibilitychange', () => {
  if (!document.hidden) return;
  pack();
  flush();
});
