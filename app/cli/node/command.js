#!/usr/bin/env node
// The command line, for Node.js.
import { readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import createProgram from 'pgncheck-program';
import { useRealFiles } from './node_files.js';

/** @type {(word: string) => string} */
const withSlashes = (word) => (process.platform === 'win32' ? word.replaceAll('\\', '/') : word);

const program = createProgram({
  wasmBinary: readFileSync(`${__dirname}/pgncheck.wasm`),
  preRun: ({ ENV }) => Object.assign(ENV, process.env, { TMPDIR: withSlashes(tmpdir()) }),
});
useRealFiles(program);
process.exitCode = program.callMain(process.argv.slice(2).map(withSlashes));
