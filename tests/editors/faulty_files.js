// A file with four faults, behind text that each editor counts in its own way, and in several encodings.
import { linesOf } from './support.js';

const game = (oddText) => `[Event "Torneo de Año Nuevo"]
[Time "12:30:45"]

1. e4 {[%clk 0:05:12] ${oddText}}\te5 {a.pgn:1:2: error: a decoy [decoy]} 7. Nf3 Nc6
3. Bc4 Bc5\t{${oddText}} 4. 0-0 {${oddText}} Nf6 5. Bg5 *
`;

// On the first line, where a byte order mark stands too.
const withFirstLine = (oddText) => `{${oddText}} 1. d4 e9 *\n\n${game(oddText)}`;

const unicode = withFirstLine('¡qué día!\t將棋 😀𝔸 e\u0301 ♞');
const western = withFirstLine('¡qué\tdía!');
const windows = withFirstLine('“qué” – día… €');
const windowsBytes = { '“': '\x93', '”': '\x94', '–': '\x96', '…': '\x85', '€': '\x80' };
const crlf = (text) => text.replaceAll('\n', '\r\n');

const faults = [
  ['error', 'invalid-move', 'e9'],
  ['error', 'move-number', '7. Nf3'],
  ['warning', 'castling-zeros', '0-0'],
  ['error', 'illegal-move', 'Bg5'],
];

/** What every consumer must show: each fault with its line, and the text from its first character on. */
function placesIn(text) {
  const lines = linesOf(text);
  return faults.map(([severity, name, start]) => {
    const index = lines.findIndex((line) => line.includes(start));
    return { severity, name, line: index + 1, rest: lines[index].slice(lines[index].indexOf(start)) };
  });
}

const faultyFile = (name, text, bytes) => ({ name, text, bytes, places: placesIn(text) });

export const faultyFiles = [
  faultyFile('club night.pgn', unicode, Buffer.from(unicode)),
  faultyFile("Año's BOM - CRLF (1).pgn", crlf(unicode), Buffer.from(`\uFEFF${crlf(unicode)}`)),
  faultyFile('latin 1.pgn', western, Buffer.from(western, 'latin1')),
  faultyFile(
    'WINDOWS 1252.PGN',
    crlf(windows),
    Buffer.from(crlf(windows).replace(/[“”–…€]/g, (sign) => windowsBytes[sign]), 'latin1'),
  ),
  faultyFile('utf 16.pgn', unicode, Buffer.from(`\uFEFF${unicode}`, 'utf16le')),
];
