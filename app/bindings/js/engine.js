// The engine, as WebAssembly. The package's API and the playground both stand on this.
import createModule from 'pgncheck-module';

/** @type {(text: string | Uint8Array | ArrayBuffer) => Uint8Array} */
function bytesOf(text) {
  if (typeof text === 'string') return new TextEncoder().encode(text);
  // Any other typed array would be copied element by element.
  if (ArrayBuffer.isView(text)) return new Uint8Array(text.buffer, text.byteOffset, text.byteLength);
  // That of a frame or of a test runner's sandbox is no instance of our ArrayBuffer.
  if (text?.[Symbol.toStringTag] === 'ArrayBuffer') return new Uint8Array(text);
  throw new TypeError('the text must be a string, a Uint8Array or an ArrayBuffer');
}
/** @type {(bytes: Uint8Array) => string} */
export const textOf = (bytes) => new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);

/**
 * Gives a function that asks a question about a text. Its answer is an object, in which `bytes` holds any text that
 * the engine made.
 * @param {'_pgncheck_ask' | '_pgncheck_ask_for_page'} entry  that of exports.cpp, or of page_questions.cpp
 * @param {Uint8Array} [wasmBinary]  for a module that does not hold its own
 * @returns {Promise<(question: {what: string} & Record<string, unknown>,
 *   text: string | Uint8Array | ArrayBuffer) => any>}
 */
export async function loadEngine(entry, wasmBinary) {
  const module = await createModule({ wasmBinary });
  module._pgncheck_start();
  return (question, text) => {
    const [asked, given] = [JSON.stringify(question), text].map(bytesOf);
    const address = module._malloc(asked.length + given.length) >>> 0;
    if (address === 0) throw new RangeError('out of memory');
    let size;
    try {
      module.HEAPU8.set(asked, address);
      module.HEAPU8.set(given, address + asked.length);
      size = module[entry](address, asked.length, address + asked.length, given.length) >>> 0;
    } finally {
      module._free(address);
    }
    const reply = module.HEAPU8.subarray(module._pgncheck_reply() >>> 0).subarray(0, size);
    const lineEnd = reply.indexOf(0x0A);
    const answer = JSON.parse(textOf(reply.subarray(0, lineEnd)));
    if ('error' in answer) throw new Error(answer.error);
    return { ...answer, bytes: reply.slice(lineEnd + 1) };
  };
}
