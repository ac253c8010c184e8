// Opening and downloading. Bytes that were not edited come back as they were.
import { makeButton } from '../trace/dom.js';
import { tr } from '../trace/words.js';
import { largestText, newDocument, toText } from './document.js';
import { ask } from './engine.js';
import { savedTwinOf } from './library.js';
import { ownDocument, replaceDocument } from './navigation.js';
import { replaceRules } from './rules_pane.js';
import { say, sayTooLarge } from './status.js';
import { state } from './store.js';
import { inTurn } from './tasks.js';
/** @import { Doc } from './document.js' */

const byteOrderMark = '\uFEFF';
export const encodings = ['windows-1252', 'windows-1250', 'windows-1251', 'windows-1253', 'windows-1254',
  'windows-1255', 'windows-1256', 'windows-1257', 'ISO-8859-2', 'ISO-8859-5', 'ISO-8859-15', 'KOI8-R', 'KOI8-U',
  'CP437', 'CP850', 'CP866', 'Shift_JIS', 'EUC-JP', 'GBK', 'Big5', 'EUC-KR'];

/** The kinds that it has, the commonest first. @param {string} text */
function lineEndsOf(text) {
  const [both, feeds, returns] = ['\r\n', '\n', '\r'].map((end) => text.split(end).length - 1);
  return Object.entries({ '\n': feeds - both, '\r\n': both, '\r': returns - both })
    .filter(([, count]) => count > 0).sort((one, other) => other[1] - one[1]).map(([end]) => end);
}

/**
 * Gives the parts of a document that bytes decide, and what the reader must know about them.
 * @type {(name: string, bytes: Uint8Array, named?: string) => Promise<[Partial<Doc> & Pick<Doc, 'text'>, string]>}
 */
async function decode(name, bytes, named = '') {
  const { text, encoding, is_guessed: isGuessed, damage } = await ask('decode', { encoding: named }, bytes);
  const hasMark = text.startsWith(byteOrderMark);
  const [lineEnd = '\n', otherEnd] = lineEndsOf(text);
  const remark = isGuessed
    ? tr('%1 is not UTF-8. It is shown as Windows-1252. If its names look wrong, choose another under Read as.', name)
    : damage && tr('%1: %2. Those bytes are shown as %3, and are kept.', name, damage, '\uFFFD');
  const original = encoding || otherEnd ? bytes : null;
  return [{ text: toText(text.slice(hasMark ? 1 : 0)), encoding, hasMark, lineEnd, original, edits: null }, remark];
}

/** @type {(doc: Doc) => Promise<Uint8Array>} */
async function encode({ text, encoding, hasMark, lineEnd, original, edits }) {
  const pairs = hasMark ? [[1, 1]] : [];
  let done = 0;
  edits?.iterChangedRanges((from, to, newFrom, newTo) => {
    pairs.push([from - done, from - done], [to - from, newTo - newFrom]);
    done = to;
  });
  const parts = [/** @type {BlobPart | null} */ (original) ?? '', hasMark ? byteOrderMark : '', text.toString()];
  const details = { encoding, line_end: lineEnd, original_size: original?.length ?? 0, pairs };
  return (await ask('encode', details, new Uint8Array(await new Blob(parts).arrayBuffer()))).bytes;
}

/** @param {File} file */
export const openFile = (file) => inTurn(async () => {
  if (file.size > largestText) return sayTooLarge();
  say(tr('Reading %1…', file.name));
  const [parts, remark] = await decode(file.name, new Uint8Array(await file.arrayBuffer()));
  if (file.name.toLowerCase().endsWith('.ag')) {
    if (!replaceRules(parts.text)) return undefined;
  } else {
    const { options, rules } = await ownDocument();
    replaceDocument(await savedTwinOf(newDocument({ ...parts, name: file.name, options, rules })));
  }
  return say(remark);
}).catch((error) => say(tr('Cannot read %1: %2', file.name, error.message)));

/** Reads the open document's bytes anew. @param {string} encoding */
export const readAs = (encoding) => inTurn(async () => {
  const { doc } = state;
  const [parts, remark] = await decode(doc.name, await encode(doc), encoding);
  if (doc !== state.doc) return say(tr('The text has changed meanwhile, and is left as it is.'));
  // Letters that were typed may read otherwise now, so an edited document stays beside the new one.
  replaceDocument({ ...doc, ...parts, id: doc.original && !doc.edits ? doc.id : newDocument().id });
  return say(remark);
}).catch((error) => say(error.message));

/** @type {(name: string, bytes: Uint8Array) => void} */
function offer(name, bytes) {
  const href = URL.createObjectURL(new Blob([/** @type {BlobPart} */ (bytes)]));
  Object.assign(document.createElement('a'), { href, download: name || 'games.pgn' }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {Doc} doc */
async function downloadOf(doc) {
  say(tr('Working…'));
  offer(doc.name, await encode(doc));
  say('');
}

export const downloadAsUtf8 = () =>
  downloadOf({ ...state.doc, encoding: '', hasMark: false, original: null, edits: null });

export const download = () => downloadOf(state.doc).catch((error) => {
  const instead = makeButton('', downloadAsUtf8, tr('Download as UTF-8'));
  say(tr('Cannot download it as it is: %1.', error.message), ' ', instead);
});
