// What a reload, Back and a link bring back: the step, and then whatever is not as the page starts. Examples are "40"
// and "40,fold,wide,dark,size=121".
import { readAddress, writeAddress } from '#trace/address.js';

// In the playground's frame, the playground keeps the address.
const isFramed = window !== parent && location.href === 'about:srcdoc';

/**
 * @typedef {object} Place
 * @property {number} step  from 1
 * @property {Map<string, string>} words  each with what follows its "=", if anything does
 */

/** @param {Place} place */
export function tellPlace({ step, words }) {
  const place = [step, ...[...words].map(([word, value]) => (value ? `${word}=${value}` : word))].join();
  if (isFramed) parent.postMessage(place, '*');
  else writeAddress(place);
}

/** Calls `go` now, and whenever the reader changes the address. @param {(place: Place) => void} go */
export function followPlace(go) {
  const follow = () => {
    const parts = (isFramed ? window.name : readAddress()).split(',').map((part) => part.split('='));
    go({ step: parseInt(parts[0][0], 10) || 1, words: new Map(parts.map(([word, value = '']) => [word, value])) });
  };
  if (!isFramed) addEventListener('hashchange', follow);
  follow();
}
