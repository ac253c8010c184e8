// The page's side of the worker.
import workerSource from 'pgncheck-worker.txt';
import { translatable } from '../trace/words.js';
import { whileBusy } from './tasks.js';
/** @import { Diagnostic, Game, Range, Summary } from '../../bindings/js/package/api.d.mts' */
/** @import { Doc, Options } from './document.js' */

/**
 * @typedef {{diagnostics: (Diagnostic & {explanation: string})[], summary: Summary}} Verdict
 * @typedef {{fen: string, before: string, captures: string[], move: string, range?: Range, is_played: boolean,
 *            is_capture: boolean, from: string, to: string, ending?: string}} Board
 * @typedef {{games: Game[], first: number, total: number, remarks: string[], is_refused: boolean}} Rows
 * @typedef {{language: {code: string, translations: Record<string, string>}, languages: string[],
 *            pieces: string[][]}} Choices
 */

// A message names an option by the label of its control.
const labels = { legal: 'Legality', dialect: 'Dialect', pieces: 'Piece letters', encoding: 'Read as',
  descriptive: translatable('Dialect: Descriptive') };

// A page from file:// may start a worker only from its own memory.
const worker = new Worker(URL.createObjectURL(new Blob([workerSource], { type: 'text/javascript' })));
/** The worker answers in order. @type {{resolve: (answer: any) => void, reject: (error: Error) => void}[]} */
const waiting = [];

worker.addEventListener('message', ({ data: { answer, error } }) => {
  if (error === undefined) waiting.shift()?.resolve(answer);
  else waiting.shift()?.reject(new Error(error));
});

/**
 * One of the questions of app/bindings/js/page_questions.cpp. The answer has any text that the engine made as `text`,
 * or for "encode" as `bytes`.
 * @type {(what: string, details?: object, text?: string | Uint8Array) => Promise<any>}
 */
export const ask = (what, details = {}, text = '') => whileBusy(new Promise((resolve, reject) => {
  worker.postMessage({ question: { what, ...details }, text });
  waiting.push({ resolve, reject });
}));

/** The page offers descriptive notation as a third dialect. @param {Options} options */
const forEngine = (options) =>
  (options.dialect === 'descriptive' ? { ...options, dialect: 'standard', descriptive: true } : options);

/** For the questions about the editor's text. @type {(options: Options, language: string) => Promise<Choices>} */
export const configure = (options, language) => ask('configure', { options: forEngine(options), labels, language });

/** For a question that brings its text with it. @type {(what: string, doc: Doc, details?: object) => Promise<any>} */
export const askAbout = (what, { text, options }, details) =>
  ask(what, { ...details, options: { ...forEngine(options), lang: document.documentElement.lang } }, text.toString());
