// Random games of the Lichess variants, and moves that may be illegal in them, each with what chessops says of it.
import { makeFen } from 'chessops/fen';
import { makeSan, makeSanAndPlay, parseSan } from 'chessops/san';
import { defaultPosition } from 'chessops/variant';

const longestGame = 200;
const probesPerGame = 5;

export const variants = {
  Standard: 'chess',
  Crazyhouse: 'crazyhouse',
  Atomic: 'atomic',
  Antichess: 'antichess',
  'Three-check': '3check',
  'King of the Hill': 'kingofthehill',
  Horde: 'horde',
  'Racing Kings': 'racingkings',
};

const pick = (random, items) => items[random(items.length)];

function legalMoves(position) {
  const moves = [];
  const roles = ['queen', 'rook', 'bishop', 'knight', ...(position.rules === 'antichess' ? ['king'] : [])];
  for (const [from, targets] of position.allDests()) {
    for (const to of targets) {
      const promotes = position.board.pawn.has(from) && (to < 8 || to >= 56);
      moves.push(...(promotes ? roles.map((promotion) => ({ from, to, promotion })) : [{ from, to }]));
    }
  }
  for (const role of position.pockets ? [...roles, 'pawn'] : []) {
    const targets = position.pockets[position.turn][role] > 0 ? [...position.dropDests()] : [];
    moves.push(...targets.map((to) => ({ role, to })).filter((drop) => position.isLegal(drop)));
  }
  return moves;
}

/** All that makes a position the same one again. */
const keyOf = (position) => makeFen(position.toSetup(), { epd: true });

function endingOf(position, occurrences) {
  if (position.isVariantEnd() || position.variantOutcome()) return 'variant';
  if (position.isCheckmate()) return 'mate';
  if (position.isStalemate()) return 'stalemate';
  if (position.isInsufficientMaterial()) return 'insufficient';
  return occurrences >= 3 ? 'repetition' : position.halfmoves >= 100 ? 'fifty' : null;
}

const numberOf = (position) => `${position.fullmoves}${position.turn === 'white' ? '.' : '...'}`;

/** A move that was played elsewhere in the game, or one that standard chess would allow, in this position. */
function probe(random, name, position, played) {
  const plain = defaultPosition('chess');
  Object.assign(plain, { board: position.board, turn: position.turn, castles: position.castles });
  const hasKing = position.board.kingOf(position.turn) !== undefined;
  const usual = hasKing && random(2) ? pick(random, legalMoves(plain)) : undefined;
  const written = usual ? makeSan(plain, usual) : pick(random, played);
  const move = parseSan(position, written);
  // It takes a king's move onto its own rook for castling.
  if (move && written.startsWith('K') && position.board[position.turn].has(move.to)) return { kind: 'left out' };
  const tags = `[Variant "${name}"]\n[FEN "${makeFen(position.toSetup())}"]\n\n`;
  return { kind: 'probe', pgn: `${tags}${numberOf(position)} ${written} *\n\n`, isLegal: move !== undefined };
}

/** One game, which often steps back and forth so that positions repeat, and then some probes of its positions. */
export function variantCases(random, name) {
  const position = defaultPosition(variants[name]);
  const game = { kind: 'game', name, moves: [], captures: [] };
  const history = [position.clone()];
  const words = [];
  const made = [];
  const length = 1 + random(longestGame);
  for (let moves; game.moves.length < length && (moves = legalMoves(position)).length > 0;) {
    const last = made.at(-2);
    const back = game.moves.length + 10 > length
      && moves.find(({ from, to }) => from === last?.to && to === last?.from);
    const captures = moves.filter(({ to }) => position.board.occupied.has(to));
    made.push(back || pick(random, captures.length > 0 && random(2) ? captures : moves));
    const number = numberOf(position);
    const san = makeSanAndPlay(position, made.at(-1));
    words.push(position.turn === 'black' ? `${number} ${san}` : san);
    game.moves.push(san);
    if (san.includes('x')) game.captures.push(`${number} ${san}`);
    history.push(position.clone());
  }
  const key = keyOf(position);
  const isSame = (each) => each.board.occupied.equals(position.board.occupied) && keyOf(each) === key;
  game.ending = endingOf(position, history.filter(isSame).length);
  const result = { white: '1-0', black: '0-1' }[position.outcome()?.winner] ?? '1/2-1/2';
  game.pgn = `[Variant "${name}"]\n\n${words.join(' ')} ${result}\n\n`;
  // A FEN without a king that the variant needs is refused before any move.
  const samples = history.slice(0, -1);
  return [game, ...Array.from({ length: probesPerGame }, () => probe(random, name, pick(random, samples), game.moves))];
}
