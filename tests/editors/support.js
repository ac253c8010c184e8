import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const here = path.dirname(fileURLToPath(import.meta.url));
export const root = path.resolve(here, '../..');
export const editors = path.join(root, 'data/editors');
export const program = path.resolve(process.env.PGNCHECK ?? path.join(root, 'build/pgncheck'));

const scratch = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'pgncheck-editors-')));
process.on('exit', () => fs.rmSync(scratch, { recursive: true, force: true }));
fs.mkdirSync(path.join(scratch, 'bin'));
fs.symlinkSync(program, path.join(scratch, 'bin/pgncheck'));

// The program is on the PATH, and nothing of the user's own set-up is read.
const environment = { PATH: `${scratch}/bin:${process.env.PATH}`, HOME: scratch, LANG: 'C.UTF-8', SHELL: '/bin/sh' };

/** A new folder that holds `files`, a map from names to contents. */
export function folderWith(files = {}) {
  const folder = fs.mkdtempSync(path.join(scratch, 'work-'));
  for (const [name, contents] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), contents);
  }
  return folder;
}

export function run(folder, command, args, env = {}) {
  const options = { cwd: folder, env: { ...environment, ...env }, encoding: 'utf8', input: '', timeout: 120_000 };
  const result = spawnSync(command, args, { ...options, maxBuffer: 1 << 28 });
  assert.ifError(result.error);
  return result;
}

export function succeed(folder, command, args, env) {
  const result = run(folder, command, args, env);
  assert.equal(result.status, 0, `${command}: ${result.stdout}${result.stderr}`);
  return result.stdout;
}

export const pgncheck = (folder, ...args) => run(folder, program, args);
export const readJson = (...parts) => JSON.parse(fs.readFileSync(path.join(...parts), 'utf8'));
export const linesOf = (text) => text.split(/\r\n|\r|\n/);

/** A game whose only fault needs a board, and one whose only fault does not. */
export const illegalGame = '1. e4 e5 2. Bg5 *\n';
export const misnumberedGame = '1. e4 e5 3. Nf3 *\n';

/** Each printed diagnostic of tests/golden, by its name. */
export function goldenDiagnostics() {
  const folder = path.join(root, 'tests/golden');
  const files = fs.readdirSync(folder).filter((file) => file.endsWith('.txt') && file !== 'CMakeLists.txt');
  assert.ok(files.length > 50);
  return new Map(files.map((file) => [path.basename(file, '.txt'), fs.readFileSync(path.join(folder, file), 'utf8')]));
}
