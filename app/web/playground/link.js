// What follows the "#" of the address. It has the id of the document's saved copy, and also a short text.
//
// Version 1 had no "v", and an id only for a long text. It named a lesson also where the text was the reader's own.
import { dialects, newDocument, toText, usualOptions } from './document.js';
import { lessons } from './lessons.js';
/** @import { Doc } from './document.js' */
/** @import { State } from './store.js' */

export const longestLinkedText = 8000;
export const views = ['check', 'lessons', 'rules', 'trace'];

/**
 * @typedef {object} Link
 * @property {Doc} doc  with a new id
 * @property {boolean} hasText
 * @property {string} draft  the id of the saved copy
 * @property {string} language
 * @property {boolean} hasUnknownOption
 * @property {Pick<State, 'view' | 'step' | 'cursor' | 'query'>} place
 */

/** @type {(state: State, language: string) => string} */
export function writeLink({ doc, view, step, cursor, query }, language) {
  const fields = { ...doc.options, legal: String(doc.options.legal), lang: language, view, step, lesson: doc.lesson,
    name: doc.name, encoding: doc.encoding, bom: doc.hasMark, crlf: doc.lineEnd === '\r\n', cr: doc.lineEnd === '\r',
    at: cursor, where: query, draft: doc.id, rules: doc.rules.toString() };
  const given = Object.entries(fields).filter(([, value]) => value);
  const link = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  if (doc.text.length <= longestLinkedText) link.set('text', doc.text.toString());
  // Sites that make links of addresses drop a last sign, and read some others as emphasis.
  return `${link}&v=2`.replaceAll('*', '%2A').replaceAll('_', '%5F');
}

/** @type {(address: string, pieceLetters: string[]) => Link} */
export function readLink(address, pieceLetters) {
  /** @type {Record<string, string | undefined>} */
  const fields = Object.fromEntries(new URLSearchParams(address));
  const { text, name = '', encoding = '', dialect = usualOptions.dialect, pieces = usualOptions.pieces } = fields;
  const view = views.find((one) => one === fields.view) ?? 'check';
  const named = lessons[Number(fields.lesson) - 1] ? Number(fields.lesson) : 0;
  const isOfLesson = view !== 'check' && (fields.v || text === lessons[named - 1]?.text);
  const lesson = view === 'lessons' ? named || 1 : isOfLesson ? named : 0;
  const options = {
    legal: fields.legal !== 'false',
    dialect: dialects.includes(dialect) ? dialect : usualOptions.dialect,
    pieces: pieceLetters.includes(pieces) ? pieces : usualOptions.pieces,
  };
  return {
    doc: newDocument({ name, text: toText(text ?? ''), rules: toText(fields.rules ?? ''), options, lesson, encoding,
      hasMark: Boolean(fields.bom), lineEnd: fields.crlf ? '\r\n' : fields.cr ? '\r' : '\n' }),
    hasText: text !== undefined,
    draft: fields.draft ?? '',
    language: fields.lang ?? '',
    hasUnknownOption: options.dialect !== dialect || options.pieces !== pieces,
    place: { view, step: fields.step ?? '', cursor: Math.max(0, Math.floor(Number(fields.at)) || 0),
      query: fields.where ?? '' },
  };
}
