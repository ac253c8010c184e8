// What Node.js reads for the program, beside the native program with zlib, libzstd and glibc's iconv.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { test } from 'node:test';
import zlib from 'node:zlib';
import { read } from '../../../../app/cli/node/waiting.js';
import { command, folderWith, native, ours, outcome } from './support.mjs';

const games = (count) =>
  Array.from({ length: count }, (_, round) => `[Round "${round ** 3}"]\n\n1. e4 d5 2. exd5 *\n\n`).join('');
const zstd = (text, checksum = 1) =>
  zlib.zstdCompressSync(text, { params: { [zlib.constants.ZSTD_c_checksumFlag]: checksum } });
const joined = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part, 'latin1')));
const numbered = (files) => Object.fromEntries(files.map((bytes, index) => [`${1000 + index}.pgn`, bytes]));

function gzipWithEveryField(text) {
  const header = joined('\x1F\x8B\x08\x1E\0\0\0\0\0\x03', '\x04\0AB\0\0', 'a.pgn\0', 'words\0');
  const checksum = zlib.crc32(header);
  return joined(header, [checksum & 0xFF, checksum >> 8 & 0xFF], zlib.gzipSync(text).subarray(10));
}
const announced = (frame) => joined('\x50\x2A\x4D\x18\x04\0\0\0', [frame.length, 0, 0, 0], frame);
const small = [joined(gzipWithEveryField(games(2)), zlib.gzipSync(games(1))),
  joined(announced(zstd(games(2))), announced(zstd(games(1))))];

test('whole, cut and lengthened files give what they give natively', () => {
  const large = `${games(30_000)}{${' '.repeat(400_000)}} *`;
  const whole = [zlib.gzipSync(large), zlib.gzipSync(large, { level: 0 }), zstd(large), zstd(large, 0),
    zlib.gzipSync(''), zstd(''), zlib.gzipSync(zstd(games(3)))];
  const cut = small.flatMap((bytes) => [...bytes.keys()].slice(1).map((size) => bytes.subarray(0, size)));
  const lengthened = small.flatMap((bytes) => ['', '\0\0\0', 'x', '1. e4 *'].map((more) => joined(bytes, more)));
  const words = ['--summary', '--short', folderWith(numbered([...whole, ...cut, ...lengthened]))];
  assert.deepEqual(ours(words), native(words));
});

test('a changed byte is damage wherever it is natively', () => {
  const files = small.flatMap((bytes) => [...bytes.keys()].map((at) => bytes.with(at, bytes[at] ^ 0x21)));
  const words = ['--json', '--summary', '--error-limit', '0', folderWith(numbered(files))];
  const damaged = ({ stdout }) =>
    JSON.parse(stdout).diagnostics.filter(({ name }) => name === 'damaged-input').map(({ file }) => file);
  const expected = damaged(native(words));
  assert.ok(expected.length > files.length / 2);
  assert.deepEqual(damaged(ours(words)), expected);
});

test('what cannot be unpacked is refused by name', () => {
  assert.match(ours([], { input: execFileSync('xz', { input: games(1) }) }).stderr, /xz archive, which only/);
  const cwd = folderWith({ 'older.cjs': 'delete require("node:zlib").createZstdDecompress' });
  const { status, stderr } = outcome([process.execPath, '-r', './older.cjs', command], { cwd, input: zstd('*') });
  assert.equal(status, 2);
  assert.match(stderr, /zstd archive.*22\.15 or later/);
});

test('every letter of an encoding is read and written as it is natively', () => {
  const ranges = [[0xC0, 0x17F], [0x391, 0x3C9], [0x401, 0x45F], [0xE01, 0xE2E], [0x3041, 0x3093], [0x4E00, 0x9FA5],
    [0xAC00, 0xD7A3]];
  const letters = ranges.flatMap(([first, last]) => Array.from({ length: last - first + 1 }, (_, at) => first + at));
  const text = `1. 0-0 {${letters.map((code) => String.fromCharCode(code)).join(' ')}} 0-0 *\n`;
  const files = {};
  for (const name of ['GBK', 'GB2312', 'GB18030', 'BIG5', 'EUC-KR', 'CP949', 'CP932', 'CP852', 'CP874']) {
    files[`${name}/pgncheck.toml`] = `encoding = "${name}"`;
    const { stdout } = outcome(['iconv', '-c', '-f', 'UTF-8', '-t', name], { input: text });
    files[`${name}/a.pgn`] = Buffer.from(stdout.replace(/ +/g, ' '), 'latin1');
  }
  const [forUs, forNative] = [folderWith(files), folderWith(files)];
  for (const words of [['fix', '--write', '--short', '.'], ['fmt', '.'], ['fmt', '--write', '.']]) {
    assert.deepEqual(ours(words, { cwd: forUs }), { ...native(words, { cwd: forNative }), status: 0 });
    execFileSync('diff', ['--recursive', '--brief', forUs, forNative]);
  }
});

test('a letter that the encoding lacks is never written as another', () => {
  for (const name of ['KOI8-R', 'EUC-KR']) {
    const cwd = folderWith({ 'pgncheck.toml': `encoding = "${name}"`, 'a.pgn': '1. e4 *\n' });
    const { status, stderr } = ours(['fmt', '--write', '--set', 'White=똠', 'a.pgn'], { cwd });
    assert.equal(status, 2);
    assert.match(stderr, /character that cannot be written/);
    assert.equal(fs.readFileSync(`${cwd}/a.pgn`, 'utf8'), '1. e4 *\n');
  }
});

test('a file is read at a place past 4 GiB', () => {
  const [file, place, room] = [fs.openSync(`${folderWith({})}/sparse`, 'w+'), 2 ** 32 + 5, Buffer.alloc(3)];
  fs.writeSync(file, Buffer.from('e2e4'), 0, 4, place);
  assert.equal(read(file, room, place + 1), 3);
  assert.equal(room.toString(), '2e4');
});

test('a closed pipe leaves no spare file beside the one that was to be replaced', () => {
  const cwd = folderWith({ 'a.pgn': `1. e2-e4 *\n\n${games(20_000)}${'1. e2-e4 *\n\n'.repeat(20_000)}` });
  const script = '"$0" "$1" fix --write --warning-limit 0 a.pgn 2>&1 | head -c 100000 >/dev/null;'
    + 'echo ${PIPESTATUS[0]}; ls -A';
  assert.equal(outcome(['bash', '-c', script, process.execPath, command], { cwd }).stdout, '141\na.pgn\n');
});
