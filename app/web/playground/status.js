// The line in which the page tells what has happened.
import { byId } from '../trace/dom.js';
import { tr } from '../trace/words.js';
import { largestText } from './document.js';

/** @param {...(string | Node)} parts */
export function say(...parts) {
  byId('status').replaceChildren(...parts.filter(Boolean));
  if (parts.some(Boolean)) byId('status').scrollIntoView({ block: 'nearest' });
}

export const sayTooLarge = () =>
  say(tr('The playground takes at most %1 MB. The pgncheck command has no such limit.', largestText / 1e6));
