// The package's `run`: a command with its three streams in memory. The command line is read only at the first call.
import createProgram from 'pgncheck-program';

// `run` cannot wait, and only this kind of request does not. Each character of its text holds one byte.
/** @param {URL} address */
function fetchAtOnce(address) {
  const request = new XMLHttpRequest();
  request.open('GET', address, false);
  request.overrideMimeType('text/plain; charset=x-user-defined');
  request.send();
  if (request.status !== 200) throw new Error(`run needs ${address}, but the server answers ${request.status}`);
  return Uint8Array.from(request.responseText, (character) => character.charCodeAt(0));
}

/** The program's strings have a character for each byte. @type {(word: string) => string} */
const asBytes = (word) => Array.from(new TextEncoder().encode(word), (byte) => String.fromCharCode(byte)).join('');

export async function commandRunner() {
  // As a variable, so that a bundler for browsers does not look for it.
  const nodeFiles = 'node:fs';
  const address = () => new URL('pgncheck.wasm', import.meta.url);
  /** @type {(address: URL) => Uint8Array} */
  const read = globalThis.process?.versions?.node
    ? (await import(/* webpackIgnore: true */ /* @vite-ignore */ nodeFiles)).readFileSync : fetchAtOnce;
  /** @type {Uint8Array | undefined} */
  let wasmBinary;

  return (/** @type {string[]} */ words, /** @type {string | Uint8Array} */ input = '') => {
    const { FS, callMain } = createProgram({ wasmBinary: wasmBinary ??= read(address()) });
    const files = ['/input', '/output', '/errors'];
    FS.writeFile(files[0], typeof input === 'string' ? new TextEncoder().encode(input) : input);
    for (const [descriptor, file] of files.entries()) {
      FS.close(FS.getStream(descriptor));
      FS.open(file, descriptor === 0 ? 'r' : 'w');
    }
    const status = callMain(words.map(asBytes));
    const [stdout, stderr] = files.slice(1).map((file) => /** @type {Uint8Array} */ (FS.readFile(file)));
    return { status, stdout, stderr: new TextDecoder().decode(stderr) };
  };
}
