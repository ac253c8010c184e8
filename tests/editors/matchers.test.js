import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { absolutePattern, githubPattern, problemsIn, vscodePattern } from './matchers.js';
import { folderWith, goldenDiagnostics, linesOf, pgncheck } from './support.js';

for (const [consumer, pattern] of Object.entries({ 'VS Code': vscodePattern, GitHub: githubPattern })) {
  describe(`the problem matcher of ${consumer}`, () => {
    test('reads every golden diagnostic, and no note or snippet', () => {
      for (const [name, output] of goldenDiagnostics()) {
        const problems = problemsIn(output, pattern);
        const headings = linesOf(output).filter((line) => /^\S/.test(line) && !line.includes(': note: '));
        const rebuilt = problems.map((p) => `${p.file}:${p.line}:${p.column}: ${p.severity}: ${p.message} [${p.code}]`);
        assert.deepEqual(rebuilt, headings, name);
        assert.ok(problems.some(({ code }) => code === name), name);
      }
    });

    test('agrees with the JSON report, despite decoys in the text and the name', () => {
      const name = '12:30:45 a - b [c].pgn';
      const decoy = '1. e4 e9 ; a:1:2: error: x [y]\n2. 0-0 {[%clk 0:05:12]} *\n';
      const folder = folderWith({ [name]: `${decoy}${'\n'.repeat(100_000)}${decoy}` });
      const expected = JSON.parse(pgncheck(folder, '--json', name).stdout).diagnostics.map(
        ({ file, line, column, severity, message, name: code }) =>
          ({ file, line: String(line), column: String(column), severity, message, code }),
      );
      assert.equal(expected.length, 4);
      for (const options of [[], ['--short']]) {
        const { stdout, stderr } = pgncheck(folder, ...options, name);
        assert.deepEqual(problemsIn(stdout + stderr, pattern), expected);
      }
    });
  });
}

test("VS Code's matcher for absolute paths takes those, and leaves the others", () => {
  for (const [name, output] of goldenDiagnostics()) {
    assert.deepEqual(problemsIn(output, absolutePattern), [], name);
    for (const folder of ['/my games/', 'D:/club/', 'd:\\club\\', '//server/share/', '\\\\server\\share\\']) {
      const absolute = output.replace(/^(?=\S)/gm, folder);
      assert.deepEqual(problemsIn(absolute, absolutePattern), problemsIn(absolute, vscodePattern), folder + name);
    }
  }
});
