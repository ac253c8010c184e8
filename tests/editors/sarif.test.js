import assert from 'node:assert/strict';
import path from 'node:path';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import Ajv from 'ajv-draft-04';
import addFormats from 'ajv-formats';
import { faultyFiles } from './faulty_files.js';
import { folderWith, goldenDiagnostics, here, misnumberedGame, pgncheck, readJson, root } from './support.js';

// The schema's own pattern for languages has a stray bracket, which only the lenient syntax accepts.
const ajv = addFormats(new Ajv({ strict: false, unicodeRegExp: false }));
const isValid = ajv.compile(readJson(here, 'node_modules/@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json'));

function validRun(folder, ...args) {
  const log = JSON.parse(pgncheck(folder, '--sarif', ...args).stdout);
  assert.ok(isValid(log), ajv.errorsText(isValid.errors));
  return log.runs[0];
}

const runOn = (contents, ...args) => validRun(folderWith({ 'a.pgn': contents }), ...args, 'a.pgn');
const uriOf = (result) => result.locations[0].physicalLocation.artifactLocation.uri;

/** Applies the fixes of a run as a consumer would, with no knowledge but what the run declares. */
function repaired(text, { results, newlineSequences, columnKind }) {
  const starts = [0, ...[...text.matchAll(new RegExp(newlineSequences.join('|'), 'g'))].map((m) => m.index + m[0].length)];
  const offset = (line, column) => {
    const start = starts[line - 1];
    return start + (columnKind === 'utf16CodeUnits' ? column - 1 : [...text.slice(start)].slice(0, column - 1).join('').length);
  };
  const replacements = results.flatMap(({ fixes }) => fixes[0].artifactChanges[0].replacements);
  return replacements.reduceRight(
    (done, { deletedRegion: region, insertedContent }) =>
      done.slice(0, offset(region.startLine, region.startColumn)) +
      insertedContent.text +
      done.slice(offset(region.endLine, region.endColumn)),
    text,
  );
}

test('the schema refuses a wrong log', () => {
  const run = runOn(misnumberedGame);
  run.results[0].locations[0].physicalLocation.region.startColumn = 0;
  assert.ok(!isValid({ version: '2.1.0', runs: [run] }));
});

test('every case gives a valid log whose results name their rules', () => {
  const folder = folderWith(Object.fromEntries(faultyFiles.map(({ name, bytes }) => [name, bytes])));
  for (const options of [[], ['--legal', '--pedantic', '--columns', 'utf16'], ['--dialect', 'simple']]) {
    const { results, tool } = validRun(folder, ...options, '.', `${root}/tests/golden/cases`);
    assert.ok(results.length > 20);
    for (const { ruleId, ruleIndex } of results) assert.equal(tool.driver.rules[ruleIndex].id, ruleId);
  }
});

test('a sound file has no results, and every diagnostic has a rule', () => {
  const { results, tool } = runOn('1. e4 *\n');
  assert.deepEqual(results, []);
  assert.deepEqual(tool.driver.rules.map(({ id }) => id).sort(), [...goldenDiagnostics().keys()].sort());
  assert.match(tool.driver.rules.find(({ id }) => id === 'unclosed-comment').help.text, /1\. e4 \{a threat\} 1/);
});

test('fixes repair the file, in either unit and with any line end', () => {
  for (const unit of ['chars', 'utf16']) {
    for (const end of ['\n', '\r\n', '\r']) {
      const text = `1. e4 e5${end}{😀 é} 7. Nf3 a fine reply 2... Nc6${end}{𝔸} 3. 0-0 *${end}`;
      const expected = text.replace('7.', '2.').replace('a fine reply', '{$&}').replace('0-0', 'O-O');
      assert.equal(repaired(text, runOn(text, '--columns', unit)), expected);
    }
  }
});

test('notes are related locations', () => {
  const [{ physicalLocation, message }] = runOn(misnumberedGame).results[0].relatedLocations;
  assert.equal(physicalLocation.region.startColumn, 1);
  assert.match(message.text, /move 1/);
});

test('text from the file makes no placeholder and no link, and gains no needless backslash', () => {
  const messages = (value) => runOn(`[Result "${value}"]\n\n1. e4 *\n`).results.map(({ message }) => message.text).join();
  assert.ok(messages('{0}').includes('{{0}}'));
  assert.ok(messages('[here](1)').includes('\\[here\\](1)'));
  assert.ok(messages('[here]').includes('[here]'));
});

test('a path becomes a URI', () => {
  const name = 'a:b/100% año #1?.pgn';
  const folder = folderWith({ [name]: misnumberedGame });
  assert.equal(uriOf(validRun(folder, './/a:b/.').results[0]), 'a%3Ab/100%25%20a%C3%B1o%20%231%3F.pgn');
  assert.equal(fileURLToPath(uriOf(validRun(folder, folder).results[0])), path.join(folder, name));
});

test('a run that could not read all says so', () => {
  const folder = folderWith({ 'a.pgn': misnumberedGame, 'cut.pgn.gz': gzipSync(misnumberedGame).subarray(0, -12) });
  assert.equal(validRun(folder, 'a.pgn').invocations[0].executionSuccessful, true);
  assert.equal(validRun(folder, 'cut.pgn.gz').invocations[0].executionSuccessful, false);
  const { results, invocations: [invocation] } = validRun(folder, 'lost.pgn', 'a.pgn');
  assert.equal(results.length, 1);
  assert.equal(invocation.executionSuccessful, false);
  assert.match(invocation.toolExecutionNotifications[0].message.text, /cannot read lost.pgn/);
});

test('columns in bytes are refused', () => {
  const { status, stdout } = pgncheck(folderWith(), '--sarif', '--columns', 'bytes');
  assert.deepEqual([status, stdout], [2, '']);
});
