// The page's keys work wherever the focus is. Only Space is left to a control, if the keyboard went there.
import { byId } from '#trace/dom.js';

/** @param {Record<string, (() => void) | undefined>} keys  by names such as "e", "Home" and "ShiftArrowLeft" */
export function listenToKeys(keys) {
  let wasClicked = false;
  document.addEventListener('pointerdown', () => (wasClicked = true));
  document.addEventListener('keydown', (event) => {
    const { key, target } = event;
    if (key === 'Tab') wasClicked = false;
    if (event.ctrlKey || event.metaKey || event.altKey || byId('keys').hasAttribute('open')) return;
    const name = key === ' ' ? 'Space' : key;
    const action = keys[name.length === 1 ? name.toLowerCase() : (event.shiftKey ? 'Shift' : '') + name];
    if (!action) return;
    if (key === ' ' && target instanceof HTMLElement && target.matches('button, select, [type=checkbox]')) {
      if (!wasClicked) return;
      target.blur();  // or the key's release would click it
    }
    event.preventDefault();
    action();
  });
}
