import assert from 'node:assert/strict';
import { test } from 'node:test';
import { folderWith, linesOf, misnumberedGame, pgncheck } from './support.js';

/** Reads workflow commands as GitHub's runner does: it splits at "::", "," and "=", and then undoes the escapes. */
function annotations(files, ...args) {
  const { stdout, stderr } = pgncheck(folderWith(files), '--github', ...args);
  assert.equal(stderr, '');
  return linesOf(stdout).filter(Boolean).map((line) => {
    const [, level, properties, message] = /^::(error|warning) (.*?)::(.*)$/.exec(line);
    const pairs = properties.split(',').map((pair) => /^(\w+)=(.*)$/.exec(pair));
    return {
      level,
      ...Object.fromEntries(pairs.map(([, key, value]) => [key, value.replace(/%(0D|0A|3A|2C|25)/g, decodeURIComponent)])),
      message: message.replace(/%(0D|0A|25)/g, decodeURIComponent),
    };
  });
}

test('an annotation has its range, and its message says where it is', () => {
  const [{ message, ...properties }] = annotations({ 'games/a.pgn': misnumberedGame }, '././games/');
  const range = { line: '1', endLine: '1', col: '10', endColumn: '11' };
  assert.deepEqual(properties, { level: 'error', file: 'games/a.pgn', ...range, title: 'move-number' });
  assert.match(message, /^games\/a.pgn:1:10: expected move 2.*\ngames\/a.pgn:1:1: note: .*$/);
});

test('any file name comes back as it was', () => {
  for (const name of ['a, b::c=d.pgn', '100%25 %0A.pgn', 'two\nlines\r.pgn', 'año 😀.pgn']) {
    assert.deepEqual(annotations({ [name]: misnumberedGame }, name).map(({ file }) => file), [name]);
  }
});

test('text from the file comes back as it was', () => {
  const found = annotations({ 'a.pgn': '[Result "%0A::x,%25"]\n\n1. e4 *\n' }, 'a.pgn');
  assert.ok(found.some(({ level, message }) => level === 'warning' && message.includes('%0A::x,%25')));
});

test('a range over several lines has no columns, and an empty one has one', () => {
  const [long] = annotations({ 'a.pgn': '1. e4 1-\n0\n' }, 'a.pgn');
  assert.deepEqual([long.line, long.endLine, long.col, long.endColumn], ['1', '2', undefined, undefined]);
  const [empty] = annotations({ 'a.pgn': '1. e4' }, 'a.pgn');
  assert.deepEqual([empty.col, empty.endColumn], ['6', '6']);
});

test('a sound file prints nothing', () => {
  assert.deepEqual(annotations({ 'a.pgn': '1. e4 *\n' }, 'a.pgn'), []);
});
