// The position at the cursor, with a move that fails there and the one that a repair proposes.
import { boardOf } from '../trace/board.js';
import { byId, makeButton } from '../trace/dom.js';
import { tr } from '../trace/words.js';
import { ask } from './engine.js';
import { refill } from './lists.js';
import { editor, showPlace } from './text_pane.js';
/** @import { Edit, Range } from '../../bindings/js/package/api.d.mts' */
/** @import { Board, Verdict } from './engine.js' */

/** @typedef {{picture: HTMLElement | string, caption: (HTMLElement | string)[]}} Scene */

/** @type {Scene} */
let atCursor = { picture: '', caption: [] };
/** @type {Edit[] | undefined} */
let previewed;

/** @param {Scene} scene */
function draw({ picture, caption }) {
  byId('board').replaceChildren(picture);
  refill(byId('caption'), caption);
}

/** @type {(board: Board | null) => Scene} */
function plainScene(board) {
  if (!board) return { picture: '', caption: [tr('This game cannot be played on a board.')] };
  const marks = Object.fromEntries(board.captures.map((square) => [square, 'taken']));
  if (board.move && !board.is_played) {
    const caption = [tr('Before %1, which cannot be played', board.move)];
    return { picture: boardOf(board.fen, marks, { failing: board }), caption };
  }
  for (const square of [board.from, board.to]) marks[square] = `${marks[square] ?? ''} moved`;
  if (board.is_capture) marks[board.to] += ' capture';
  const words = !board.move ? tr('Put the cursor on a move to see its position.')
    : board.is_capture ? tr('After %1, a capture on %2', board.move, board.to) : tr('After %1', board.move);
  return { picture: boardOf(board.fen, marks), caption: [board.ending ? `${words}: ${board.ending}` : words] };
}

/** None for a repair that plays no other move. @type {(edits: Edit[]) => Promise<Scene | undefined>} */
async function repairScene(edits) {
  /** @type {{board: Board | null}[]} */
  const [{ board: proposed }, { board: atEdit }] =
    await Promise.all([ask('proposal', { edits }), ask('look', { cursor: edits[0] })]);
  if (!proposed) return undefined;
  const written = atEdit?.move && atEdit.before === proposed.before ? atEdit : undefined;
  if (written?.is_played && written.fen === proposed.fen) return undefined;
  const words = !written ? tr('Proposed: %1', proposed.move)
    : written.is_played ? tr('Before %1, which may be %2', written.move, proposed.move)
      : tr('Before %1, which cannot be played and may be %2', written.move, proposed.move);
  const marks = written?.is_played ? { [written.from]: 'moved', [written.to]: 'moved' } : {};
  const failing = written?.is_played ? null : written;
  return { picture: boardOf(proposed.before, marks, { failing, proposed }), caption: [words] };
}

/** @type {(one: Range, other: Range) => boolean} */
function overlap(one, other) {
  const [first, second] = [editor.spanOf(one), editor.spanOf(other)];
  return first.from < second.to && second.from < first.to;
}

/** @type {(board: Board | null, verdict: Verdict) => Promise<void>} */
export async function showBoard(board, { diagnostics }) {
  const range = board?.range;
  const best = diagnostics.flatMap((fault) => (fault.repairs?.length ? [{ fault, ...fault.repairs[0] }] : []));
  const here = range && best.find(({ edits }) => overlap(edits[0], range));
  const elsewhere = range && !board.is_played && best.find(({ fault }) => overlap(fault, range));
  atCursor = (here && await repairScene(here.edits)) || plainScene(board);
  if (!here && elsewhere) {
    atCursor.caption.push('. ', makeButton('place', () => showPlace(elsewhere.edits[0]), elsewhere.message));
  }
  previewed = undefined;
  draw(atCursor);
}

/** Shows a repair for as long as the pointer or the keyboard is on its button. @param {Edit[] | undefined} edits */
export async function previewRepair(edits) {
  previewed = edits;
  const scene = edits && await repairScene(edits);
  if (previewed === edits) draw(scene ?? atCursor);
}
