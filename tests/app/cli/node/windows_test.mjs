// The command under the path rules of Windows, which are simulated.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { dirname, resolve } from 'node:path';
import { test } from 'node:test';
import { command, folderWith, outcome } from './support.mjs';

const [english, spanish] = ['1. Nf3 *\n', '1. Cf3 *\n'];
const disks = folderWith({
  'C/work/pgncheck.toml': 'pieces = "de"',
  'C/work/club/a.pgn': '*',
  'C/work/club/B.PGN': '*',
  'C/work/club/a.pgn.txt': '*',
  'C/work/club/año 2/a1.pgn': '*',
  'C/work/club/old/a2.pgn': '*',
  'C/top/a.pgn': english,
  'D/x/a.pgn': english,
  'D/y/pgncheck.toml': 'pieces = "es"',
  'D/y/z/a b.pgn': '1. Cf3 d5 2. 0-0 *\n',
  'D/bad/pgncheck.toml': 'pieces = 3',
  'UNC/server/share/pgncheck.toml': 'pieces = "es"',
  'UNC/server/share/club/a.pgn': spanish,
  'UNC/server/plain/a.pgn': english,
  'UNC/server/pgncheck.toml': 'pieces = "de"',
});

function run(words, { from = 'C:\\work', input } = {}) {
  const env = { DISKS: disks, WINDOWS_FOLDER: from, PROGRAM_FOLDER: dirname(command) };
  const ran = outcome([process.execPath, '--require', resolve('tests/app/cli/node/as_windows.cjs'), command, ...words],
    { env, input });
  return { ...ran, stdout: Buffer.from(ran.stdout, 'latin1').toString() };
}
const filesIn = ({ stdout }) => JSON.parse(stdout).games.map(({ file }) => file);

test('wildcards are expanded, in any letter case and in folders too', () => {
  const patterns = ['club\\*.pgn', 'club\\*\\A?.pgn', 'D:\\x\\*', '\\\\server\\share\\*\\a.pgn'];
  assert.deepEqual(filesIn(run(['--json', ...patterns])),
    ['club/B.PGN', 'club/a.pgn', 'club/año 2/a1.pgn', 'club/old/a2.pgn', 'D:/x/a.pgn', '//server/share/club/a.pgn']);
  const { status, stderr } = run(['club\\*.cbv']);
  assert.equal(status, 2);
  assert.match(stderr, /cannot read club\/\*\.cbv/);
});

test('a condition keeps its backslash', () => {
  const input = '[White "a\\\\b"]\n\n*\n\n[White "a/b"]\n\n*\n';
  for (const words of [['--where', 'White = a\\b'], ['--where=White = a\\b']]) {
    assert.deepEqual(JSON.parse(run(['--json', ...words], { input }).stdout).games.map(({ index }) => index), [1]);
  }
});

test('a file takes the settings above it, on its own drive or share', () => {
  const names = ['D:\\x\\a.pgn', 'D:x\\a.pgn', '\\top\\a.pgn', '..\\..\\..\\top\\a.pgn', '\\\\?\\D:\\x\\a.pgn',
    '\\\\server\\share\\club\\a.pgn', '\\\\server\\plain\\a.pgn', '\\\\server\\share\\'];
  assert.deepEqual(run(['-q', ...names]), { status: 0, stdout: '', stderr: '' });
  assert.equal(run(['-q', 'a.pgn', 'C:\\top\\a.pgn'], { from: '\\\\server\\share\\club' }).stderr, '');
  assert.match(run(['D:\\bad\\a.pgn']).stderr, /error: D:\/bad\/pgncheck\.toml:1:10:/);
});

test('the language server finds the settings of a drive and of a share', () => {
  const uris = ['file:///d%3A/y/a.pgn', 'file://server/share/club/a.pgn'];
  const input = [{ id: 1, method: 'initialize', params: { capabilities: {} } },
    ...uris.map((uri) => ({ method: 'textDocument/didOpen', params: { textDocument: { uri, text: spanish } } }))]
    .map((message) => JSON.stringify(message)).map((body) => `Content-Length: ${body.length}\r\n\r\n${body}`).join('');
  assert.equal(run(['lsp'], { input }).stdout.match(/"diagnostics":\[\]/g).length, uris.length);
});

test('SARIF names a drive and a share as URIs do', () => {
  const { stdout } = run(['--sarif', '--pedantic', 'D:\\y\\z\\a b.pgn', '\\\\server\\plain\\a.pgn', '\\top\\a.pgn',
    '.\\club\\a.pgn']);
  const uris = JSON.parse(stdout).runs[0].results
    .map(({ locations }) => locations[0].physicalLocation.artifactLocation.uri);
  assert.deepEqual([...new Set(uris)],
    ['file:///D:/y/z/a%20b.pgn', 'file://server/plain/a.pgn', 'file:///C:/top/a.pgn', 'club/a.pgn']);
});

test('--write replaces a file on another drive', () => {
  assert.equal(run(['fix', '--write', '--rejects=\\\\server\\plain\\bad.pgn', 'D:\\y\\z']).status, 0);
  assert.equal(fs.readFileSync(`${disks}/D/y/z/a b.pgn`, 'utf8'), '1. Cf3 d5 2. O-O *\n');
  assert.deepEqual(fs.readdirSync(`${disks}/D/y/z`), ['a b.pgn']);
});
