// The production being read, and the rules that this step applies.
import { byId, make, reveal } from '#trace/dom.js';
import { callOf, freshCells, productionOf, steps } from '#trace/model.js';
import { arrows, valueButton } from '#trace/values.js';
import { tr } from '#trace/words.js';
/** @import { Cell, Condition, Rule, TreeNode, View } from '#trace/model.js' */

/**
 * Which of `words` stands for `child`. A word may occur twice, so each child is looked for after the one before.
 * @param {string[]} words
 * @param {TreeNode} child
 */
function placeOf(words, child) {
  let place = 0;
  for (const sibling of child.parent?.children ?? []) {
    const fits = (/** @type {string} */ word) =>
      (words.includes(sibling.name) ? word === sibling.name : productionOf(word)?.rules.length === 0);  // notes, aside
    const later = words.findIndex((word, index) => index >= place && fits(word));
    const found = later >= 0 ? later : words.findIndex(fits);
    if (sibling === child) return found;
    if (found >= 0 && sibling.name !== 'skipped') place = found;
  }
  return -1;
}

/**
 * @param {TreeNode} call
 * @param {TreeNode | undefined} child  the one to mark
 */
function productionLine(call, child) {
  const line = make('p', 'production', `${call.name} →`);
  const chosen = steps[call.first].alternative;
  for (const [index, alternative] of (call.production?.alternatives ?? []).entries()) {
    const words = alternative.split(' ');
    const isChosen = index === chosen;
    const marked = isChosen && child ? placeOf(words, child) : -1;
    const parts = words.flatMap((word, place) => [' ', place === marked ? make('mark', '', word) : word]);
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
    pane.append(make('p', 'caption', tr('The caller passes down')), productionLine(call.parent, call));
    pane.append(make('ul', '', ...given));
  }
  const conditions = (call.production?.conditions ?? []).map((condition) => conditionLine(condition, call, view));
  const rules = (call.production?.rules ?? []).flatMap((rule) => {
    const cell = isEntry ? undefined : resultOf(rule);
    return cell || isListed(rule, call, view) ? [ruleLine(rule, cell, view)] : [];
  });
  const doing = isEntry ? tr('Chosen on %1', step.text ?? '')
    : step.kind === 'exit' ? tr('Returning from') : tr('Reading');
  const current = productionLine(call, step.kind === 'token' ? step.node : undefined);
  current.classList.toggle('current', !view.selected);  // which would hide a value in a low pane
  pane.append(make('p', 'caption', doing), current, make('ul', '', ...conditions, ...rules));
  pane.scrollTop = 0;
  reveal(pane, ...[...pane.querySelectorAll('.active')].reverse());
  // The production stays at the top, and must not hide the rule.
  const top = isEntry ? undefined : pane.querySelector('.active')?.getBoundingClientRect().top;
  if (top !== undefined) pane.scrollTop -= Math.max(0, current.getBoundingClientRect().bottom - top);
  reveal(pane, ...pane.querySelectorAll('.selected'));
}
