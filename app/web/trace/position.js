// The board pane: the position at a step, and which move it comes before or after.
import { boardOf } from '#trace/board.js';
import { byId } from '#trace/dom.js';
import { sourceText, steps } from '#trace/model.js';
import { tr, translatable } from '#trace/words.js';
/** @import { Cell, Step, TreeNode, View } from '#trace/model.js' */

/** @typedef {{fen: string, caption: string, move?: TreeNode}} Position  "%1" in the caption is the move */

const before = translatable('Before %1');
const after = translatable('After %1');
const beforeFailing = translatable('Before %1, which cannot be played');
const atStart = translatable('Before the first move');
const nowhere = { fen: '', caption: translatable('This game cannot be played on a board.') };

/** A board that is none shows a word, and not a FEN. @param {Cell} cell */
const isPosition = (cell) => cell.attribute.type === 'board?' && cell.shown.includes('/');
/** @param {TreeNode} node */
const givenTo = (node) => node.cells.find(isPosition)?.shown;

/** For each step, the position of the line that it is in, as far as that was replayed. @type {Position[]} */
const positions = [];

/** @type {(step: Step, last: Position) => Position} */
function entering({ node }, last) {
  if (node.name === 'File' || node.name === 'Game') {
    const game = node.name === 'File' ? node.children.find((child) => child.name === 'Game') : node;
    const fen = game?.children.map(givenTo).find(Boolean);
    return fen ? { fen, caption: atStart } : nowhere;
  }
  const fen = givenTo(node);
  if (fen && node.name === 'Move') return { fen, caption: before, move: node };
  // A variation takes back the move that it replaces.
  return fen && fen !== last.fen ? { fen, caption: last.move ? before : atStart, move: last.move } : last;
}

/** @type {(step: Step, last: Position) => Position} */
function leaving({ node, board }, last) {
  if (node.name === 'Variation') return positions[node.first - 1];
  if (node !== last.move) return last;
  return board ? { fen: board, caption: after, move: node } : { ...last, caption: beforeFailing };
}

for (const step of steps) {
  const last = positions.at(-1) ?? nowhere;
  positions.push(step.kind === 'enter' ? entering(step, last) : step.kind === 'exit' ? leaving(step, last) : last);
}
const hasBoard = positions.some(({ fen }) => fen);

/** @param {View} view */
export function showPosition({ step, selected }) {
  byId('board-pane').hidden = !hasBoard;
  if (!hasBoard) return;
  const { fen, caption, move } = selected && isPosition(selected)
    ? { ...positions[selected.step], fen: selected.shown } : positions[step.index];
  byId('board').replaceChildren(fen && boardOf(fen));
  byId('board-caption').textContent = tr(caption, move ? sourceText(move, move, 12) : '');
}
