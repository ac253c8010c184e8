'use strict';

const vscode = require('vscode');
const { LanguageClient, TransportKind } = require('vscode-languageclient/node');
const { execFile } = require('node:child_process');
const { promisify } = require('node:util');
const { checkArguments, serverOptions } = require('./options');

/** @type {LanguageClient | undefined} */
let client;

/**
 * Starts and stops take their turns.
 * @type {Promise<void>}
 */
let turn = Promise.resolve();

/** @returns {vscode.WorkspaceConfiguration} */
function settings() {
  return vscode.workspace.getConfiguration('pgncheck');
}

/** @returns {string} */
function program() {
  return settings().get('path') || 'pgncheck';
}

/**
 * @param {unknown} error
 * @returns {Promise<void>}
 */
async function explainFailure(error) {
  const reason = error instanceof Error ? error.message : String(error);
  const message = `Cannot run '${program()}' (${reason}). Install pgncheck, or set pgncheck.path.`;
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
  // For a missing program the client would show three messages, none with a remedy.
  await promisify(execFile)(program(), ['--version']);
  client = new LanguageClient(
    'pgncheck',
    'pgncheck',
    { command: program(), args: ['lsp'], transport: TransportKind.stdio },
    {
      documentSelector: [{ language: 'pgn' }],
      // The problem matcher has this owner too, so no fault is listed twice.
      diagnosticCollectionName: 'pgncheck',
      initializationOptions: () => serverOptions(settings()),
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
  const execution = new vscode.ProcessExecution(program(), checkArguments(settings(), definition.args));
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
    client?.sendNotification('workspace/didChangeConfiguration', { settings: { pgncheck: serverOptions(settings()) } });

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
