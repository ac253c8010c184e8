// A position. Both sides have solid pieces, one white and one black, since outlines are hard to tell apart.
import { make } from '#trace/dom.js';
import { tr } from '#trace/words.js';

/**
 * @param {string} fen
 * @param {Record<string, string>} marks  a class for some squares, by their names
 */
export function boardOf(fen, marks = {}) {
  const letters = [...fen.split(' ')[0].replaceAll('/', '')].flatMap((one) => [...(' '.repeat(Number(one)) || one)]);
  const board = make('div', 'board', ...letters.map((letter, index) => {
    const name = `${'abcdefgh'[index % 8]}${8 - Math.floor(index / 8)}`;
    const piece = '♚♛♜♝♞♟'['kqrbnp'.indexOf(letter.toLowerCase())];
    const shade = (index + Math.floor(index / 8)) % 2 ? 'dark' : 'light';
    const side = !piece ? '' : letter < 'a' ? 'white' : 'black';
    // The selector asks for a letter and not an emoji.
    const square = make('span', `${shade} ${side} ${marks[name] ?? ''}`, piece ? `${piece}\uFE0E` : '');
    square.dataset.square = name;
    return square;
  }));
  board.setAttribute('role', 'img');
  board.ariaLabel = tr('The position %1', fen);
  return board;
}
