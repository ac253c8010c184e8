// What the lists beside the editor have in common.
import { make, makeButton } from '../trace/dom.js';
import { tr } from '../trace/words.js';
/** @import { Place } from '../../bindings/js/package/api.d.mts' */

/** @type {(count: number) => string} */
export const grouped = (count) => count.toLocaleString(document.documentElement.lang);

/** @type {(at: Place, go: (place: Place) => void) => HTMLElement} */
export const placeLink = (at, go) => makeButton('place', () => go(at), `${at.line}:${at.column}`);

/** @type {(fault: {severity: string, message: string}) => (Node | string)[]} */
export const wordsOf = ({ severity, message }) =>
  [' ', make('b', severity, severity === 'error' ? tr('Error') : tr('Warning')), `: ${message}`];

/**
 * Keeps the keyboard's place in a pane that is made anew: on the button with the same `data-key`, or else by counting.
 * @type {(pane: HTMLElement, children: (HTMLElement | string)[]) => void}
 */
export function refill(pane, children) {
  const controls = () => [...pane.querySelectorAll('button')];
  const focused = controls().findIndex((control) => control === document.activeElement);
  const key = controls()[focused]?.dataset.key;
  pane.replaceChildren(...children);
  if (focused < 0) return;
  const same = key ? controls().find(({ dataset }) => dataset.key === key) : controls()[focused] ?? controls().at(-1);
  (same ?? pane).focus({ preventScroll: true });
}
