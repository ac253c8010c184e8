// An attribute's value, as every pane shows it: a button that selects it.
import { make, makeButton } from '#trace/dom.js';
/** @import { Cell, View } from '#trace/model.js' */

export const arrows = { inherited: '↓', synthesized: '↑' };

/**
 * @param {Cell} cell
 * @param {View} view
 * @param {string} label
 */
export function valueButton(cell, view, label = `${arrows[cell.attribute.kind]} ${cell.attribute.name} `) {
  const toggle = () => view.select(cell === view.selected ? undefined : cell);
  const button = makeButton(`value ${cell.attribute.kind}`, toggle, label, make('b', '', cell.shown));
  button.classList.toggle('selected', cell === view.selected);
  button.classList.toggle('origin', view.selected?.sources.includes(cell) ?? false);
  button.title = `${cell.node.name}.${cell.attribute.name} = ${cell.shown}`;
  button.dataset.cell = String(cell.id);
  return button;
}
