// Text reaches the page only as text nodes and attribute values, never as markup.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/**
 * @param {string} className
 * @param {() => void} action
 * @param {...(Node | string)} children
 */
export function makeButton(className, action, ...children) {
  const button = make('button', className, ...children);
  button.addEventListener('click', action);
  return button;
}

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {...Node} children
 */
export function makeSvg(tag, attributes, ...children) {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} id */
export function inputById(id) {
  return /** @type {HTMLInputElement} */ (byId(id));
}

/**
 * Scrolls `pane`, and nothing else, as little as shows each of `elements`. The last has the last word.
 * @param {HTMLElement} pane
 * @param {Element[]} elements
 */
export function reveal(pane, ...elements) {
  const widestMargin = 2.5 * parseFloat(getComputedStyle(pane).fontSize);
  /** @type {(before: number, after: number) => number} */
  const distance = (before, after) => {
    const margin = Math.max(0, Math.min(widestMargin, (before - after) / 2));
    return Math.min(before - margin, Math.max(0, after + margin));
  };
  for (const element of elements) {
    const outer = pane.getBoundingClientRect();
    const inner = element.getBoundingClientRect();
    pane.scrollLeft += distance(inner.left - outer.left, inner.right - outer.left - pane.clientWidth);
    pane.scrollTop += distance(inner.top - outer.top, inner.bottom - outer.top - pane.clientHeight);
  }
}
