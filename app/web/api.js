// The package's API, for Node.js and browsers. package/api.d.mts describes it.
import createEngine from 'pgncheck-engine';
import { runOn } from './calls.js';
/** @import { Pgncheck, Text } from './package/api.d.mts' */

/** @type {(options: object) => string[]} */
const flagsOf = (options) => Object.entries(options).flatMap(([name, value]) => {
  if (value === undefined || typeof value === 'boolean') return value ? [`--${name}`] : [];
  return [value].flat().flatMap((each) => [name === 'warnings' ? '-W' : `--${name}`, String(each)]);
});

/** @type {(bytes: Uint8Array) => string} */
const textOf = (bytes) => new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);

/** @returns {Promise<Pgncheck>} */
export async function load() {
  const engine = await createEngine();

  /** @type {(words: string[], text: Text, options?: {encoding?: string}) => Uint8Array} */
  function outputOf(words, text, options = {}) {
    if (typeof text === 'string' && options.encoding) throw new Error('encoding goes with bytes, not with a string');
    const { status, stdout, stderr } = runOn(engine, [...words, ...flagsOf(options)], text);
    if (status === 2) throw new Error(stderr.trim() || textOf(stdout));
    return stdout;
  }

  return {
    check: (text, options) => JSON.parse(textOf(outputOf(['--json', '--columns', 'utf16'], text, options))),
    /** @type {(text: Text, options?: object) => any} */
    fix(text, options) {
      const fixed = outputOf(['fix', '--quiet'], text, options);
      return typeof text === 'string' ? textOf(fixed) : fixed;
    },
    format: (text, options) => textOf(outputOf(['fmt', '--quiet'], text, options)),
    run: (words, input = '') => runOn(engine, words, input),
  };
}
