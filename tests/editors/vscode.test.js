import assert from 'node:assert/strict';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import oniguruma from 'vscode-oniguruma';
import textmate from 'vscode-textmate';
import { highlightedText, highlightedWords } from './highlighted.js';
import { checkArguments, defaultSettings, manifest } from './matchers.js';
import { editors, folderWith, illegalGame, linesOf, pgncheck, readJson } from './support.js';

async function loadGrammar() {
  await oniguruma.loadWASM(fs.readFileSync(createRequire(import.meta.url).resolve('vscode-oniguruma/release/onig.wasm')));
  const [{ scopeName, path }] = manifest.contributes.grammars;
  const registry = new textmate.Registry({
    onigLib: Promise.resolve(oniguruma),
    loadGrammar: async () => readJson(editors, 'vscode', path),
  });
  return registry.loadGrammar(scopeName);
}

const kinds = {
  'comment.line.percentage.pgn': 'escape',
  'comment.line.semicolon.pgn': 'comment',
  'comment.block.pgn': 'comment',
  'storage.type.command.pgn': 'command',
  'entity.name.tag.pgn': 'tag',
  'string.quoted.double.pgn': 'value',
  'constant.numeric.move-number.pgn': 'number',
  'variable.other.move.pgn': 'move',
  'keyword.control.capture.pgn': 'capture',
  'constant.language.annotation.pgn': 'annotation',
  'punctuation.section.variation.pgn': 'variation',
  'markup.bold.pgn': 'result',
};

test('the grammar gives each word its scope', async () => {
  const grammar = await loadGrammar();
  let state = textmate.INITIAL;
  const lines = linesOf(highlightedText).map((text) => {
    const { tokens, ruleStack } = grammar.tokenizeLine(text, state);
    state = ruleStack;
    return { text, tokens };
  });
  const found = highlightedWords.map(([word]) => {
    const { text, tokens } = lines.find((line) => line.text.includes(word));
    const scope = tokens.find(({ endIndex }) => endIndex > text.indexOf(word)).scopes.at(-1);
    return [word, kinds[scope] ?? scope];
  });
  assert.deepEqual(found, highlightedWords);
  assert.equal(state.depth, 1);
});

test('each setting reaches a task', () => {
  const folder = folderWith({ 'illegal.pgn': illegalGame, 'german.pgn': '1. Sf3 *\n' });
  const check = (file, changes) => pgncheck(folder, ...checkArguments({ ...defaultSettings, ...changes }, [file])).stderr;
  assert.match(check('illegal.pgn', {}), /illegal-move/);
  assert.equal(check('illegal.pgn', { legal: false }), '');
  assert.match(check('german.pgn', {}), /error/);
  assert.equal(check('german.pgn', { pieces: 'de' }), '');
  assert.match(check('illegal.pgn', { legal: false, pedantic: true }), /warning/);
  assert.match(check('illegal.pgn', { legal: false, dialect: 'simple' }), /error/);
});

test('the manifest has the version and the choices of the program', () => {
  const folder = folderWith();
  assert.ok(pgncheck(folder, '--version').stdout.split(/\s/).includes(manifest.version));
  const help = pgncheck(folder, '--help').stdout.replace(/\s+/g, ' ');
  for (const setting of ['pgncheck.dialect', 'pgncheck.pieces']) {
    assert.ok(help.includes(`: ${manifest.contributes.configuration.properties[setting].enum.join(', ')} -`), setting);
  }
});

test('the manifest asks for a VS Code that knows each of its defaults', () => {
  // The minor version of 1.x from which a setting takes such a value.
  const since = {
    'editor.wordWrap: on': 10,
    'editor.unicodeHighlight.ambiguousCharacters: false': 63,
    'editor.wordBasedSuggestions: off': 85,
  };
  const oldest = Number(manifest.engines.vscode.split('.')[1]);
  for (const [name, value] of Object.entries(manifest.contributes.configurationDefaults['[pgn]'])) {
    assert.ok(since[`${name}: ${value}`] <= oldest, name);
  }
});
