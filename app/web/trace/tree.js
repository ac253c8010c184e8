// The tree as far as it has grown, with arrows to the selected value, or else to those of this step.
import { BoxMaker, drawn } from '#trace/boxes.js';
import { byId, makeSvg, reveal } from '#trace/dom.js';
import { layOut } from '#trace/layout.js';
import { freshCells, steps } from '#trace/model.js';
/** @import { Box } from '#trace/layout.js' */
/** @import { TreeNode, View } from '#trace/model.js' */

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

/** @type {Map<string, number[]>} Boxes that read alike are measured once. */
const sizes = new Map();
/** @type {Box[]} */
let laidOut = [];

export function forgetSizes() {
  sizes.clear();
}

/** @param {Box[]} boxes */
function measure(boxes) {
  const keys = boxes.map(({ element }) => element.className + element.textContent);
  const unknown = new Map(keys.flatMap((key, index) => (sizes.has(key) ? [] : [[key, boxes[index].element]])));
  byId('tree').append(...unknown.values());
  for (const [key, element] of unknown) sizes.set(key, [element.offsetWidth, element.offsetHeight]);
  for (const [index, box] of boxes.entries()) [box.width, box.height] = sizes.get(keys[index]) ?? [];
}

/** @param {Box[]} boxes */
function attach(boxes) {
  for (const { element, x, y, width } of boxes) {
    Object.assign(element.style, { left: `${x - width / 2}px`, top: `${y}px` });
    if (!element.isConnected) byId('tree').append(element);
  }
}

// A browser takes seconds over thousands of boxes, so it gets only those near the view.
function attachNearView() {
  const { scrollLeft, clientWidth } = byId('tree-view');
  const [left, right] = [scrollLeft - 2 * clientWidth, scrollLeft + 3 * clientWidth];
  attach(laidOut.filter((box) => box.x > left && box.x < right));
  const reachesView = (/** @type {Box} */ { children }) => children[0]?.x < right && (children.at(-1)?.x ?? 0) > left;
  byId('tree').querySelector('.branches')?.remove();
  byId('tree').prepend(branchesOf(laidOut.filter(reachesView)));
}
byId('tree-view').addEventListener('scroll', attachNearView);

/**
 * @param {View} view
 * @param {TreeNode} [opened]  to scroll to, in place of what the step or the selection is about
 */
export function showTree(view, opened) {
  const [pane, canvas] = [byId('tree-view'), byId('tree')];
  if (pane.clientWidth === 0) return;
  laidOut = allBoxes(new BoxMaker(view).call(steps[0].node));
  canvas.replaceChildren();
  measure(laidOut.filter((box) => box.width === 0));
  canvas.replaceChildren();
  const gap = parseFloat(getComputedStyle(canvas).fontSize);
  const { width, height } = layOut(laidOut[0], gap);
  Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });

  const byElement = new Map(laidOut.map((box) => [box.element, box]));
  /** @param {Parameters<typeof drawn.get>[0] | undefined} part */
  const shown = (part) => {
    const element = part && drawn.get(part);
    const box = byElement.get(/** @type {HTMLElement} */ (element?.closest('.node')));
    if (box) attach([box]);
    return box && element ? [element] : [];
  };
  const links = (view.selected ? [view.selected] : freshCells(view.step)).flatMap((cell) =>
    shown(cell).flatMap((to) => [...cell.sources, ...cell.sourceNodes].slice(-50).flatMap(shown)
      .map((from) => ({ from, to, flow: cell.attribute.kind }))));
  const origin = canvas.getBoundingClientRect();
  canvas.append(makeSvg('svg', { class: 'arrows' }, ...links.map(({ from, to, flow }) =>
    arrowBetween(from.getBoundingClientRect(), to.getBoundingClientRect(), flow, origin, gap))));

  const focus = opened ?? view.selected?.node ?? view.step.node;
  const around = [opened ? focus.children[0] : focus.parent, focus.children.at(-1), focus].flatMap(shown);
  reveal(pane, ...around, ...(opened ? [] : links.slice(-8).map(({ from }) => from)), ...around.slice(-1),
    ...(opened ? [] : shown(view.selected)));
  // Attached anew, so that Tab goes through the boxes in the tree's order.
  for (const box of canvas.querySelectorAll('.node')) box.remove();
  attachNearView();
}
