// A position. Both sides have solid pieces, one white and one black, since outlines are hard to tell apart.
import { make, makeSvg } from '#trace/dom.js';
import { tr } from '#trace/words.js';

/** @typedef {{from?: string | null, to: string}} Stroke  a move by its squares; a drop or a vague move has no `from` */

const files = [...'abcdefgh'];
const ranks = [...'87654321'];

/** The selector asks for a letter and not an emoji. @type {(letter: string) => string} */
const figureOf = (letter) => `${'♚♛♜♝♞♟'['kqrbnp'.indexOf(letter.toLowerCase())]}\uFE0E`;
/** @type {(letter: string) => string} */
const sideOf = (letter) => (letter < 'a' ? 'white' : 'black');

/** A man is its letter, with "~" if it was a pawn, and an empty square is "". @param {string} fen */
function readFen(fen) {
  const [placement, ...fields] = fen.trim().split(' ');
  const rows = placement.replace('[', '/').replace(']', '').split('/');
  /** @type {string[]} */
  const men = [];
  for (const sign of rows.slice(0, 8).join('')) {
    if (sign === '~') men[men.length - 1] += sign;
    else men.push(...(Number(sign) ? Array(Number(sign)).fill('') : [sign]));
  }
  const counts = fields.find((field) => field.includes('+'))?.split('+');
  // "3+2" counts the checks that remain, and "+0+1" those that were given.
  const checksLeft = counts?.slice(-2).map((count) => (counts[0] ? Number(count) : 3 - Number(count)));
  return { men, inHand: /** @type {string | undefined} */ (rows[8]), checksLeft };
}

/** @type {(man: string, index: number, marks: Record<string, string>) => HTMLElement} */
function squareOf(man, index, marks) {
  const [file, row] = [index % 8, Math.floor(index / 8)];
  const name = files[file] + ranks[row];
  const classes = [(file + row) % 2 ? 'dark' : 'light', man && sideOf(man), man[1] && 'promoted', marks[name]];
  const square = make('span', classes.filter(Boolean).join(' '), man && figureOf(man[0]));
  square.dataset.square = name;
  return square;
}

/** @type {(inHand: string, letters: string) => HTMLElement} */
function pocketOf(inHand, letters) {
  const heaps = [...letters].flatMap((letter) => {
    const count = inHand.split(letter).length - 1;
    if (count === 0) return [];
    return [make('span', sideOf(letter), figureOf(letter)), make('small', '', count > 1 ? String(count) : '')];
  });
  return make('div', `pocket of-${sideOf(letters)}`, ...heaps);
}

/** @type {(square: string) => number[]} */
const centreOf = (square) => [files.indexOf(square[0]) + 0.5, ranks.indexOf(square[1]) + 0.5];

/**
 * An arrow, a frame around its target, and a sign in a corner of that. The two kinds take different corners.
 * @type {(move: Stroke, kind: string, sign: string, corner: number) => Element}
 */
function strokeOf({ from, to }, kind, sign, corner) {
  const [x, y] = centreOf(to);
  const outlines = [makeSvg('path', { class: 'frame', d: `M${x - 0.45} ${y - 0.45}h.9v.9h-.9z` })];
  if (from && from !== to) {
    const [fromX, fromY] = centreOf(from);
    const length = Math.hypot(x - fromX, y - fromY);
    const transform = `translate(${x} ${y}) rotate(${(Math.atan2(y - fromY, x - fromX) * 180) / Math.PI})`;
    outlines.push(makeSvg('path', { class: 'shaft', transform, d: `M${0.3 - length} 0H-.45` }),
      makeSvg('path', { class: 'head', transform, d: 'M-.5 -.2L-.15 0L-.5 .2z' }));
  }
  const badge = makeSvg('g', { class: 'badge', transform: `translate(${x + corner * 0.27} ${y - 0.27})` },
    makeSvg('circle', { r: '.21' }), makeSvg('path', { d: sign }));
  const halo = makeSvg('g', { class: 'halo' }, ...outlines.map((outline) => outline.cloneNode()));
  return makeSvg('g', { class: kind }, halo, ...outlines, badge);
}

/**
 * It is as wide as the CSS variable --board says. Pockets and counts of checks stand below.
 * @param {string} fen
 * @param {Record<string, string>} marks  a class for some squares, by their names
 * @param {{failing?: Stroke | null, proposed?: Stroke | null}} moves  one that cannot be played, and one in its place
 */
export function boardOf(fen, marks = {}, { failing, proposed } = {}) {
  const { men, inHand, checksLeft } = readFen(fen);
  const strokes = makeSvg('svg', { viewBox: '0 0 8 8' });
  const spoken = [tr('The position %1', fen)];
  /** @type {(move: Stroke) => string} */
  const squaresOf = ({ from, to }) => (from ? `${from}–${to}` : to);
  if (failing?.to) {
    strokes.append(strokeOf(failing, 'failing', 'M-.09 -.09l.18 .18m0 -.18l-.18 .18', -1));
    spoken.push(tr('Cannot be played: %1', squaresOf(failing)));
  }
  if (proposed?.to) {
    strokes.append(strokeOf(proposed, 'proposed', 'M-.11 0l.08 .09l.14 -.18', 1));
    spoken.push(tr('Proposed: %1', squaresOf(proposed)));
  }
  const diagram = make('div', 'diagram',
    make('div', 'ranks', ...ranks.map((rank) => make('span', '', rank))),
    make('div', 'board', ...men.map((man, index) => squareOf(man, index, marks)), strokes),
    make('div', 'files', ...files.map((file) => make('span', '', file))));
  if (inHand !== undefined) {
    diagram.append(make('div', 'pockets', pocketOf(inHand, 'QRBNP'), pocketOf(inHand, 'qrbnp')));
  }
  if (checksLeft) diagram.append(make('div', 'checks', tr('Checks to give: White %1, Black %2', ...checksLeft)));
  diagram.setAttribute('role', 'img');
  diagram.ariaLabel = spoken.join('. ');
  return diagram;
}
