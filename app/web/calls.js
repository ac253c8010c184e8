// Calls into the WebAssembly.
/** @import { Engine } from 'pgncheck-engine' */

/** @type {(text: string | Uint8Array) => Uint8Array} */
const bytesOf = (text) => (typeof text === 'string' ? new TextEncoder().encode(text) : text);

/**
 * @template Result
 * @param {Engine} engine
 * @param {string | Uint8Array} text
 * @param {(address: number, size: number) => Result} use
 */
function withCopy(engine, text, use) {
  const bytes = bytesOf(text);
  const address = engine._malloc(bytes.length + 1) >>> 0;
  if (address === 0) throw new RangeError('out of memory');
  engine.HEAPU8.set(bytes, address);
  engine.HEAPU8[address + bytes.length] = 0;
  try {
    return use(address, bytes.length);
  } finally {
    engine._free(address);
  }
}

/** Gives the exit status. @type {(engine: Engine, words: string[]) => number} */
export const runCommand = (engine, words) => withCopy(engine, JSON.stringify(words), engine._pgncheck_run);

/**
 * The same, with its three streams in memory.
 * @param {Engine} engine
 * @param {string[]} words
 * @param {string | Uint8Array} input
 */
export function runOn(engine, words, input) {
  const { FS } = engine;
  const files = ['/input', '/output', '/errors'];
  FS.writeFile(files[0], bytesOf(input));
  for (const [descriptor, file] of files.entries()) {
    FS.close(FS.getStream(descriptor));
    FS.open(file, descriptor === 0 ? 'r' : 'w');
  }
  const status = runCommand(engine, words);
  const [stdout, stderr] = files.slice(1).map((file) => /** @type {Uint8Array} */ (FS.readFile(file)));
  for (const file of files) FS.unlink(file);
  return { status, stdout, stderr: new TextDecoder().decode(stderr) };
}

/**
 * @param {Engine} engine
 * @param {object} question
 * @param {string | Uint8Array} text
 */
export function ask(engine, question, text) {
  const reply = withCopy(engine, JSON.stringify(question), (asked) =>
    withCopy(engine, text, (bytes, size) => JSON.parse(engine.UTF8ToString(engine._pgncheck_ask(asked, bytes, size)))));
  if ('error' in reply) throw new Error(reply.error);
  return reply.answer;
}
