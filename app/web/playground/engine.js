// The page's side of the worker.
import workerSource from 'pgncheck-worker.txt';
/** @import { Diagnostic, Game, Summary } from '../package/api.d.mts' */

/**
 * @typedef {{diagnostics: (Diagnostic & {explanation: string})[], summary: Summary}} Verdict
 * @typedef {{fen: string, captures: string[], move?: string, is_played?: boolean, is_capture?: boolean,
 *            from?: string, to?: string}} Board
 * @typedef {{games: Game[], current: number, board: Board | null}} Sight
 * @typedef {{legal: boolean, dialect: string, pieces: string, lang: string}} Switches
 */

// A page from file:// may start a worker only from its own memory.
const worker = new Worker(URL.createObjectURL(new Blob([workerSource], { type: 'text/javascript' })));
/** @type {Map<number, {resolve: (answer: any) => void, reject: (error: Error) => void}>} */
const waiting = new Map();
let lastId = 0;

worker.addEventListener('message', ({ data: { id, answer, error } }) => {
  if (error === undefined) waiting.get(id)?.resolve(answer);
  else waiting.get(id)?.reject(new Error(error));
  waiting.delete(id);
});

/** @type {(request: object) => Promise<any>} */
const send = (request) => new Promise((resolve, reject) => {
  waiting.set(++lastId, { resolve, reject });
  worker.postMessage({ id: lastId, ...request });
});

/**
 * One of the questions of exports.cpp.
 * @type {(what: string, details?: object, text?: string | Uint8Array) => Promise<any>}
 */
export const ask = (what, details = {}, text = '') => send({ question: { what, ...details }, text });

/**
 * Runs a command on a text.
 * @param {string[]} words
 * @param {Switches} switches
 * @param {string} text
 * @returns {Promise<{status: number, stdout: string, stderr: string}>}
 */
export function run(words, { legal, dialect, pieces, lang }, text) {
  const flags = ['--dialect', dialect, '--pieces', pieces, '--lang', lang, ...(legal ? ['--legal'] : [])];
  return send({ words: [...words, ...flags], text });
}
