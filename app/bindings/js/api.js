// The JavaScript API, for Node.js and browsers. package/api.d.mts describes it.
import { loadEngine, textOf } from './engine.js';
/** @import { Pgncheck, Text } from './package/api.d.mts' */

/** As for the command, one item may be "comments,nags". @type {(list: unknown) => unknown} */
const splitAtCommas = (list) =>
  list && [list].flat().flatMap((one) => (typeof one === 'string' ? one.split(',') : one));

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
    format(text, options = {}) {
      const lists = { strip: splitAtCommas(options.strip), keep: splitAtCommas(options.keep) };
      const { bytes, is_guessed: isGuessed } = askAbout('format', text, { ...options, ...lists });
      if (isGuessed) throw new Error('these bytes are not UTF-8; name their encoding, as in encoding: "windows-1252"');
      return textOf(bytes);
    },
  };
}
