// The JavaScript API, for Node.js and browsers. package/api.d.mts describes it.
import packed from 'pgncheck-api.lzma';
import { loadEngine, textOf } from './engine.js';
import { unpack } from './packing.js';
import { addOffsets } from './places.js';
/** @import { Diagnostic, Pgncheck, Text } from './package/api.d.mts' */

/** As for the command, one item may be "comments,nags". @type {(list: unknown) => unknown} */
const splitAtCommas = (list) =>
  list && [list].flat().flatMap((one) => (typeof one === 'string' ? one.split(',') : one));

/** {Site: 'Lowtown'} is 'Site=Lowtown'. @type {(tags: unknown) => unknown} */
const assignments = (tags) => (tags && typeof tags === 'object' && !Array.isArray(tags)
  ? Object.entries(tags).map(([name, value]) => `${name}=${value ?? ''}`) : tags);

/** @type {(warning: string) => void} */
const warnOnConsole = (warning) => console.warn(`pgncheck: ${warning}`);

/** The engine reads UTF-8, which has no place for half of a surrogate pair. @param {string} text */
function refuseHalves(text) {
  const whole = text.toWellFormed();
  if (whole === text) return;
  let offset = 0;
  while (whole[offset] === text[offset]) ++offset;
  throw new Error(`the text has half of a surrogate pair at offset ${offset}, which would be lost`);
}

/** @type {Uint8Array | undefined} */
let wasmBinary;

/** @returns {Promise<Omit<Pgncheck, 'run'>>} */
export async function load() {
  const ask = await loadEngine('_pgncheck_ask', wasmBinary ??= unpack(packed));

  /** @type {(what: string, text: Text, options?: {encoding?: string}, more?: object) => any} */
  function askAbout(what, text, options = {}, more = {}) {
    if (typeof text === 'string' && options.encoding) throw new Error('encoding goes with bytes, not with a string');
    if (typeof text === 'string' && what !== 'check') refuseHalves(text);
    return ask({ what, options, ...more }, text);
  }

  /**
   * For a function whose result has no place for warnings.
   * @type {(what: string, text: Text, options?: any, more?: object) => any}
   */
  function askAndWarn(what, text, { on_warning: warn = warnOnConsole, ...options } = {}, more = {}) {
    const answer = askAbout(what, text, options, more);
    for (const warning of answer.warnings) warn(warning);
    return answer;
  }

  /** @type {(answer: any, text: Text) => any} */
  function reportOf({ bytes, ...rest }, text) {
    const report = { schema: 1, games: JSON.parse(textOf(bytes)), ...rest };
    if (typeof text === 'string') addOffsets(report, text);
    return report;
  }

  return {
    check: (text, options) => reportOf(askAbout('check', text, options), text),
    parse(text, options = {}) {
      const { games, diagnostics } = reportOf(askAndWarn('check', text, options, { moves: true }), text);
      const byIndex = new Map(games.map((/** @type {any} */ game) => [game.index, game.diagnostics = []]));
      for (const each of /** @type {Diagnostic[]} */ (diagnostics)) {
        if (each.game !== null) byIndex.get(each.game).push(each);
        else if (each.severity === 'error') throw new Error(each.text);
        else (options.on_warning ?? warnOnConsole)(each.text);
      }
      return games;
    },
    /** @type {(text: Text, options?: object) => any} */
    fix(text, options) {
      const { bytes } = askAndWarn('fix', text, options);
      return typeof text === 'string' ? textOf(bytes) : bytes;
    },
    format(text, options = {}) {
      const lists = { strip: splitAtCommas(options.strip), keep: splitAtCommas(options.keep),
        set: assignments(options.set) };
      const { bytes, is_guessed: isGuessed } = askAndWarn('format', text, { ...options, ...lists });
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
    players: (text, options) => textOf(askAndWarn('players', text, options).bytes),
  };
}
