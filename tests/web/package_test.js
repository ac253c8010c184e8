// The npm package, installed from its tarball, beside the native program.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { after, test } from 'node:test';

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
  const notices = ofPackage('NOTICES.txt');
  const page = fs.readFileSync('build/web/index.html', 'utf8').split('<!--').at(-1);
  const named = (text) => [...text.matchAll(/^== (.+) ==$/gm)].map(([, name]) => name).sort();
  const modulesOf = (from) => execFileSync('npm', ['ls', '--all', '--parseable'], { cwd: from, encoding: 'utf8' })
    .trim().split('\n').slice(1).map((path) => path.split('node_modules/').at(-1));
  assert.deepEqual(named(notices),
    [...engine, 'libcli11', 'libspdlog', 'libtomlplusplus', ...modulesOf('app/cli/node')].sort());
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

test("the manual's example passes the type checker, and prints what it says", () => {
  const [, example] = /```js\n(.*?)```/s.exec(fs.readFileSync('docs/web.md', 'utf8'));
  write('example.js', example);
  succeed(resolve('tests/web/node_modules/.bin/tsc'), ...'--checkJs --noEmit --strict --module node16'.split(' '),
    '--target', 'es2022', 'example.js');
  const promised = [...example.matchAll(/console\.log.* \/\/ (.*)/g)].map(([, line]) => line);
  assert.deepEqual(succeed('node', 'example.js').split('\n'), promised);
});

const api = async (from = 'node_modules/pgncheck') => (await import(join(folder, from, 'api.mjs'))).load();
const latin1 = (text) => new Uint8Array(Buffer.from(text, 'latin1'));

test('the API gives what the native command writes', async () => {
  const pgncheck = await api();
  const pgn = fs.readFileSync('data/examples/club.pgn', 'utf8');
  const native = (words) => spawnSync(process.env.PGNCHECK, words.split(' '), { input: pgn }).stdout.toString();
  const report = JSON.parse(native('--json --columns utf16 --legal --lang es --where plies>3'));
  assert.deepEqual(pgncheck.check(pgn, { legal: true, lang: 'es', where: ['plies > 3'] }), { ...report, warnings: [] });
  assert.equal(pgncheck.fix(pgn, { salvage: true }), native('fix --salvage'));
  assert.equal(pgncheck.format(pgn, { width: 30, strip: ['comments'] }), native('fmt --width 30 --strip comments'));
  assert.equal(pgncheck.format(pgn, { strip: ['comments,nags'], unsafe: false }), native('fmt --strip comments,nags'));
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
  assert.throws(() => pgncheck.check(undefined), /must be a string or a Uint8Array/);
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
