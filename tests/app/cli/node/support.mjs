import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { after } from 'node:test';

export const command = resolve('build/web/pgncheck.js');

/** A temporary folder with these files. */
export function folderWith(files) {
  const folder = fs.mkdtempSync(join(tmpdir(), 'pgncheck-node-'));
  after(() => fs.rmSync(folder, { recursive: true }));
  for (const [name, bytes] of Object.entries(files)) {
    fs.mkdirSync(dirname(join(folder, name)), { recursive: true });
    fs.writeFileSync(join(folder, name), bytes);
  }
  return folder;
}

/** Each character of the streams is one byte. */
export function outcome([program, ...words], options) {
  const { status, stdout, stderr } = spawnSync(program, words, { maxBuffer: 1 << 28, ...options });
  return { status, stdout: stdout.toString('latin1'), stderr: stderr.toString('latin1') };
}

export const ours = (words, options) => outcome([process.execPath, command, ...words], options);
export const native = (words, options) => outcome([process.env.PGNCHECK, ...words], options);
