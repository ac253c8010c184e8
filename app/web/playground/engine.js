// The page's side of the worker.
import workerSource from 'pgncheck-worker.txt';
/** @import { Diagnostic, Game, Summary } from '../../bindings/js/package/api.d.mts' */

/**
 * @typedef {{diagnostics: (Diagnostic & {explanation: string})[], summary: Summary}} Verdict
 * @typedef {{fen: string, captures: string[], move: string, is_played: boolean, is_capture: boolean,
 *            from: string, to: string}} Board
 * @typedef {{games: Game[], current: number, board: Board | null}} Sight
 */

// A page from file:// may start a worker only from its own memory.
const worker = new Worker(URL.createObjectURL(new Blob([workerSource], { type: 'text/javascript' })));
/** The worker answers in order. @type {{resolve: (answer: any) => void, reject: (error: Error) => void}[]} */
const waiting = [];

worker.addEventListener('message', ({ data: { answer, error } }) => {
  if (error === undefined) waiting.shift()?.resolve(answer);
  else waiting.shift()?.reject(new Error(error));
});

/**
 * One of the questions of app/bindings/js/page_questions.cpp. The answer has any text that the engine made as `text`.
 * @type {(what: string, details?: object, text?: string | Uint8Array) => Promise<any>}
 */
export const ask = (what, details = {}, text = '') => new Promise((resolve, reject) => {
  worker.postMessage({ question: { what, ...details }, text });
  waiting.push({ resolve, reject });
});
