#!/usr/bin/env node
// The command line, for Node.js.
import { readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import createProgram from 'pgncheck-program';
import { openMember } from './compression.js';
import { openConverter } from './encodings.js';
import { commandWords, forProgram, isWindows, pathForProgram } from './names.js';
import { useRealFiles } from './node_files.js';

const environment = Object.entries(process.env).map(([name, value]) => [forProgram(name), forProgram(value ?? '')]);
const program = createProgram({
  wasmBinary: readFileSync(`${__dirname}/pgncheck.wasm`),
  host: { isWindows, openConverter, openMember },
  // emscripten would make a LANG of its own.
  preRun: ({ ENV }) =>
    Object.assign(ENV, { LANG: undefined }, Object.fromEntries(environment), { TMPDIR: pathForProgram(tmpdir()) }),
});
useRealFiles(program);
process.exitCode = program.callMain(commandWords());
