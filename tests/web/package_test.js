// The npm package, installed from its tarball, beside the native program.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { after, test } from 'node:test';
import { runInNewContext } from 'node:vm';
import { gzipSync } from 'node:zlib';

const folder = fs.mkdtempSync(join(tmpdir(), 'pgncheck-npm-'));
after(() => fs.rmSync(folder, { recursive: true }));
const succeed = (program, ...words) => execFileSync(program, words, { cwd: folder, encoding: 'utf8' }).trim();
const write = (name, content) => fs.writeFileSync(join(folder, name), content);

write('package.json', '{"type": "module"}');
succeed('npm', 'install', '--offline', '--no-audit', `./${succeed('npm', 'pack', '--silent', resolve('build/web'))}`);
const installed = join(folder, 'node_modules/.bin/pgncheck');

function outcome(program, words, input = '') {
  const { status, stdout, stderr } = spawnSync(program, words, { cwd: folder, input, maxBuffer: 1 << 28 });
  return { status, stdout: stdout.toString('latin1'), stderr: stderr.toString('latin1') };
}

function assertAsNative(words, input) {
  const ours = outcome(installed, words, input);
  assert.notEqual(ours.stdout + ours.stderr, '');
  assert.deepEqual(ours, outcome(process.env.PGNCHECK, words, input), words.join(' '));
}

test('each command says what the native one says', () => {
  for (const cases of ['tests/golden/cases', '../shared/cases'].filter(fs.existsSync).map((name) => resolve(name))) {
    for (const words of ['--json', '--legal --pedantic', '--dialect simple --lang es', '--csv --rows captures', 'fix',
      'fix --legal --unsafe', 'fmt', 'select --unique']) assertAsNative([...words.split(' '), cases]);
  }
  for (const format of ['--json', '--html']) assertAsNative(['trace', '--legal', format], '1. e4 d5 3. exd5 {é} *');
  for (const words of [['explain', 'move-number'], ['gone.pgn'], ['--no-such-option']]) assertAsNative(words);
});

test('the course kit gives the same files and values, and grade says that it cannot run', () => {
  assert.equal(outcome(installed, ['generate', 'suites/ours', '--seed', '8']).status, 0);
  assert.equal(outcome(process.env.PGNCHECK, ['generate', 'suites/native', '--seed', '8']).status, 0);
  succeed('diff', '-r', 'suites/ours', 'suites/native');
  assertAsNative(['attributes', '--json', resolve('data/teaching/rules/captures.ag'), 'suites/ours']);
  assertAsNative(['grammar', resolve('data/teaching/turns.grammar')]);
  assert.equal(outcome(installed, ['generate', 'suites/ours', '--count', '3', '--force']).status, 0);
  const { status, stderr } = outcome(installed, ['grade', 'suites/ours', '--', 'true']);
  assert.deepEqual([status, /cannot start other programs/.test(stderr)], [2, true]);
});

test('--write replaces a file and keeps its mode, under the nearest settings', () => {
  fs.mkdirSync(join(folder, 'año'));
  write('año/pgncheck.toml', 'pieces = "es"');
  write('año/a.pgn', '1. Cf3 d5 2. 0-0 *\n');
  fs.chmodSync(join(folder, 'año/a.pgn'), 0o640);
  assert.equal(outcome(installed, ['fix', '--write', 'año']).status, 0);
  assert.equal(fs.readFileSync(join(folder, 'año/a.pgn'), 'utf8'), '1. Cf3 d5 2. O-O *\n');
  assert.equal(fs.statSync(join(folder, 'año/a.pgn')).mode & 0o777, 0o640);
  assert.deepEqual(fs.readdirSync(join(folder, 'año')), ['a.pgn', 'pgncheck.toml']);
});

test('the installed command reads gzip', () => assertAsNative(['--json'], execFileSync('gzip', { input: '1. e4 *' })));

test('the package and the page carry our licence, and the notices of just what they hold', () => {
  const engine = ['libdtl', 'libfmt', 'libhwy', 'nlohmann-json3', 'libutf8proc', 'emscripten', 'musl', 'compiler-rt',
    'libcxx', 'libcxxabi', 'libunwind'];
  const ofPackage = (name) => fs.readFileSync(join(folder, 'node_modules/pgncheck', name), 'utf8');
  assert.match(ofPackage('data/teaching/assignment.md'), /parser/);
  const notices = ofPackage('NOTICES.txt');
  const page = fs.readFileSync('build/web/index.html', 'utf8').split('<!--').at(-1);
  const named = (text) => [...text.matchAll(/^== (.+) ==$/gm)].map(([, name]) => name).sort();
  const modulesOf = (from) => execFileSync('npm', ['ls', '--all', '--parseable'], { cwd: from, encoding: 'utf8' })
    .trim().split('\n').slice(1).map((path) => path.split('node_modules/').at(-1));
  assert.deepEqual(named(notices),
    [...engine, 'libcli11', 'libspdlog', 'libtomlplusplus', 'lzma1', ...modulesOf('app/cli/node')].sort());
  assert.deepEqual(named(page), [...engine, 'pgncheck', ...modulesOf('app/web')].sort());
  for (const text of [ofPackage('LICENSE'), page]) assert.ok(text.includes(fs.readFileSync('LICENSE', 'utf8').trim()));
  for (const text of [notices, page]) {
    assert.ok(text.includes(fs.readFileSync('/usr/share/common-licenses/Apache-2.0', 'utf8').trim()));
    assert.doesNotMatch(text, /common-licenses/);
  }
  assert.equal(page.indexOf('-->'), page.length - '-->\n'.length);
});

test('the language server answers', () => {
  const textDocument = { uri: 'file:///a.pgn', version: 1, text: '1. e4 e5 3. d4 *' };
  const input = [{ id: 1, method: 'initialize', params: { capabilities: {} } },
    { method: 'textDocument/didOpen', params: { textDocument } },
    { id: 2, method: 'textDocument/documentSymbol', params: { textDocument } },
    { id: 3, method: 'shutdown' }, { method: 'exit' }]
    .map((message) => JSON.stringify({ jsonrpc: '2.0', ...message }))
    .map((body) => `Content-Length: ${body.length}\r\n\r\n${body}`).join('');
  const { status, stdout } = outcome(installed, ['lsp', '--stdio'], input);
  assert.equal(status, 0);
  assert.match(stdout, /expected move 2, found move 3/);
});

test("the README's example passes the type checker, and prints what it says", () => {
  const [, example] = /```js\n(.*?)```/s.exec(fs.readFileSync(join(folder, 'node_modules/pgncheck/README.md'), 'utf8'));
  write('example.js', example);
  succeed(resolve('tests/web/node_modules/.bin/tsc'), ...'--checkJs --noEmit --strict --module node16'.split(' '),
    '--target', 'es2022', 'example.js');
  const promised = [...example.matchAll(/console\.log.* \/\/ (.*)/g)].map(([, line]) => line);
  assert.match(example, /\.parse\(/);
  assert.deepEqual(succeed('node', 'example.js').split('\n'), promised);
});

const api = async (from = 'node_modules/pgncheck') => (await import(join(folder, from, 'api.mjs'))).load();
const latin1 = (text) => new Uint8Array(Buffer.from(text, 'latin1'));

test('the API gives what the native command writes', async (context) => {
  context.mock.method(console, 'warn', () => {});
  const pgncheck = await api();
  const pgn = fs.readFileSync('data/examples/club.pgn', 'utf8');
  const native = (words) => spawnSync(process.env.PGNCHECK, words.split(' '), { input: pgn }).stdout.toString();
  const report = JSON.parse(native('--json --columns utf16 --legal --lang es --where plies>3'));
  const ours = pgncheck.check(Buffer.from(pgn), { legal: true, lang: 'es', where: ['plies > 3'] });
  for (const each of ours.diagnostics) delete each.text;
  assert.deepEqual(ours, { ...report, warnings: [] });
  assert.equal(pgncheck.select(pgn, { merge: true, sort: ['-plies'] }).text, native('select --merge --sort -plies'));
  assert.equal(Object.values(pgncheck.select(pgn, { split: '{part:999999}' }).parts).join(''), native('select'));
  assert.equal(pgncheck.players(pgn), native('select --players'));
  assert.equal(pgncheck.format(pgn, { spell: 'de', set: { Site: 'x' } }), native('fmt --spell de --set Site=x'));
  assert.equal(pgncheck.fix(pgn, { salvage: true }), native('fix --salvage'));
  assert.equal(pgncheck.format(pgn, { width: 30, strip: ['comments'] }), native('fmt --width 30 --strip comments'));
  assert.equal(pgncheck.format(pgn, { strip: ['comments,nags'], unsafe: false }), native('fmt --strip comments,nags'));
});

/** The text as editors save it: with a byte order mark or none, and with each kind of line end. */
const savedForms = (pgn) =>
  ['', '\uFEFF'].flatMap((mark) => ['\n', '\r\n', '\r'].map((end) => mark + pgn.replaceAll('\n', end)));
const movesOf = (line) => line.moves.flatMap((move) => [move, ...move.variations.flatMap(movesOf)]);
const ignore = { on_warning() {} };

test('parse gives the tree that the command writes, with offsets into the string', async () => {
  const pgncheck = await api();
  const pgn = '1. e4 {😀 é} e5 (1... d5 {\u2028𝄞\f}\n2. exd5 (2. Nc3)) 2. Nf3 {[%eval 0.2]} *\n\n[White "😀"] 1. d4 *\n';
  // Files that were joined have a mark in the middle too.
  for (const text of savedForms(pgn).flatMap((form) => [form, form + form])) {
    const moves = pgncheck.parse(text, { legal: true }).flatMap(movesOf);
    assert.equal(moves.length, 7 * (text.split('Nf3').length - 1));
    for (const { san, offset, end_offset: end, column } of moves) {
      assert.equal(text.slice(offset, end), san);
      assert.equal(text.slice(0, offset).split(/[\r\n]/).at(-1).length, column - 1);
    }
  }
  const { games } = JSON.parse(execFileSync(process.env.PGNCHECK, '--json --moves --legal --columns utf16'.split(' '),
    { input: pgn }));
  const bytes = new TextEncoder().encode(pgn);
  const inMiddle = new DataView(Uint8Array.of(0x28, ...bytes, 0x28).buffer, 1, bytes.length);
  for (const given of [bytes, bytes.buffer, inMiddle, runInNewContext('Uint8Array.from(bytes).buffer', { bytes })]) {
    assert.deepEqual(pgncheck.parse(given, { legal: true }), games.map((game) => ({ ...game, diagnostics: [] })));
  }
});

test('applying each certain fix by its offsets gives what fix gives', async () => {
  const pgncheck = await api();
  const fixed = (text) => {
    const fixes = pgncheck.check(text).diagnostics.flatMap((each) => each.fixes).filter((fix) => fix.certain);
    assert.ok(fixes.length >= 4);
    return fixes.sort((a, b) => b.offset - a.offset)
      .reduce((rest, fix) => rest.slice(0, fix.offset) + fix.text + rest.slice(fix.end_offset), text);
  };
  for (const comment of ['a', 'é', '😀', '𝄞\n😀\t', '\uFEFF', '\u2028\x85']) {
    const pgn = `1. e4 {${comment}} e5 2. 0-0 {${comment}} 0-0-0\n3.\u00A0Nf3 {${comment}} 1:0\n`;
    for (const text of savedForms(pgn).flatMap((form) => [form, form + form])) {
      assert.equal(fixed(text), pgncheck.fix(text, ignore), JSON.stringify(text));
    }
  }
});

test('parse keeps every game and every diagnostic of a damaged text', async () => {
  const pgncheck = await api();
  for (const name of fs.readdirSync('tests/golden/cases').filter((each) => each.endsWith('.pgn'))) {
    const text = `1. e4 *\n\n${fs.readFileSync(join('tests/golden/cases', name), 'utf8')}`;
    const { games, diagnostics, warnings } = pgncheck.check(text, { legal: true });
    const told = [];
    const parsed = pgncheck.parse(text, { legal: true, on_warning: (warning) => told.push(warning) });
    assert.equal(parsed.length, games.length, name);
    assert.deepEqual([...told, ...parsed.flatMap((game) => game.diagnostics.map((each) => each.text))].sort(),
      [...warnings, ...diagnostics.map((each) => each.text)].sort(), name);
  }
  assert.throws(() => pgncheck.parse('Dear reader, no game follows.'), /no-game/);
});

test('pasted moves need no result if the caller says so, and a diagnostic has its text', async () => {
  const pgncheck = await api();
  const pasted = '1. e4 e5 2. Nf3';
  const [{ text }] = pgncheck.parse(pasted)[0].diagnostics;
  const { stdout, stderr } = outcome(process.env.PGNCHECK, ['--stdin-name', '<text>'], pasted);
  assert.ok(text.includes(`${pasted}\n`) && (stdout + stderr).includes(text), text);
  const [{ valid, plies, diagnostics }] = pgncheck.parse(pasted, { needs_result: false });
  assert.deepEqual([valid, plies, diagnostics], [true, 3, []]);
});

test('a function says what it left as it was, on the console or to on_warning', async (context) => {
  const pgncheck = await api();
  const warn = context.mock.method(console, 'warn', () => {});
  const broken = '1. e4 *\n\n1. d4 Zz9 2. c4 *\n';
  for (const [call, text, wanted, options] of [['fix', broken, /Zz9/], ['format', broken, /Zz9/],
    ['players', '[White "a"] *', /Whte/, { where: 'Whte = a' }], ['parse', latin1('{é} *'), /windows-1252/]]) {
    const told = [];
    warn.mock.resetCalls();
    pgncheck[call](text, { ...options, on_warning: (warning) => told.push(`pgncheck: ${warning}`) });
    assert.match(told.join(), wanted);
    pgncheck[call](text, options);
    assert.deepEqual(warn.mock.calls.map((each) => each.arguments[0]), told);
  }
  // UTF-8 cannot hold half an emoji, so it could not be given back.
  for (const call of ['fix', 'format', 'select']) assert.throws(() => pgncheck[call]('1. e4 {\uD83D} *'), /offset 7/);
});

test('a page loads less than 600 KB for the API', () => {
  const { length } = gzipSync(fs.readFileSync(join(folder, 'node_modules/pgncheck/api.mjs')));
  assert.ok(length < 600_000, `${length} bytes`);
});

test('only run needs the command line', async () => {
  fs.mkdirSync(join(folder, 'alone'));
  fs.copyFileSync('build/web/api.mjs', join(folder, 'alone/api.mjs'));
  const alone = await api('alone');
  assert.equal(alone.check('1. e4 d5 2. exd5 *').summary.captures, 1);
  assert.throws(() => alone.run(['--version']), /pgncheck\.wasm/);

  const pgncheck = await api();
  for (const words of [['--lang', 'es'], ['trace', '--json'], ['--no-such-option']]) {
    const { status, stdout, stderr } = pgncheck.run(words, '1. e4 e5 3. d4 *');
    const [out, errors] = [stdout, stderr].map((stream) => Buffer.from(stream).toString('latin1'));
    assert.deepEqual({ status, stdout: out, stderr: errors }, outcome(process.env.PGNCHECK, words, '1. e4 e5 3. d4 *'));
  }
});

test('the API names its own options, throws for a bad one, and goes on', async () => {
  const pgncheck = await api();
  assert.throws(() => pgncheck.check('*', { pieces: 'xx' }), /^Error: pieces takes one of/);
  assert.throws(() => pgncheck.check(undefined), /must be a string, a Uint8Array or an ArrayBuffer/);
  assert.throws(() => pgncheck.check(new Uint8Array([0x1f, 0x8b, 8, 0, 0, 0])), /archive/);
  assert.match(pgncheck.check('1. e2e4 *', { lang: 'es' }).diagnostics[0].message, /; legal: true /);
  assert.equal(pgncheck.check('1. e4 e5 3. d4 *').diagnostics[0].message, 'expected move 2, found move 3');
});

test('the API converts no bytes on a guess, and says when it shows them on one', async () => {
  const pgncheck = await api();
  const mixed = Buffer.concat([latin1('1. e4 {é '), Buffer.from('ñ} *')]);
  assert.throws(() => pgncheck.format(mixed), /name their encoding/);
  assert.match(pgncheck.format(mixed, { encoding: 'windows-1252' }), /\{é ñ\}/);
  assert.match(pgncheck.format(latin1('1. e4 {é} *'), { encoding: 'windows-1251' }), /\{й\}/);
  assert.match(pgncheck.check(latin1('[White "é"] *')).warnings[0], /encoding: "windows-1252"/);
  assert.deepEqual(pgncheck.fix(latin1('1. 0-0 {é} *\n')), latin1('1. O-O {é} *\n'));
});
