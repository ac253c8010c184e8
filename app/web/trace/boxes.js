// Which nodes of the tree are on show at a step, and what each looks like.
import { make, makeButton } from '#trace/dom.js';
import { faults, pathTo, sourceText, steps } from '#trace/model.js';
import { valueButton } from '#trace/values.js';
import { tr } from '#trace/words.js';
/** @import { Box } from '#trace/layout.js' */
/** @import { Cell, TreeNode, View } from '#trace/model.js' */

const foldedWhenDone = new Set(['Tags', 'Tag', 'Turn', 'Comment', 'Variation', 'Mention']);
const proseTerminals = new Set(['word', 'sign', 'command']);
const mostChildren = 5;
const recentChildren = 3;

/** @type {Map<TreeNode, boolean>} What the reader has folded or unfolded. */
const foldedByHand = new Map();
/** @type {Set<TreeNode>} Nodes whose earlier children the reader has asked for. */
const spreadByHand = new Set();

/** @type {Map<TreeNode, Box>} With Fold off, finished subtrees serve again until anything but the step changes. */
const finishedBoxes = new Map();
/** @type {Map<TreeNode | Cell, HTMLElement>} As each was last drawn. */
export const drawn = new Map();

export function forgetBoxes() {
  finishedBoxes.clear();
}

export function forgetFolds() {
  foldedByHand.clear();
  spreadByHand.clear();
}

/** @param {TreeNode} node */
export function unfoldAbove(node) {
  for (const above of pathTo(node.parent)) if (foldedByHand.get(above)) foldedByHand.delete(above);
}

/** @type {(element: HTMLElement, children?: Box[]) => Box} */
const boxOf = (element, children = []) => ({ element, children, width: 0, height: 0, shift: 0, x: 0, y: 0 });

export class BoxMaker {
  /** @param {View} view */
  constructor(view) {
    this.view = view;
    this.now = view.step.index;
    const { selected } = view;
    const origins = selected ? [...selected.sources.map((cell) => cell.node), ...selected.sourceNodes] : [];
    const wanted = [view.step.node, selected?.node, ...(origins.length > 2 * mostChildren ? [] : origins)];
    /** These are never left out, and only the reader folds what is above them. */
    this.pinned = new Set(wanted.flatMap(pathTo));
    this.unfolded = new Set([...this.pinned].map((node) => node.parent));
    if (origins.length > 0 && selected?.attribute.kind === 'synthesized') this.unfolded.add(selected.node);
  }

  /** @param {TreeNode} node */
  isFolded(node) {
    const hasSuccessor = () => node.parent?.children.some((one) => one.first > node.first && one.first <= this.now);
    const isDone = node.last < this.now && (node.name === 'Game' ? hasSuccessor() : foldedWhenDone.has(node.name));
    return foldedByHand.get(node) ?? Boolean(this.view.folds && isDone && !this.unfolded.has(node));
  }

  /** @type {(first: TreeNode, last: TreeNode) => boolean} */
  holdsError(first, last) {
    const end = Math.min(last.last, this.now);
    return faults.some((step) => step.severity === 'error' && step.index > first.first && step.index <= end);
  }

  /**
   * The children that exist by now, with each run of prose as one item.
   * @param {TreeNode} node
   */
  itemsOf(node) {
    /** @type {TreeNode[][]} */
    const items = [];
    const isProse = (/** @type {TreeNode} */ one) => proseTerminals.has(one.name);
    for (const child of node.children) {
      if (child.first > this.now) break;
      const isIdle = child.name === 'Suffix' && child.last === child.first + 1;
      if (isIdle && !this.pinned.has(child) && !this.view.allAttributes) continue;
      const last = items[items.length - 1];
      if (last && isProse(child) && isProse(last[0])) last.push(child);
      else items.push([child]);
    }
    return items;
  }

  /**
   * @param {TreeNode} node
   * @returns {Box[]}
   */
  childrenOf(node) {
    const items = this.itemsOf(node);
    const isCrowded = this.view.folds && items.length > mostChildren && !spreadByHand.has(node);
    const boxes = [];
    /** @type {TreeNode[]} */
    let hidden = [];
    for (const [index, item] of items.entries()) {
      if (isCrowded && index < items.length - recentChildren && !item.some((one) => this.pinned.has(one))) {
        hidden.push(...item);
        continue;
      }
      if (hidden.length > 0) boxes.push(this.earlier(node, hidden));
      hidden = [];
      boxes.push(item[0].production ? this.subtree(item[0]) : this.leaf(item));
    }
    return boxes;
  }

  /** @param {TreeNode} node */
  subtree(node) {
    if (this.view.folds || node.last >= this.now) return this.call(node);
    const box = finishedBoxes.get(node) ?? this.call(node);
    finishedBoxes.set(node, box);
    return box;
  }

  /** @type {(parent: TreeNode, hidden: TreeNode[]) => Box} */
  earlier(parent, hidden) {
    const spread = () => {
      spreadByHand.add(parent);
      this.view.redraw(parent);
    };
    const kind = hidden.every((node) => node.name === hidden[0].name) ? `\n${hidden[0].name}` : '';
    const element = makeButton('node earlier', spread, tr('%1 more', hidden.length) + kind);
    element.classList.toggle('faulty', this.holdsError(hidden[0], hidden[hidden.length - 1]));
    return boxOf(element);
  }

  /** @param {TreeNode[]} run */
  leaf(run) {
    const last = run[run.length - 1];
    const step = steps[last.first];
    const text = sourceText(run[Math.max(0, run.length - 8)], last, 70) || last.name;
    const label = step.supplied ? tr('supplied %1', last.name) : step.kind === 'skip' ? tr('skipped %1', text) : text;
    const element = makeButton('node leaf', () => this.view.go(step.index), run.length > 8 ? `… ${label}` : label);
    element.classList.toggle('repair', step.kind === 'skip' || Boolean(step.supplied));
    element.classList.toggle('now', step === this.view.step);
    element.classList.toggle('origin', run.some((node) => this.view.selected?.sourceNodes.includes(node)));
    for (const node of run) drawn.set(node, element);
    return boxOf(element);
  }

  /**
   * @param {TreeNode} node
   * @returns {Box}
   */
  call(node) {
    const { view } = this;
    const isFolded = node.children.length > 0 && this.isFolded(node);
    const toggle = () => {
      foldedByHand.set(node, !isFolded);
      view.redraw(node);
    };
    const name = makeButton('name', toggle, node.name, isFolded ? make('span', 'faint', ' +') : '');
    name.setAttribute('aria-expanded', String(!isFolded));
    name.dataset.cell = `node-${node.first}`;
    const element = make('div', 'node', name, isFolded ? make('span', 'excerpt', sourceText(node, node, 16)) : '');
    element.dataset.symbol = node.name;
    for (const cell of node.cells) {
      const isAsked = view.allAttributes || cell === view.selected || view.selected?.sources.includes(cell);
      if (cell.step > this.now || !(cell.attribute.drawn || isAsked)) continue;
      drawn.set(cell, element.appendChild(valueButton(cell, view)));
    }
    const remarks = node.remarks.filter((step) => step.index <= this.now && step.kind === 'diagnostic');
    for (const step of remarks.slice(-3)) element.append(make('span', `remark ${step.severity}`, `✗ ${step.name}`));
    const hasFailed = node.remarks.some((step) => step.index <= this.now && step.holds === false);
    element.classList.toggle('faulty', hasFailed || (isFolded && this.holdsError(node, node)));
    element.classList.toggle('folded', isFolded);
    element.classList.toggle('open', node.last > this.now);
    element.classList.toggle('now', node === view.step.node);
    drawn.set(node, element);
    return boxOf(element, isFolded ? [] : this.childrenOf(node));
  }
}
