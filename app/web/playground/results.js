// The panes beside the editor: diagnostics, the board, and the games.
import { boardOf } from '../trace/board.js';
import { byId, inputById, make, makeButton, reveal } from '../trace/dom.js';
import { tr } from '../trace/words.js';
/** @import { Edit, Game, Place } from '../../bindings/js/package/api.d.mts' */
/** @import { Board, Sight, Verdict } from './engine.js' */

/** @typedef {{show: (place: Place) => void, repair: (edits: Edit[]) => void}} Actions */

/** @type {(count: number) => string} */
const grouped = (count) => count.toLocaleString(document.documentElement.lang);

/**
 * Keeps the keyboard's place in a pane that is made anew.
 * @type {(pane: HTMLElement, children: HTMLElement[]) => void}
 */
function refill(pane, children) {
  const controls = () => [...pane.querySelectorAll('button')];
  const focused = controls().findIndex((control) => control === document.activeElement);
  pane.replaceChildren(...children);
  if (focused >= 0) (controls()[focused] ?? controls().at(-1) ?? pane).focus({ preventScroll: true });
}

/** @type {(verdict: Verdict, actions: Actions) => void} */
export function showVerdict({ diagnostics, summary }, { show, repair }) {
  const link = (/** @type {Place} */ at) => makeButton('place', () => show(at), `${at.line}:${at.column}`);
  const items = diagnostics.map((one) => make('li', '',
    make('p', '', link(one), ' ', make('b', one.severity, one.severity === 'error' ? tr('Error') : tr('Warning')),
      `: ${one.message}`),
    ...one.notes.slice(0, one.notes.length - (one.notes.some(({ figure }) => figure) ? one.repairs?.length ?? 0 : 0))
      .map((note) => make('p', 'faint', link(note), ` ${note.message}`)),
    ...(one.repairs ?? []).map(({ message, edits }) => makeButton('repair', () => repair(edits), message)),
    make('details', '', make('summary', 'faint', tr('Why? (%1)', one.name)), one.explanation)));
  const unshown = summary.errors + summary.warnings - diagnostics.length;
  if (unshown > 0) items.push(make('li', 'faint', tr('Not shown, farther from the last edit: %1', grouped(unshown))));
  refill(byId('diagnostics'), items.length > 0 ? items : [make('li', 'holds', tr('✓ No errors and no warnings.'))]);
  byId('counts').textContent = tr('Errors: %1. Warnings: %2.', grouped(summary.errors), grouped(summary.warnings));
  const { white, black, draw } = summary.winners;
  byId('totals').textContent = tr('Games: %1. Captures: %2. White wins %3, Black wins %4, draws %5.',
    ...[summary.games, summary.captures, white, black, draw].map(grouped));
  inputById('game').max = String(summary.games);
}

/** @param {Board | null} board */
function showBoard(board) {
  const marks = Object.fromEntries(board?.captures.map((square) => [square, 'taken']) ?? []);
  for (const square of [board?.from, board?.to]) if (square) marks[square] = `${marks[square] ?? ''} moved`;
  if (board?.is_capture && board.to) marks[board.to] += ' capture';
  byId('board').replaceChildren(board ? boardOf(board.fen, marks) : '');
  byId('caption').textContent = !board ? tr('This game cannot be played on a board.')
    : !board.move ? tr('Put the cursor on a move to see its position.')
      : !board.is_played ? tr('Before %1, which cannot be played', board.move)
        : board.is_capture ? tr('After %1, a capture on %2', board.move, board.to) : tr('After %1', board.move);
}

/** @type {(game: Game, actions: Actions) => HTMLElement} */
function gameItem(game, { show }) {
  const { White = '?', Black = '?' } = game.tags;
  const winner = { white: tr('White wins'), black: tr('Black wins'), draw: tr('draw'), none: tr('no winner') };
  const captures = game.captures.slice(0, 200).map((capture) => {
    const number = capture.number === null ? '' : `${capture.number}${capture.side === 'white' ? '.' : '...'} `;
    const [open, close] = { mainline: ['', ''], variation: '()', comment: '{}' }[capture.in];
    return makeButton(`place ${capture.in}`, () => show(capture), `${open}${number}${capture.move}${close}`);
  });
  return make('li', '',
    makeButton('place', () => show({ line: game.line, column: 1 }), tr('Game %1', game.index)),
    White === '?' && Black === '?' ? ' ' : ` ${White} – ${Black}, `, `${game.result ?? '?'} `,
    `(${winner[game.winner ?? 'none']}). `, tr('Captures: %1', game.capture_count),
    game.valid ? '' : make('b', 'error', ` ${tr('has errors')}`),
    make('p', 'captures', ...captures, captures.length < game.capture_count ? '…' : ''));
}

/** @type {(sight: Sight, actions: Actions) => void} */
export function showSight({ games, current, board }, actions) {
  showBoard(board);
  const pane = byId('games');
  const items = games.map((game) => gameItem(game, actions));
  const here = items[games.findIndex((game) => game.index === current)];
  const isNew = pane.dataset.current !== String(current);
  here?.setAttribute('aria-current', 'true');
  refill(pane, items);
  pane.dataset.current = inputById('game').value = String(current);
  if (here && isNew) reveal(pane, here);
}
