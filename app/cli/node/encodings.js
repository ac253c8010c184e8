// The encodings that musl's iconv lacks or only reads, from iconv-lite. The program needs to know where each character
// ends, so each is converted alone, once.
import iconv from 'iconv-lite';
import { errno } from './errno.js';
/** @import { HostStream } from 'pgncheck-program' */

/**
 * What some bytes become; false if they cannot be converted; or, if more must follow, the same for each next byte.
 * @typedef {Uint8Array | false | Table} Outcome
 * @typedef {Array<Outcome | undefined>} Table
 */

/** @type {(bytes: Uint8Array) => boolean} */
const isEuc = (bytes) => bytes.length === 1 ? bytes[0] < 0x80 : bytes.length === 2 && Math.min(...bytes) > 0xA0;
/** @type {(bytes: Uint8Array) => boolean} */
const isShort = (bytes) => bytes.length <= 2;

// iconv-lite takes these names for larger encodings, as browsers do. Other programs could not read what those add.
/** @type {Record<string, [string, ((bytes: Uint8Array) => boolean)?]>} */
const exactly = { wchart: ['utf-32le'], big5: ['cp950'], bigfive: ['cp950'], euckr: ['cp949', isEuc], uhc: ['cp949'],
  gb2312: ['cp936', isEuc], euccn: ['cp936', isEuc], gbk: ['cp936', isShort] };

/** @param {string} given */
function encodingNamed(given) {
  const plain = [...given.toLowerCase()].filter((sign) => !'-_ '.includes(sign)).join('');
  const [name, allows = () => true] = Object.hasOwn(exactly, plain) ? exactly[plain] : [given];
  if (!iconv.encodingExists(name)) return undefined;
  /** Empty if more bytes must follow. @type {(bytes: Uint8Array) => string} */
  const decode = (bytes) => iconv.getDecoder(name, { stripBOM: false }).write(Buffer.from(bytes));
  // Base64 and UTF-7 are among its names too. In those a byte's meaning depends on what came before.
  const keepsAscii = [...'\x1B&+1~'].every((sign) => decode(Buffer.from(sign)) === sign);
  if (!keepsAscii && plain !== 'wchart') return undefined;
  return {
    /** @param {Uint8Array} bytes */
    read(bytes) {
      const text = decode(bytes);
      return text === '' || (allows(bytes) && !text.includes('\uFFFD')) ? text : false;
    },
    /** @param {string} text */
    write(text) {
      const bytes = iconv.encode(text, name);
      return decode(bytes) === text && allows(bytes) && bytes;
    },
  };
}

/** @type {(from: string, to: string) => HostStream | undefined} */
function makeConverter(from, to) {
  const [source, target] = [from, to].map(encodingNamed);
  if (!source || !target) return undefined;
  /** @type {(bytes: Uint8Array) => Outcome} */
  const learn = (bytes) => {
    const text = source.read(bytes);
    return text === '' ? [] : text !== false && target.write(text);
  };
  /** @type {Table} */
  const first = [];
  return {
    run(input, output) {
      let [consumed, produced] = [0, 0];
      const stop = (/** @type {number} */ status) => ({ status, consumed, produced });
      while (consumed < input.length) {
        let end = consumed;
        /** @type {Outcome} */
        let outcome = first;
        while (Array.isArray(outcome)) {
          if (end === input.length) return stop(errno.EINVAL);
          outcome = outcome[input[end++]] ??= learn(input.subarray(consumed, end));
        }
        if (!outcome) return stop(errno.EILSEQ);
        if (outcome.length > output.length - produced) return stop(errno.E2BIG);
        for (let at = 0; at < outcome.length; at++) output[produced++] = outcome[at];
        consumed = end;
      }
      return stop(0);
    },
  };
}

/** @type {Record<string, HostStream | undefined>} */
const converters = {};

/** @type {(from: string, to: string) => HostStream | undefined} */
export const openConverter = (from, to) => (converters[`${from} to ${to}`] ??= makeConverter(from, to));
