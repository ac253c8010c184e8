// The parser's functions that are running, with their arguments, and the result of the one that returns.
import { byId, make, reveal } from '#trace/dom.js';
import { callOf, pathTo } from '#trace/model.js';
import { valueButton } from '#trace/values.js';
/** @import { View } from '#trace/model.js' */

/** @param {View} view */
export function showStack(view) {
  const frames = pathTo(callOf(view.step)).map((call) => {
    const known = call.cells.filter((cell) => cell.step <= view.step.index);
    return make('li', '', make('b', '', call.name), ...known.map((cell) => valueButton(cell, view)));
  });
  const pane = byId('stack');
  pane.replaceChildren(...frames);
  pane.scrollTop = pane.scrollHeight;
  reveal(pane, ...pane.querySelectorAll('.selected'));
}
