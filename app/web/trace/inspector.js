// Where the selected value came from.
import { byId, make, makeButton } from '#trace/dom.js';
import { sourceText } from '#trace/model.js';
import { arrows, valueButton } from '#trace/values.js';
import { phrase, tr } from '#trace/words.js';
/** @import { Cell, View } from '#trace/model.js' */

/**
 * @param {Cell} cell
 * @param {View} view
 */
function originsOf(cell, view) {
  const values = cell.sources.map((source) => {
    const button = valueButton(source, view, `${source.node.name}.${source.attribute.name} `);
    const isAround = source.node === cell.node || source.node === cell.node.parent;
    return make('li', '', button, ' ', make('code', 'faint', isAround ? '' : sourceText(source.node, source.node, 18)));
  });
  const nodes = cell.sourceNodes.map((node) => {
    const text = make('code', '', sourceText(node, node, 18));
    return make('li', '', ...(node.production ? phrase('the %1 %2', node.name, text) : phrase('the token %1', text)));
  });
  const all = [...values, ...nodes];
  return all.length > 0 ? make('ul', '', ...all) : make('p', 'faint', tr('The rule needs no other value here.'));
}

/** @param {View} view */
export function showInspector(view) {
  const cell = view.selected;
  const pane = byId('inspector');
  pane.hidden = !cell;
  if (!cell) return;
  const { name, kind, meaning, type } = cell.attribute;
  const ruling = kind === 'inherited' ? cell.node.parent : cell.node;
  const isNumber = type.startsWith('number') && cell.sources.some((source) => source.node === ruling);
  const decision = ruling?.remarks
    .find((step) => ['keep', 'adopt'].includes(step.name ?? '') && step.index < cell.step);
  const close = makeButton('close', () => view.select(undefined), '✕');
  close.ariaLabel = close.title = tr('Close');
  pane.replaceChildren(close,
    make('h3', kind, `${arrows[kind]} ${cell.node.name}.${name} = ${cell.shown}`),
    make('p', '', make('span', 'faint', `${meaning[0].toUpperCase()}${meaning.slice(1)}. `),
      cell.rule ? tr('Rule of %1: %2 = %3', ruling?.name ?? '', cell.rule.target, cell.rule.formula)
        : tr('Recovery chose it.')),
    isNumber && decision ? make('p', 'recovery', `${tr('Recovery')} ${decision.text}.`) : '',
    make('div', 'leads', originsOf(cell, view), makeButton('', () => view.go(cell.step), tr('Go to its step'))));
  pane.scrollTop = 0;
}
