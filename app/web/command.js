#!/usr/bin/env node
// The command line, for Node.js.
import { tmpdir } from 'node:os';
import createEngine from 'pgncheck-engine';
import { runCommand } from './calls.js';
import { useRealFiles } from './node_files.js';

/** @type {(word: string) => string} */
const withSlashes = (word) => (process.platform === 'win32' ? word.replaceAll('\\', '/') : word);

createEngine({
  preRun({ ENV }) {
    // emscripten copies each character of the environment as one byte.
    for (const [name, value] of Object.entries({ ...process.env, TMPDIR: withSlashes(tmpdir()) })) {
      ENV[name] = Buffer.from(value).toString('latin1');
    }
  },
}).then((engine) => {
  useRealFiles(engine);
  process.exitCode = runCommand(engine, process.argv.slice(2).map(withSlashes));
});
