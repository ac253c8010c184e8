// One faulty file leads to the same characters in every consumer.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import path from 'node:path';
import { describe, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import rpc from 'vscode-jsonrpc/node.js';
import { inEmacs } from './drive_emacs.js';
import { inVim } from './drive_vim.js';
import { faultyFiles } from './faulty_files.js';
import { checkArguments, defaultSettings, problemsIn, vscodePattern } from './matchers.js';
import { folderWith, linesOf, pgncheck, program } from './support.js';

const nameIn = (message) => /\[([a-z-]+)\]$/m.exec(message)[1];

/** A line and a column, both from 1, in a string as JavaScript and VS Code hold it. */
const utf16Place = (text, line, column) => ({ line, rest: linesOf(text)[line - 1].slice(column - 1) });
const codePointPlace = (text, line, column) => ({ line, rest: [...linesOf(text)[line - 1]].slice(column - 1).join('') });

const quickfix = (editor) => (folder, { name }) =>
  inVim(editor, folder, { file: name, commands: ['silent make %'], expression: 'Visit()' }).map((entry) => {
    assert.equal(entry.file, name);
    const severity = { e: 'error', w: 'warning' }[entry.type];
    return { severity, name: nameIn(entry.text), line: entry.line, rest: entry.rest };
  });

const emacs = (form) => (folder, { name }) =>
  inEmacs(folder, { file: name, form }).map(({ file, severity, text, line, rest }) => {
    assert.equal(file, name);
    return { severity, name: nameIn(text), line, rest };
  });

function vscodeMatcher(folder, { name, text }) {
  const output = pgncheck(folder, ...checkArguments(defaultSettings)).stderr;
  return problemsIn(output, vscodePattern).map(({ file, severity, code, line, column }) => {
    assert.equal(path.resolve(folder, file), path.join(folder, name));
    return { severity, name: code, ...utf16Place(text, Number(line), Number(column)) };
  });
}

async function languageServer(folder, { name, text }) {
  const server = spawn(program, ['lsp', '--stdio'], { stdio: ['pipe', 'pipe', 'inherit'] });
  const client = rpc.createMessageConnection(server.stdout, server.stdin);
  try {
    const published = new Promise((resolve, reject) => {
      client.onNotification('textDocument/publishDiagnostics', resolve);
      client.onClose(() => reject(new Error('the server has ended')));
    });
    client.listen();
    const initializationOptions = defaultSettings;
    await Promise.race([published, client.sendRequest('initialize', { capabilities: {}, initializationOptions })]);
    await client.sendNotification('initialized', {});
    const uri = pathToFileURL(path.join(folder, name)).href;
    await client.sendNotification('textDocument/didOpen', { textDocument: { uri, languageId: 'pgn', version: 1, text } });
    return (await published).diagnostics.map(({ severity, code, range: { start } }) => ({
      severity: { 1: 'error', 2: 'warning' }[severity],
      name: code,
      ...utf16Place(text, start.line + 1, start.character + 1),
    }));
  } finally {
    client.dispose();
    server.kill();
  }
}

const sarif = (...options) => (folder, { name, text }) => {
  const [{ columnKind, results }] = JSON.parse(pgncheck(folder, '--sarif', '--legal', ...options, name).stdout).runs;
  const place = { utf16CodeUnits: utf16Place, unicodeCodePoints: codePointPlace }[columnKind];
  return results.map(({ level, ruleId, locations: [{ physicalLocation: { artifactLocation, region } }] }) => {
    assert.equal(decodeURIComponent(artifactLocation.uri), name);
    return { severity: level, name: ruleId, ...place(text, region.startLine, region.startColumn) };
  });
};

const consumers = {
  Vim: quickfix('vim'),
  Neovim: quickfix('nvim'),
  "Emacs's compilation-mode": emacs("(drive-compilation #'pgncheck)"),
  "Emacs's Flymake": emacs('(drive-flymake)'),
  "VS Code's matcher": vscodeMatcher,
  'the language server': languageServer,
  'SARIF in code points': sarif(),
  'SARIF in UTF-16': sarif('--columns', 'utf16'),
};

for (const file of faultyFiles) {
  describe(file.name, () => {
    const folder = folderWith({ [file.name]: file.bytes });
    for (const [consumer, placesOf] of Object.entries(consumers)) {
      test(consumer, async () => assert.deepEqual(await placesOf(folder, file), file.places));
    }
  });
}
