'use strict';

const vscode = require('vscode');
const { LanguageClient, TransportKind } = require('vscode-languageclient/node');
const { execFile } = require('node:child_process');
const { promisify } = require('node:util');
const { checkArguments } = require('./options');

/** @type {LanguageClient | undefined} */
let client;

/**
 * Starts and stops take their turns.
 * @type {Promise<void>}
 */
let turn = Promise.resolve();

/** @typedef {{command: string, args: string[], env: Record<string, string>}} Program */

/** The WebAssembly build, run by VS Code's own Node.js. @type {Program} */
const bundled = { command: process.execPath, args: [`${__dirname}/pgncheck.js`], env: { ELECTRON_RUN_AS_NODE: '1' } };
let program = bundled;

/**
 * Null unless the user has set it.
 * @param {string} name
 * @returns {any}
 */
function chosen(name) {
  const setting = vscode.workspace.getConfiguration('pgncheck').inspect(name);
  return setting?.workspaceValue ?? setting?.globalValue ?? null;
}

/**
 * What is left null comes from pgncheck.toml.
 * @returns {import('./options').Options}
 */
function options() {
  return {
    legal: chosen('legal') ?? true,
    pedantic: chosen('pedantic'),
    dialect: chosen('dialect'),
    pieces: chosen('pieces'),
  };
}

/** @returns {Promise<Program>} */
async function findProgram() {
  const command = chosen('path') || 'pgncheck';
  try {
    // For a missing program the client would show three messages, none with a remedy.
    await promisify(execFile)(command, ['--version']);
    return { command, args: [], env: {} };
  } catch (error) {
    if (command === 'pgncheck') return bundled;
    throw error;
  }
}

/**
 * @param {unknown} error
 * @returns {Promise<void>}
 */
async function explainFailure(error) {
  const reason = error instanceof Error ? error.message : String(error);
  const message = `Cannot run '${chosen('path') || 'pgncheck'}' (${reason}). Correct or clear pgncheck.path.`;
  if (await vscode.window.showErrorMessage(message, 'Open Settings')) {
    await vscode.commands.executeCommand('workbench.action.openSettings', 'pgncheck.path');
  }
}

/** @returns {Promise<void>} */
async function stopServer() {
  const old = client;
  client = undefined;
  // This fails if the server has ended by itself.
  await old?.dispose().catch(() => undefined);
}

/**
 * @param {vscode.OutputChannel} outputChannel
 * @returns {Promise<void>}
 */
async function startServer(outputChannel) {
  program = await findProgram();
  const { command, args, env } = program;
  client = new LanguageClient(
    'pgncheck',
    'pgncheck',
    { command, args: [...args, 'lsp'], options: { env: { ...process.env, ...env } }, transport: TransportKind.stdio },
    {
      documentSelector: [{ language: 'pgn' }],
      // The problem matcher has this owner too, so no fault is listed twice.
      diagnosticCollectionName: 'pgncheck',
      initializationOptions: options,
      outputChannel,
    },
  );
  await client.start();
}

/**
 * @param {() => Promise<void> | undefined} step
 * @returns {Promise<void>}
 */
function inTurn(step) {
  turn = turn.then(step).catch((error) => void explainFailure(error));
  return turn;
}

/**
 * @param {vscode.TaskDefinition} definition
 * @param {vscode.WorkspaceFolder | vscode.TaskScope} scope
 * @param {string} name
 * @returns {vscode.Task}
 */
function checkTask(definition, scope, name) {
  const { command, args, env } = program;
  const words = [...args, ...checkArguments(options(), definition.args)];
  const execution = new vscode.ProcessExecution(command, words, { env });
  // One matcher with "autoDetect" would lose faults: it asks the disk about each, and VS Code does not wait for that.
  const matchers = ['$pgncheck-absolute', '$pgncheck'];
  const task = new vscode.Task(definition, scope, name, 'pgncheck', execution, matchers);
  task.group = vscode.TaskGroup.Build;
  return task;
}

/** @type {vscode.TaskProvider} */
const taskProvider = {
  provideTasks: () =>
    (vscode.workspace.workspaceFolders ?? []).map((folder) => checkTask({ type: 'pgncheck' }, folder, 'check folder')),
  resolveTask: (task) => checkTask(task.definition, task.scope ?? vscode.TaskScope.Workspace, task.name),
};

/**
 * @param {vscode.ExtensionContext} context
 * @returns {Promise<void>}
 */
function activate(context) {
  const outputChannel = vscode.window.createOutputChannel('pgncheck');
  const restart = () => inTurn(() => stopServer().then(() => startServer(outputChannel)));
  const reconfigure = () =>
    client?.sendNotification('workspace/didChangeConfiguration', { settings: { pgncheck: options() } });

  context.subscriptions.push(
    outputChannel,
    vscode.commands.registerCommand('pgncheck.restart', restart),
    vscode.tasks.registerTaskProvider('pgncheck', taskProvider),
    vscode.workspace.onDidChangeConfiguration((change) => {
      if (change.affectsConfiguration('pgncheck.path')) return restart();
      return change.affectsConfiguration('pgncheck') ? inTurn(reconfigure) : undefined;
    }),
  );
  return restart();
}

/** @returns {Promise<void>} */
function deactivate() {
  return inTurn(stopServer);
}

module.exports = { activate, deactivate };
