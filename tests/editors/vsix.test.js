// The packed extension runs here with stand-ins for VS Code and for its language client.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import Module, { createRequire } from 'node:module';
import path from 'node:path';
import { test } from 'node:test';
import { manifest } from './matchers.js';
import { folderWith, program, root, succeed } from './support.js';

const unpacked = folderWith();
succeed(unpacked, 'unzip', ['-q', `${root}/build/pgncheck.vsix`]);
const extension = path.join(unpacked, 'extension');
const require = createRequire(path.join(extension, 'package.json'));

function loadWith(standIns, name) {
  const load = Module._load;
  Module._load = (request, ...rest) => standIns[request] ?? load(request, ...rest);
  try {
    delete require.cache[require.resolve(name)];
    return require(name);
  } finally {
    Module._load = load;
  }
}

async function activateWith(changes) {
  const settings = { ...changes, inspect: (key) => ({ globalValue: settings[key] }) };
  const seen = { events: [], errors: [], commands: {} };
  class LanguageClient {
    constructor(_id, _name, server, options) {
      seen.server = server;
      this.start = async () => seen.events.push(['start', server.command, server.args, options.initializationOptions()]);
    }
    dispose = async () => seen.events.push(['stop']);
    sendNotification = async (...message) => seen.events.push(message);
  }
  const vscode = {
    window: { createOutputChannel() {}, showErrorMessage: async (message) => void seen.errors.push(message) },
    commands: { registerCommand: (name, action) => (seen.commands[name] = action) },
    tasks: { registerTaskProvider() {} },
    workspace: { getConfiguration: () => settings, onDidChangeConfiguration: (listener) => (seen.listener = listener) },
  };
  const loaded = loadWith({ vscode, 'vscode-languageclient/node': { LanguageClient, TransportKind: {} } }, manifest.main);
  await loaded.activate({ subscriptions: [] });
  const set = (key, value) => {
    settings[key] = value;
    return seen.listener({ affectsConfiguration: (section) => `pgncheck.${key}`.startsWith(section) });
  };
  return { ...seen, set, deactivate: loaded.deactivate };
}

const options = { legal: true, pedantic: null, dialect: null, pieces: null };

test('the package holds what its manifest names, and its licence', () => {
  const { grammars, languages } = manifest.contributes;
  for (const file of [manifest.main, grammars[0].path, languages[0].configuration, 'LICENSE.txt', 'README.md']) {
    assert.ok(fs.existsSync(path.join(extension, file)), file);
  }
  assert.ok(!fs.existsSync(path.join(extension, 'node_modules/@vscode/vsce')));
});

test('the package holds all that the language client needs', () => {
  const vscode = new Proxy({}, { get: () => class {} });
  assert.equal(typeof loadWith({ vscode }, 'vscode-languageclient/node').LanguageClient, 'function');
});

test('the server starts with the board on, hears of changes, and stops', async () => {
  const { events, errors, commands, set, deactivate } = await activateWith({ path: program });
  await set('legal', false);
  await commands[manifest.contributes.commands[0].command]();
  await deactivate();
  assert.deepEqual(errors, []);
  assert.deepEqual(events, [
    ['start', program, ['lsp'], options],
    ['workspace/didChangeConfiguration', { settings: { pgncheck: { ...options, legal: false } } }],
    ['stop'],
    ['start', program, ['lsp'], { ...options, legal: false }],
    ['stop'],
  ]);
});

test('a missing program gets one message, and a mended setting starts the server', async () => {
  const { events, errors, set } = await activateWith({ path: `${unpacked}/missing` });
  await set('pedantic', false);
  assert.match(errors.join('\n'), /^Cannot run '.*missing'.*pgncheck\.path\.$/);
  await set('path', program);
  assert.deepEqual(events, [['start', program, ['lsp'], { ...options, pedantic: false }]]);
});

test('with no program on the PATH, the bundled one runs', async (context) => {
  const { PATH } = process.env;
  context.after(() => (process.env.PATH = PATH));
  process.env.PATH = unpacked;
  const { errors, server } = await activateWith({});
  assert.deepEqual(errors, []);
  assert.equal(server.options.env.ELECTRON_RUN_AS_NODE, '1');
  const body = '{"jsonrpc":"2.0","id":1,"method":"initialize","params":{"capabilities":{}}}';
  const input = `Content-Length: ${body.length}\r\n\r\n${body}`;
  assert.match(String(spawnSync(server.command, [...server.args, '--stdio'], { input }).stdout), /"serverInfo"/);
});
