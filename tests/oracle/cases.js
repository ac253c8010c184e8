// Random games and mutated moves, each with what chessops says of it.
import { Chess, castlingSide } from 'chessops/chess';
import { makeFen, parseFen } from 'chessops/fen';
import { makeSan, makeSanAndPlay, parseSan } from 'chessops/san';
import { makeSquare, parseSquare, roleToChar } from 'chessops/util';

const longestGame = 160;
const mutantsPerGame = 5;

/** A seeded xorshift generator of whole numbers below a limit. */
export function generator(seed) {
  let state = Math.imul(seed, 0x9e3779b1) | 1;
  return (limit) => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return Math.floor(((state >>> 0) / 2 ** 32) * limit);
  };
}

const pick = (random, items) => items[random(items.length)];

function chess960Start(random) {
  const rank = Array(8).fill('');
  const free = () => [...rank.keys()].filter((file) => !rank[file]);
  rank[2 * random(4)] = 'b';
  rank[2 * random(4) + 1] = 'b';
  for (const piece of 'qnn') rank[pick(random, free())] = piece;
  for (const piece of 'rkr') rank[free()[0]] = piece;
  const black = rank.join('');
  const shredder = 'abcdefgh'[rank.lastIndexOf('r')] + 'abcdefgh'[rank.indexOf('r')];
  const rights = random(2) ? 'kq' : shredder;
  return `${black}/pppppppp/8/8/8/8/PPPPPPPP/${black.toUpperCase()} w ${rights.toUpperCase()}${rights} - 0 1`;
}

/** Castling and en passant, which are too rare if left to chance. */
function rareMoves(position, context) {
  const { board, turn, epSquare } = position;
  const moves = [];
  if (position.castles.castlingRights.intersects(board[turn])) {
    for (const to of position.dests(context.king, context).intersect(board[turn]))
      moves.push({ from: context.king, to });
  }
  if (epSquare === undefined) return moves;
  for (const from of board.pieces(turn, 'pawn')) {
    if (position.dests(from, context).has(epSquare)) moves.push({ from, to: epSquare });
  }
  return moves;
}

/** A random move of a random piece, or none at the end of the game. */
function randomMove(random, position) {
  const context = position.ctx();
  const rare = random(2) ? rareMoves(position, context) : [];
  if (rare.length > 0) return pick(random, rare);
  for (const pieces = [...position.board[position.turn]]; pieces.length > 0;) {
    const [from] = pieces.splice(random(pieces.length), 1);
    const to = pick(random, [...position.dests(from, context)]);
    if (to === undefined) continue;
    const promotes = position.board.pawn.has(from) && (to < 8 || to >= 56);
    return { from, to, promotion: promotes ? pick(random, ['queen', 'queen', 'rook', 'bishop', 'knight']) : undefined };
  }
  return undefined;
}

const numberOf = (position) => `${position.fullmoves}${position.turn === 'white' ? '.' : '...'}`;
const tags = (fen, is960) => `${is960 ? '[Variant "Chess960"]\n' : ''}${fen ? `[FEN "${fen}"]\n` : '[Event "?"]\n'}\n`;

/** A legal move with one or two of its parts changed, added or left out. */
function mutate(random, position, move) {
  if (castlingSide(position, move) || random(12) === 0) return pick(random, ['O-O', 'O-O-O']) + pick(random, ['', '+']);
  const [, piece, file, rank, capture, to, promotion, check] = makeSan(position, move).match(
    /^([NBRQK]?)([a-h]?)([1-8]?)(x?)([a-h][1-8])((?:=.)?)([+#]?)$/,
  );
  const parts = { piece, file, rank, capture, to, promotion, check };
  const from = makeSquare(move.from);
  const changes = [
    () => ({ piece: pick(random, ['', 'N', 'B', 'R', 'Q', 'K']) }),
    () => ({ file: pick(random, ['', from[0], pick(random, 'abcdefgh')]) }),
    () => ({ rank: pick(random, ['', from[1], pick(random, '12345678')]) }),
    () => ({ file: '', rank: '' }),
    () => ({
      piece: roleToChar(position.board.getRole(move.from)).toUpperCase().replace('P', ''),
      file: from[0],
      rank: from[1],
    }),
    () => ({ capture: capture ? '' : 'x' }),
    () => ({ to: makeSquare(random(64)) }),
    () => ({ to: makeSquare((move.to + pick(random, [1, 8, 56, 63])) % 64) }),
    () => ({ promotion: promotion ? '' : pick(random, ['=Q', '=N']) }),
    () => ({ check: pick(random, ['', '+', '#']) }),
  ];
  for (let count = 1 + random(2); count > 0; --count) Object.assign(parts, pick(random, changes)());
  return Object.values(parts).join('');
}

/** Spellings that are not SAN, and to which the two programs give different meanings on purpose. */
function isOutsideSan(position, written) {
  const coordinates = written.match(/^([a-h][1-8])x?[a-h][1-8]/);
  if (coordinates && !position.board.pawn.has(parseSquare(coordinates[1]))) return true;
  const move = parseSan(position, written);
  return written.startsWith('K') && move !== undefined && castlingSide(position, move) !== undefined;
}

function pawnCaptures(position, withoutFile) {
  return [...'abcdefgh']
    .map((file) => parseSan(position, file + withoutFile))
    .filter((move) => move && move.from % 8 !== move.to % 8);
}

/** pgncheck's language has pawn captures without a file, such as xd5. For those chessops is asked about each file. */
function meaning(position, written) {
  // It also reads a small b as a bishop, where no pawn can be meant.
  const [, square] = /^b(?!x[ac])x?([a-h][1-8])[+#]?$/.exec(written) ?? [];
  if (square && !parseSan(position, written) && pawnCaptures(position, `x${square}`).length === 0)
    return parseSan(position, `B${written.slice(1)}`);
  if (!/^[1-8]?x/.test(written)) return parseSan(position, written);
  const captures = pawnCaptures(position, written);
  if (captures.length === 0) return parseSan(position, written);
  return captures.length === 1 ? captures[0] : undefined;
}

function mutant(random, position, is960) {
  const written = mutate(random, position, randomMove(random, position));
  if (isOutsideSan(position, written)) return { kind: 'left out' };
  const move = meaning(position, written);
  const pgn = `${tags(makeFen(position.toSetup()), is960)}${numberOf(position)} ${written} *\n\n`;
  return { kind: 'mutant', pgn, written, san: move && makeSan(position, move) };
}

/** One random game, and then some mutated moves from its positions. */
export function randomCases(random, is960) {
  const fen = is960 ? chess960Start(random) : undefined;
  const position = fen ? Chess.fromSetup(parseFen(fen).unwrap()).unwrap() : Chess.default();
  const game = { kind: 'game', is960, moves: [], captures: [] };
  const samples = [];
  const words = [];
  for (let move; game.moves.length < longestGame && (move = randomMove(random, position));) {
    const slot = samples.length < mutantsPerGame ? samples.length : random(game.moves.length + 1);
    if (slot < mutantsPerGame) samples[slot] = position.clone();
    const number = numberOf(position);
    const isWhite = position.turn === 'white';
    const san = makeSanAndPlay(position, move);
    words.push(isWhite ? `${number} ${san}` : san);
    game.moves.push(san);
    if (san.includes('x')) game.captures.push(`${number} ${san}`);
  }
  const result = position.isCheckmate() ? { white: '0-1', black: '1-0' }[position.turn] : '1/2-1/2';
  game.pgn = `${tags(fen, is960)}${words.join(' ')} ${result}\n\n`;
  return [game, ...samples.map((sample) => mutant(random, sample, is960))];
}
