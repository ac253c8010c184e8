// Whether a student's words mean a value. Any language that the page speaks will do.
import { tr, translatable } from '../trace/words.js';
import { ask } from './engine.js';

/** @typedef {number | boolean | string | null | {number: number, side: string}} Value  as the trace's JSON has it */

/** @type {Record<string, string>} The first word of each is the one that is shown. */
const synonyms = {
  white: translatable('white, whites'),
  black: translatable('black, blacks'),
  draw: translatable('draw, drawn'),
  true: translatable('true, yes'),
  false: translatable('false, no'),
  null: translatable('none, nothing, null, empty'),
};
const numerals = translatable('zero, one, two, three, four, five, six, seven, eight, nine, ten');

/** @type {Map<string, string>} What each word means: a key of `synonyms`, or a number. */
const meanings = new Map();

/** Runs of letters and runs of digits, without case or accents. @param {string} text */
function wordsIn(text) {
  let spaced = '';
  let lastKind = '';
  for (const sign of text.normalize('NFKD').toLowerCase()) {
    if (sign >= '\u0300' && sign <= '\u036F') continue;
    const kind = sign >= '0' && sign <= '9' ? 'digit' : sign === sign.toUpperCase() ? '' : 'letter';
    spaced += (kind === lastKind ? '' : ' ') + (kind ? sign : ' ');
    lastKind = kind;
  }
  return spaced.split(' ').filter(Boolean);
}

export async function learnWords() {
  if (meanings.size > 0) return;
  /** @type {{all: Record<string, string[]>}} */
  const { all } = await ask('translations', { texts: [numerals, ...Object.values(synonyms)] });
  for (const [meaning, english] of Object.entries(synonyms)) {
    for (const word of all[english].flatMap(wordsIn)) meanings.set(word, meaning);
  }
  for (const [number, word] of all[numerals].flatMap((list) => [...wordsIn(list).entries()])) {
    meanings.set(word, String(number));
  }
}

/** @param {Value} value */
const keyOf = (value) => String(value === '' ? null : value);

/** @param {Value} value */
export function shownValue(value) {
  if (value && typeof value === 'object') return `${value.number}${value.side === 'white' ? '.' : '...'}`;
  const key = keyOf(value);
  return Object.hasOwn(synonyms, key) ? tr(synonyms[key]).split(',')[0] : key;
}

/** The numbers and the known words in it, each by its meaning. @param {string} text */
const meaningsIn = (text) =>
  wordsIn(text).flatMap((word) => meanings.get(word) ?? (word[0] <= '9' ? String(Number(word)) : []));

/** @param {string} list  of moves */
const withoutSigns = (list) => [...list.toLowerCase()].filter((sign) => !' ,[]\'"‘’“”'.includes(sign)).join('');

/** @type {(guess: string, value: Value) => boolean} */
export function means(guess, value) {
  // Students copy "plies = 5" from a trace.
  const plain = guess.normalize('NFKC');
  const said = (String(value).includes('=') ? plain : plain.slice(plain.indexOf('=') + 1)).trim();
  const found = meaningsIn(said);
  if (value && typeof value === 'object') {
    const dottedSide = said.split('.').length > 2 ? ['black'] : [];
    const sides = new Set([...found.filter((word) => word === 'white' || word === 'black'), ...dottedSide]);
    const number = found.filter((word) => !sides.has(word)).join();
    return number === String(value.number) && ([...sides].join() || 'white') === value.side;
  }
  const key = keyOf(value);
  if (typeof value === 'number') return found.join() === key && !said.startsWith('-');
  return Object.hasOwn(synonyms, key) ? [...new Set(found)].join() === key : withoutSigns(said) === withoutSigns(key);
}
