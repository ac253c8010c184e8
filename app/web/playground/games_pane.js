// The list of games. It holds only the rows near those in view, and empty space stands in for the others.
import { byId, inputById, make, makeButton, reveal } from '../trace/dom.js';
import { tr, translatable } from '../trace/words.js';
import { ask } from './engine.js';
import { grouped, refill } from './lists.js';
import { state, update, watch } from './store.js';
import { oneAtATime } from './tasks.js';
import { showPlace } from './text_pane.js';
/** @import { Game } from '../../bindings/js/package/api.d.mts' */
/** @import { Rows, Verdict } from './engine.js' */

const rowCount = 48;
const rowsAbove = 16;
const mostCaptures = 200;
// Browsers cut off an element that is much higher.
const tallestList = 8_000_000;

/** @type {Record<string, string>} */
const winners = { white: translatable('White wins'), black: translatable('Black wins'), draw: translatable('draw'),
  none: translatable('no winner') };
/** @type {Record<string, string>} */
const endings = {
  variant: translatable("ended by the variant's rule"),
  mate: translatable('ends in mate'),
  stalemate: translatable('ends in stalemate'),
  insufficient: translatable('too little material is left'),
  repetition: translatable('ends in a repetition'),
  fifty: translatable('ends after fifty quiet moves'),
};

const list = byId('games');
/** @type {Rows} */
let rows = { games: [], first: 0, total: 0, remarks: [], is_refused: false };
/** @type {{verdict?: Verdict, current: number}} `current` is the game at the cursor. */
let shown = { current: 0 };
/** @type {number | undefined} The game to scroll to. */
let goal;

const spacePerRow = () => Math.min(64, tallestList / rows.total);

/** @param {Game & {ending?: string | null}} game */
function itemOf(game) {
  const { White = '?', Black = '?', Variant } = game.tags;
  const captures = game.captures.slice(0, mostCaptures).map((capture) => {
    const number = capture.number === null ? '' : `${capture.number}${capture.side === 'white' ? '.' : '...'} `;
    const [open, close] = { mainline: ['', ''], variation: '()', comment: '{}' }[capture.in];
    return makeButton(`place ${capture.in}`, () => showPlace(capture), `${open}${number}${capture.move}${close}`);
  });
  const title = makeButton('place', () => showPlace({ line: game.line, column: 1 }), tr('Game %1', game.index));
  for (const [index, button] of [title, ...captures].entries()) button.dataset.key = `${game.index} ${index}`;
  const outcome = [winners[game.winner ?? 'none'], ...(game.ending ? [endings[game.ending]] : [])];
  return make('li', '', title, White === '?' && Black === '?' ? ' ' : ` ${White} – ${Black}, `,
    Variant && Variant !== 'Standard' ? `${Variant}, ` : '',
    `${game.result ?? '?'} (${outcome.map((words) => tr(words)).join(', ')})`,
    game.valid ? '' : make('b', 'error', ` ${tr('has errors')}`),
    make('p', 'captures', tr('Captures: %1', game.capture_count), captures.length > 0 ? ' · ' : '',
      ...captures, captures.length < game.capture_count ? '…' : ''));
}

/** The row at the top of the pane, which may be one in the empty space, and how far it lies below that top. */
function topRow() {
  const { top } = list.getBoundingClientRect();
  const boxes = [...list.children].map((item) => item.getBoundingClientRect());
  if (boxes.length === 0) return { row: 0, offset: 0 };
  const index = boxes.findIndex(({ bottom }) => bottom > top);
  if (index < 0) {
    const below = Math.floor((top - boxes[boxes.length - 1].bottom) / spacePerRow());
    return { row: rows.first + boxes.length + below, offset: 0 };
  }
  const offset = boxes[index].top - top;
  return offset < 1 ? { row: rows.first + index, offset }
    : { row: Math.max(0, rows.first - Math.round(offset / spacePerRow())), offset: 0 };
}

function drawRows() {
  refill(list, rows.games.map(itemOf));
  list.children[rows.games.findIndex(({ index }) => index === shown.current)]?.setAttribute('aria-current', 'true');
  list.style.setProperty('--above', `${rows.first * spacePerRow()}px`);
  list.style.setProperty('--below', `${(rows.total - rows.first - rows.games.length) * spacePerRow()}px`);
  const count = state.query.trim() && !rows.is_refused ? [tr('Games that fit: %1.', grouped(rows.total))] : [];
  byId('query-remarks').textContent = [...count, ...rows.remarks].join(' ');
  byId('query').ariaInvalid = String(rows.is_refused);
}

function lacksRows() {
  const { row } = topRow();
  return (row - rows.first < rowsAbove - 10 && rows.first > 0) ||
    (row - rows.first > rowsAbove + 10 && rows.first + rows.games.length < rows.total);
}

const fetchRows = oneAtATime(async () => {
  const around = goal;
  goal = undefined;
  const where = around === undefined ? { first: Math.max(0, topRow().row - rowsAbove) } : { around };
  const found = await ask('games', { query: state.query.trim(), count: rowCount, ...where });
  const { row, offset } = topRow();
  const isAtEnd = list.scrollTop > 0 && list.scrollTop + list.clientHeight > list.scrollHeight - 2;
  rows = found;
  drawRows();
  const anchor = list.children[row - rows.first];
  if (isAtEnd) list.scrollTop = list.scrollHeight;
  else if (anchor) list.scrollTop += anchor.getBoundingClientRect().top - list.getBoundingClientRect().top - offset;
  const nearest = list.children[rows.games.findIndex(({ index }) => index >= Number(around))] ?? list.lastElementChild;
  if (around !== undefined && nearest) reveal(list, nearest, nearest.children[0]);
  // It may have been scrolled on meanwhile.
  else if (list.clientHeight > 0 && lacksRows()) fetchRows();
});

/** @type {(verdict: Verdict, current: number) => void} */
export function showGames(verdict, current) {
  const [isChanged, hasMoved] = [verdict !== shown.verdict, current !== shown.current];
  shown = { verdict, current };
  const { games, captures, winners: { white, black, draw } } = verdict.summary;
  byId('totals').textContent = tr('Games: %1. Captures: %2. White wins %3, Black wins %4, draws %5.',
    ...[games, captures, white, black, draw].map(grouped));
  inputById('game').max = String(games);
  if (hasMoved) [goal, inputById('game').value] = [current, String(current)];
  if (isChanged || hasMoved) fetchRows();
}

list.addEventListener('scroll', () => lacksRows() && fetchRows());
byId('query').addEventListener('input', () => update({ query: inputById('query').value }));
byId('game').addEventListener('change', async () => {
  const { place } = await ask('find', { index: Math.max(1, Math.floor(Number(inputById('game').value))) });
  if (place) showPlace(place);
});
// A hidden list forgets how far it was scrolled.
watch(({ doc, view }) => [doc.id, view], () => (shown = { current: 0 }));
watch(({ query }) => [query], ({ query }) => {
  if (inputById('query').value !== query) inputById('query').value = query;
  goal = query ? 1 : shown.current;
  fetchRows();
});
