import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { folderWith, illegalGame, misnumberedGame, root, run, succeed } from './support.js';

const commit = ['-c', 'user.name=test', '-c', 'user.email=test@example.invalid', 'commit', '--message', 'Test'];

function repositoryWith(files) {
  const folder = folderWith(files);
  succeed(folder, 'git', ['init']);
  succeed(folder, 'git', ['add', '.']);
  return folder;
}

const hooks = repositoryWith({ '.pre-commit-hooks.yaml': fs.readFileSync(`${root}/.pre-commit-hooks.yaml`) });
succeed(hooks, 'git', commit);
const rev = succeed(hooks, 'git', ['rev-parse', 'HEAD']).trim();

function commitWith(files, hook = {}) {
  const configuration = JSON.stringify({ repos: [{ repo: hooks, rev, hooks: [{ id: 'pgncheck', ...hook }] }] });
  const folder = repositoryWith({ ...files, '.pre-commit-config.yaml': configuration });
  succeed(folder, 'pre-commit', ['install']);
  return run(folder, 'git', commit);
}

test('the hook stops a commit with an error, in PGN files alone', () => {
  const { status, stderr } = commitWith({
    'my game.pgn': illegalGame,
    'OLD.PGN': misnumberedGame,
    'packed.pgn.gz': gzipSync(misnumberedGame),
    'packed.pgn.xz': execFileSync('xz', { input: misnumberedGame }),
    'notes.txt': misnumberedGame,
  });
  assert.equal(status, 1);
  assert.deepEqual(stderr.match(/^.*: error/gm).sort(), [
    'OLD.PGN:1:10: error',
    'my game.pgn:1:13: error',
    'packed.pgn.gz:1:10: error',
    'packed.pgn.xz:1:10: error',
  ]);
});

test('empty args turn the board off', () => {
  const { status, stderr } = commitWith({ 'my game.pgn': illegalGame }, { args: [] });
  assert.equal(status, 0, stderr);
  assert.match(stderr, /pgncheck\.+Passed/);
});
