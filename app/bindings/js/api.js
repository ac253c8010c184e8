// The JavaScript API, for Node.js and browsers. package/api.d.mts describes it.
import { loadEngine, textOf } from './engine.js';
/** @import { Pgncheck, Text } from './package/api.d.mts' */

/** A string cannot hold bytes of unknown encoding. @param {Uint8Array} bytes */
function asString(bytes) {
  try {
    return new TextDecoder('utf-8', { ignoreBOM: true, fatal: true }).decode(bytes);
  } catch (cause) {
    throw new Error('these bytes are not UTF-8; name their encoding, as in encoding: "windows-1252"', { cause });
  }
}

/** @returns {Promise<Omit<Pgncheck, 'run'>>} */
export async function load() {
  const ask = await loadEngine();

  /** @type {(what: string, text: Text, options?: {encoding?: string}) => any} */
  function askAbout(what, text, options = {}) {
    if (typeof text === 'string' && options.encoding) throw new Error('encoding goes with bytes, not with a string');
    return ask({ what, options }, text);
  }

  return {
    check(text, options) {
      const { bytes, ...rest } = askAbout('check', text, options);
      return { schema: 1, games: JSON.parse(textOf(bytes)), ...rest };
    },
    /** @type {(text: Text, options?: object) => any} */
    fix(text, options) {
      const { bytes } = askAbout('fix', text, options);
      return typeof text === 'string' ? textOf(bytes) : bytes;
    },
    format: (text, options) => asString(askAbout('format', text, options).bytes),
  };
}
