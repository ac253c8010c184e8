// The tree as far as it has grown, with arrows to the selected value, or else to those of this step.
import { BoxMaker } from './boxes.js';
import { byId, makeSvg, reveal } from './dom.js';
import { layOut } from './layout.js';
import { freshCells, steps } from './model.js';
/** @import { Box } from './layout.js' */
/** @import { View } from './model.js' */

/** @param {Box} root */
function allBoxes(root) {
  const boxes = [root];
  for (const box of boxes) boxes.push(...box.children);
  return boxes;
}

/** @param {Box[]} boxes */
function branchesOf(boxes) {
  const lines = boxes.flatMap((box) =>
    box.children.map((child) => `M${box.x} ${box.y + box.height}L${child.x} ${child.y}`));
  return makeSvg('svg', { class: 'branches' }, makeSvg('path', { d: lines.join('') }));
}

/**
 * A curve between the sides of two values. One above the other, inherited ones meet on the left.
 * @param {DOMRect} from
 * @param {DOMRect} to
 * @param {string} flow
 * @param {DOMRect} origin
 * @param {number} gap
 */
function arrowBetween(from, to, flow, origin, gap) {
  // Where the two overlap, the curve goes round the child's outer side, away from its siblings.
  const [parent, child] = from.top < to.top ? [from, to] : [to, from];
  const offset = (child.left + child.right - parent.left - parent.right) / 2;
  const same = Math.abs(offset) > gap ? Math.sign(offset) : flow === 'inherited' ? -1 : 1;
  const [leaves, arrives] = from.right + gap < to.left ? [1, -1] : to.right + gap < from.left ? [-1, 1] : [same, same];
  /** @type {(rect: DOMRect, side: number) => number[]} */
  const edge = (rect, side) =>
    [(side > 0 ? rect.right : rect.left) - origin.left, rect.top + rect.height / 2 - origin.top];
  const [x1, y1] = edge(from, leaves);
  const [tip, y2] = edge(to, arrives);
  const x2 = tip + arrives * gap * 0.7;
  const bend = Math.min(3 * gap, gap / 2 + Math.abs(leaves === arrives ? y2 - y1 : x2 - x1) / 4);
  const outer = leaves * Math.max(leaves * x1, leaves * x2) + leaves * bend;
  const [c1, c2] = leaves === arrives ? [outer, outer] : [x1 + leaves * bend, x2 + arrives * bend];
  return makeSvg('g', { class: flow },
    makeSvg('path', { d: `M${x1} ${y1}C${c1} ${y1} ${c2} ${y2} ${x2} ${y2}` }),
    makeSvg('polygon', { points: `${tip},${y2} ${x2},${y2 - gap * 0.35} ${x2},${y2 + gap * 0.35}` }));
}

/**
 * @param {View} view
 * @param {boolean} follows  whether to scroll to what the step or the selection is about
 */
export function showTree(view, follows) {
  const [pane, canvas] = [byId('tree-view'), byId('tree')];
  const maker = new BoxMaker(view);
  const root = maker.call(steps[0].node);
  const boxes = allBoxes(root);
  canvas.replaceChildren(...boxes.map((box) => box.element));
  for (const box of boxes) [box.width, box.height] = [box.element.offsetWidth, box.element.offsetHeight];
  const gap = parseFloat(getComputedStyle(canvas).fontSize);
  const { width, height } = layOut(root, gap);
  Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
  for (const box of boxes) Object.assign(box.element.style, { left: `${box.x - box.width / 2}px`, top: `${box.y}px` });
  canvas.prepend(branchesOf(boxes));

  const origin = canvas.getBoundingClientRect();
  const arrows = [];
  /** @type {HTMLElement[]} */
  const ends = [];
  for (const cell of view.selected ? [view.selected] : freshCells(view.step)) {
    const target = maker.elements.get(cell);
    for (const source of [...cell.sources, ...cell.sourceNodes]) {
      const start = maker.elements.get(source);
      if (!target || !start) continue;
      const [from, to] = [start, target].map((element) => element.getBoundingClientRect());
      arrows.push(arrowBetween(from, to, cell.attribute.kind, origin, gap));
      ends.push(start);
    }
  }
  canvas.append(makeSvg('svg', { class: 'arrows' }, ...arrows));

  const focus = view.selected?.node ?? view.step.node;
  const nearby = [focus.parent, focus.children.at(-1), focus];
  const around = nearby.flatMap((node) => (node && maker.elements.get(node)) ?? []);
  if (follows) reveal(pane, ...around, ...ends.slice(-8), ...around.slice(-1));
}
