// The JavaScript API, for Node.js and browsers. package/api.d.mts describes it.
import { loadEngine, textOf } from './engine.js';
/** @import { Pgncheck, Text } from './package/api.d.mts' */

/** As for the command, one item may be "comments,nags". @type {(list: unknown) => unknown} */
const splitAtCommas = (list) =>
  list && [list].flat().flatMap((one) => (typeof one === 'string' ? one.split(',') : one));

/** {Site: 'Lowtown'} is 'Site=Lowtown'. @type {(tags: unknown) => unknown} */
const assignments = (tags) => (tags && typeof tags === 'object' && !Array.isArray(tags)
  ? Object.entries(tags).map(([name, value]) => `${name}=${value ?? ''}`) : tags);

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
      const lists = { strip: splitAtCommas(options.strip), keep: splitAtCommas(options.keep),
        set: assignments(options.set) };
      const { bytes, is_guessed: isGuessed } = askAbout('format', text, { ...options, ...lists });
      if (isGuessed) throw new Error('these bytes are not UTF-8; name their encoding, as in encoding: "windows-1252"');
      return textOf(bytes);
    },
    /** @type {(text: Text, options?: object) => any} */
    select(text, options) {
      const { bytes, parts, ...rest } = askAbout('select', text, options);
      /** @type {(part: Uint8Array) => Text} */
      const like = (part) => (typeof text === 'string' ? textOf(part) : part);
      let end = 0;
      /** @type {(part: {path: string, size: number}) => [string, Text]} */
      const nextPart = ({ path, size }) => [path, like(bytes.subarray(end, end += size))];
      const byPath = Object.fromEntries(parts.map(nextPart));
      return { text: like(bytes.subarray(end)), parts: byPath, ...rest };
    },
    players: (text, options) => textOf(askAbout('players', text, options).bytes),
  };
}
