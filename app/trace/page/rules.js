// The production being read, and the rules that this step applies.
import { byId, make, reveal } from './dom.js';
import { callOf, freshCells, productionOf, steps } from './model.js';
import { arrows, valueButton } from './values.js';
/** @import { Cell, Condition, Rule, TreeNode, View } from './model.js' */

/**
 * @param {TreeNode} call
 * @param {TreeNode | undefined} child  the one to mark
 */
function productionLine(call, child) {
  const line = make('p', 'production', `${call.name} →`);
  const chosen = steps[call.first].alternative;
  for (const [index, alternative] of (call.production?.alternatives ?? []).entries()) {
    const words = alternative.split(' ');
    const isMarked = child && !words.includes(child.name)
      ? (/** @type {string} */ word) => productionOf(word)?.rules.length === 0  // notes, aside
      : (/** @type {string} */ word) => word === child?.name;
    const isChosen = index === chosen;
    const parts = words.flatMap((word) => [' ', isChosen && isMarked(word) ? make('mark', '', word) : word]);
    line.append(index ? make('span', 'faint', ' |') : '', make('span', isChosen ? 'chosen' : 'faint', ...parts));
  }
  return line;
}

/**
 * @param {Rule} rule
 * @param {Cell | undefined} cell  its result, if this step applies it
 * @param {View} view
 */
function ruleLine(rule, cell, view) {
  const formula = make('span', 'formula', ` = ${rule.formula} `);
  const line = make('li', rule.kind, `${arrows[rule.kind]} ${rule.target}`, formula);
  if (cell) {
    line.classList.add('active');
    line.append(valueButton(cell, view, '⇒ '));
  }
  return line;
}

/**
 * @param {Condition} condition
 * @param {TreeNode} call
 * @param {View} view
 */
function conditionLine(condition, call, view) {
  const checked = call.remarks.filter((one) => one.name === condition.name && one.index <= view.step.index).pop();
  const [sign, className] = !checked ? ['?', 'faint'] : checked.holds ? ['✓', 'holds'] : ['✗', 'fails'];
  const line = make('li', className, `${sign} ${condition.formula}`, make('span', 'formula', `: ${condition.meaning}`));
  line.classList.toggle('active', checked === view.step);
  return line;
}

/**
 * Whether a rule is listed while it is not being applied.
 * @param {Rule} rule
 * @param {TreeNode} call
 * @param {View} view
 */
function isListed(rule, call, view) {
  if (view.allAttributes) return true;
  const isWritten = call.production?.alternatives.some((one) => one.split(' ').includes(rule.symbol));
  const attribute = productionOf(rule.symbol)?.attributes.find((one) => one.name === rule.attribute);
  return attribute?.drawn && (rule.kind === 'synthesized' || isWritten);
}

/** @param {View} view */
export function showRules(view) {
  const { step } = view;
  const call = callOf(step);
  const fresh = freshCells(step);
  const resultOf = (/** @type {Rule} */ rule) => fresh.find((cell) => cell.rule === rule);
  const pane = byId('rules');
  pane.replaceChildren();

  const isEntry = step.kind === 'enter';
  if (isEntry && call.parent && fresh.length > 0) {
    const given = fresh.flatMap((cell) => (cell.rule ? [ruleLine(cell.rule, cell, view)] : []));
    pane.append(make('p', 'caption', 'The caller passes down'), productionLine(call.parent, call));
    pane.append(make('ul', '', ...given));
  }
  const conditions = (call.production?.conditions ?? []).map((condition) => conditionLine(condition, call, view));
  const rules = (call.production?.rules ?? []).flatMap((rule) => {
    const cell = isEntry ? undefined : resultOf(rule);
    return cell || isListed(rule, call, view) ? [ruleLine(rule, cell, view)] : [];
  });
  pane.append(
    make('p', 'caption', isEntry ? `Chosen on ${step.text}` : step.kind === 'exit' ? 'Returning from' : 'Reading'),
    productionLine(call, step.kind === 'token' ? step.node : undefined),
    make('ul', '', ...conditions, ...rules),
  );
  pane.scrollTop = 0;
  reveal(pane, ...[...pane.querySelectorAll('.active')].reverse());
}
