// The trace that the program wrote into the page, linked into a tree. The page computes no attribute itself.
import { byId } from '#trace/dom.js';

/**
 * @typedef {'inherited' | 'synthesized'} Flow
 * @typedef {{name: string, kind: Flow, type: string, meaning: string, drawn: boolean}} Attribute
 * @typedef {{symbol: string, attribute: string, kind: Flow, target: string, formula: string}} Rule
 * @typedef {{name: string, formula: string, meaning: string}} Condition
 * @typedef {{symbol: string, alternatives: string[], attributes: Attribute[], rules: Rule[],
 *            conditions: Condition[]}} Production
 *
 * @typedef {object} TraceEvent
 * @property {'enter' | 'exit' | 'token' | 'condition' | 'skip' | 'diagnostic' | 'decision'} kind
 * @property {number} from  its first piece of the source
 * @property {number} to  the piece after its last
 * @property {string} [name]  of the symbol entered, the condition, the diagnostic or the decision's action
 * @property {string} [terminal]
 * @property {string} [text]
 * @property {number} [alternative]
 * @property {boolean} [supplied]
 * @property {boolean} [holds]
 * @property {string} [severity]
 * @property {string} [board]  the FEN of its line after this step, under --legal
 *
 * @typedef {TraceEvent & {index: number, node: TreeNode}} Step
 *
 * @typedef {object} TreeNode  a call, or a leaf
 * @property {string} name  its symbol or terminal
 * @property {Production | undefined} production
 * @property {TreeNode | undefined} parent
 * @property {TreeNode[]} children
 * @property {Cell[]} cells
 * @property {Step[]} remarks  its conditions, diagnostics and decisions
 * @property {number} first  the step that makes it
 * @property {number} last  the step that completes it
 *
 * @typedef {object} Cell  one attribute of one node
 * @property {number} id
 * @property {TreeNode} node
 * @property {Attribute} attribute
 * @property {string} shown
 * @property {number} step  the one that computes it
 * @property {Rule | undefined} rule
 * @property {Cell[]} sources
 * @property {TreeNode[]} sourceNodes
 *
 * @typedef {object} View  what is on show, and how to change it
 * @property {Step} step
 * @property {Cell | undefined} selected
 * @property {boolean} allAttributes
 * @property {boolean} folds
 * @property {(index: number) => void} go
 * @property {(cell: Cell | undefined) => void} select
 * @property {(opened: TreeNode) => void} redraw
 */

/** @type {{dialect: string, productions: Production[]}} */
export const grammar = JSON.parse(byId('grammar-data').textContent);

/**
 * @type {{title: string, firstLine: number, pieces: string[], events: TraceEvent[],
 *         cells: [number, string, string, number[], number[], number?][],
 *         written: {attributes: (Attribute & {symbol: string})[], rules: (Rule & {production: string})[],
 *                   conditions: (Condition & {production: string})[]}}}
 */
export const trace = JSON.parse(byId('trace-data').textContent);

/** @param {string | undefined} symbol */
export function productionOf(symbol) {
  return grammar.productions.find((production) => production.symbol === symbol);
}

// What a rule file adds stands beside the built-in rules.
for (const one of trace.written.attributes) productionOf(one.symbol)?.attributes.push(one);
for (const one of trace.written.rules) productionOf(one.production)?.rules.push(one);
for (const one of trace.written.conditions) productionOf(one.production)?.conditions.push(one);

function linkTree() {
  /** @type {TreeNode[]} */
  const nodes = [];
  /** @type {TreeNode[]} */
  const calls = [];
  const linked = trace.events.map((event, index) => {
    const parent = calls[calls.length - 1];
    /** @type {Step} */
    const step = { ...event, index, node: parent };
    if (event.kind === 'exit') {
      parent.last = index;
      calls.pop();
    } else if (event.kind === 'condition' || event.kind === 'diagnostic' || event.kind === 'decision') {
      parent.remarks.push(step);
    } else {
      const name = event.name ?? event.terminal ?? 'skipped';
      const production = productionOf(event.name);
      step.node = { name, production, parent, children: [], cells: [], remarks: [], first: index, last: index };
      nodes.push(step.node);
      parent?.children.push(step.node);
      if (event.kind === 'enter') calls.push(step.node);
    }
    return step;
  });
  linkCells(nodes);
  return linked;
}

/** @param {TreeNode[]} nodes */
function linkCells(nodes) {
  /** @type {Cell[]} */
  const cells = [];
  for (const [nodeIndex, name, shown, , sourceNodes, written] of trace.cells) {
    const node = nodes[nodeIndex];
    const attribute = /** @type {Attribute} */ (node.production?.attributes.find((one) => one.name === name));
    const isInherited = attribute.kind === 'inherited';
    const rules = (isInherited ? node.parent : node)?.production?.rules;
    /** @type {Cell} */
    const cell = {
      id: cells.length,
      node,
      attribute,
      shown,
      step: isInherited ? node.first : node.last,
      rule: written !== undefined ? trace.written.rules[written]
        : rules?.find((rule) => rule.symbol === node.name && rule.attribute === name),
      sources: [],
      sourceNodes: sourceNodes.map((index) => nodes[index]),
    };
    cells.push(cell);
    node.cells.push(cell);
  }
  // A rule of a rule file may read a value that comes later.
  for (const cell of cells) cell.sources = trace.cells[cell.id][3].map((index) => cells[index]);
}

export const steps = linkTree();
export const faults = steps.filter((step) => step.kind === 'diagnostic');

/**
 * The call in which a step happens.
 * @param {Step} step
 */
export function callOf(step) {
  return step.node.production || !step.node.parent ? step.node : step.node.parent;
}

/**
 * From the root down to `node`.
 * @param {TreeNode | undefined} node
 */
export function pathTo(node) {
  const path = [];
  for (let at = node; at; at = at.parent) path.push(at);
  return path.reverse();
}

/**
 * The values that a step computes.
 * @param {Step} step
 */
export function freshCells(step) {
  return step.node.cells.filter((cell) => cell.step === step.index);
}

/**
 * The source from one node to another, on one line.
 * @param {TreeNode} first
 * @param {TreeNode} last
 * @param {number} longest
 */
export function sourceText(first, last, longest) {
  const from = steps[first.first].from;
  const pieces = trace.pieces.slice(from, Math.min(steps[last.last].to, from + 2 * longest));
  const characters = [...pieces.join('').replace(/\s+/g, ' ').trim()];
  return characters.length > longest ? `${characters.slice(0, longest - 1).join('')}…` : characters.join('');
}
