// Usage: node compare.js PROGRAM [GAMES [SEED]]. Compares `PROGRAM --legal` with chessops, and exits 1 if they differ.
import { spawnSync } from 'node:child_process';
import { generator, randomCases } from './cases.js';
import { variantCases, variants } from './variants.js';

const gamesPerRun = 500;
const mostShown = 20;

/** What the program says of the game of each case, with its diagnostics. */
function check(program, cases) {
  const pgn = cases.map((each) => each.pgn).join('');
  const ran = spawnSync(program, ['--legal', '--jsonl', '-j1'], { input: pgn, encoding: 'utf8', maxBuffer: Infinity });
  if (ran.status !== 0 && ran.status !== 1)
    throw new Error(`${program} failed: ${ran.error ?? ran.signal ?? ran.stderr}`);
  const objects = ran.stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  const games = objects.filter(({ type }) => type === 'game').map((game) => ({ ...game, diagnostics: [] }));
  if (games.length !== cases.length) throw new Error(`wrote ${cases.length} games, but ${games.length} were read`);
  for (const each of objects) if (each.type === 'diagnostic') games[each.game - 1].diagnostics.push(each);
  return games;
}

/** The fix-it of a false sign is a guess at another move. So the signs that were called false are taken away. */
function withoutFalseSigns(each, { diagnostics }) {
  const isFalse = (sign) => diagnostics.some(({ name, repairs }) => name === sign && repairs?.length > 0);
  if (each.kind !== 'mutant') return each;
  const pgn = each.pgn.replace(/\S+(?= \*\s*$)/, (move) => {
    const uncaptured = isFalse('capture-sign') ? move.replace('x', '') : move;
    return isFalse('check-sign') ? uncaptured.replace(/[+#]/, '') : uncaptured;
  });
  return { ...each, pgn };
}

/** A mutated move after its fix-its. It stands on the last line of its game, after its number. */
function mended({ pgn }, diagnostics) {
  let line = pgn.trimEnd().split('\n').at(-1);
  const fixes = diagnostics.filter(({ name }) => name !== 'fen-rights').flatMap((each) => each.fixes);
  for (const fix of fixes.sort((one, other) => other.column - one.column)) {
    line = line.slice(0, fix.column - 1) + fix.text + line.slice(fix.end_column - 1);
  }
  return line.split(' ')[1];
}

/** The verdicts of chessops and of the program, as comparable texts. */
function verdicts(wanted, found) {
  const names = found.diagnostics.map(({ name }) => name);
  if (wanted.kind === 'game') {
    return [
      `${wanted.moves.length} plies [] ${wanted.captures.join(', ')} ${wanted.name && wanted.ending}`,
      `${found.plies} plies [${names}] ${found.capture_text} ${wanted.name && found.ending}`,
    ];
  }
  if (wanted.kind === 'probe') return [wanted.isLegal, found.valid].map((isLegal) => (isLegal ? 'legal' : 'refused'));
  const isRefused = names.length === 1 && ['illegal-move', 'ambiguous-move'].includes(names[0]);
  return [
    wanted.san ? `${wanted.san}, ${wanted.san.includes('x') ? 1 : 0} captures` : 'refused',
    found.valid
      ? `${mended(wanted, found.diagnostics)}, ${found.capture_count} captures`
      : isRefused
        ? 'refused'
        : `${names}`,
  ];
}

function figuresOf(each) {
  if (each.kind === 'left out') return { 'mutated moves left out': 1 };
  if (each.kind === 'probe') return { [`probes, ${each.isLegal ? 'legal' : 'refused'}`]: 1 };
  if (each.name) return { [`games of variants, ${each.name}`]: 1, [`endings, ${each.ending}`]: 1 };
  if (each.kind === 'mutant') {
    const verdict = !each.san
      ? 'illegal or ambiguous'
      : each.san === each.written
        ? 'canonical'
        : 'legal, not canonical';
    return { [`mutated moves, ${verdict}`]: 1 };
  }
  const count = (pattern) => each.moves.filter((move) => pattern.test(move)).length;
  return {
    [each.is960 ? 'games, Chess960' : 'games, standard']: 1,
    plies: each.moves.length,
    'plies, captures': each.captures.length,
    'plies, castling': count(/^O/),
    'plies, promotions': count(/=/),
    'plies, disambiguated': count(/^[NBRQ][a-h1-8]+x?[a-h][1-8]/),
    'plies, mates': count(/#/),
  };
}

const [program, ...numbers] = process.argv.slice(2);
if (!program || numbers.length > 2 || !numbers.every((number) => /^[1-9]\d*$/.test(number))) {
  console.error('usage: ./dev oracle [GAMES [SEED]], with whole numbers from 1 on');
  process.exit(2);
}
const [games = 100000, seed = 1] = numbers.map(Number);
const random = generator(seed);
const figures = { disagreements: 0 };

for (let done = 0; done < games; done += gamesPerRun) {
  const all = [];
  for (let index = done; index < Math.min(games, done + gamesPerRun); ++index)
    all.push(
      ...(index % 3 === 2
        ? variantCases(random, Object.keys(variants)[random(Object.keys(variants).length)])
        : randomCases(random, index % 3 === 1)),
    );
  for (const [name, count] of all.flatMap((each) => Object.entries(figuresOf(each))))
    figures[name] = (figures[name] ?? 0) + count;
  const written = all.filter(({ pgn }) => pgn);
  const cases = check(program, written).map((game, index) => withoutFalseSigns(written[index], game));
  const found = check(program, cases);
  cases.forEach((each, index) => {
    const [theirs, ours] = verdicts(each, found[index]);
    if (theirs !== ours && ++figures.disagreements <= mostShown)
      console.log(`${each.pgn}chessops: ${theirs}\npgncheck: ${ours}\n`);
  });
}
for (const name of Object.keys(figures).sort())
  console.log(`${figures[name].toLocaleString('en').padStart(12)}  ${name}`);
process.exitCode = figures.disagreements > 0 ? 1 : 0;
