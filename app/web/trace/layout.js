// Places a tree of boxes: each parent centred above its children, and subtrees as close as their outlines allow.

/**
 * @typedef {object} Box
 * @property {HTMLElement} element
 * @property {Box[]} children
 * @property {number} width
 * @property {number} height
 * @property {number} shift  of its middle from its parent's
 * @property {Outline} [outline]  of its subtree, as it was last arranged
 * @property {number} x  of its middle
 * @property {number} y  of its top
 *
 * @typedef {Map<number, [number, number]>} Outline  the left and right edge in each band of the picture
 */

const bandHeight = 8;

/** @type {(outline: Outline, band: number, left: number, right: number) => void} */
function widen(outline, band, left, right) {
  const [oldLeft, oldRight] = outline.get(band) ?? [left, right];
  outline.set(band, [Math.min(left, oldLeft), Math.max(right, oldRight)]);
}

/** @type {(outline: Outline, top: number, bottom: number, half: number) => void} */
function occupy(outline, top, bottom, half) {
  for (let band = Math.floor(top / bandHeight); band <= bottom / bandHeight; ++band) widen(outline, band, -half, half);
}

/**
 * @param {Box} box
 * @param {number} y
 * @param {number} gap
 * @returns {Outline}
 */
function arrange(box, y, gap) {
  if (box.outline && box.y === y) return box.outline;
  box.y = y;
  const bottom = y + box.height;
  const below = bottom + gap * (box.children.length > 2 ? 2 : 1.3);
  /** @type {Outline} */
  const row = new Map();
  let last = 0;
  for (const child of box.children) {
    const outline = arrange(child, below, gap);
    for (const [band, [left]] of outline) last = Math.max(last, (row.get(band)?.[1] ?? -Infinity) + 1.8 * gap - left);
    child.shift = last;
    for (const [band, [left, right]] of outline) widen(row, band, left + last, right + last);
  }
  const half = last / 2;
  for (const child of box.children) child.shift -= half;
  /** @type {Outline} */
  const whole = new Map([...row].map(([band, [left, right]]) => [band, [left - half, right - half]]));
  occupy(whole, y, bottom + gap / 2, box.width / 2);
  if (box.children.length > 0) occupy(whole, bottom, below, half);
  box.outline = whole;
  return whole;
}

/**
 * @param {Box} root
 * @param {number} gap
 * @returns {{width: number, height: number}}
 */
export function layOut(root, gap) {
  let [left, right, bottom] = [0, 0, 0];
  for (const [band, edges] of arrange(root, gap, gap)) {
    [left, right, bottom] = [Math.min(left, edges[0]), Math.max(right, edges[1]), Math.max(bottom, band)];
  }
  const margin = 3 * gap;  // for the arrows
  /** @type {(box: Box, x: number) => void} */
  const settle = (box, x) => {
    box.x = x;
    for (const child of box.children) settle(child, x + child.shift);
  };
  settle(root, margin - left);
  return { width: right - left + 2 * margin, height: bottom * bandHeight + gap };
}
