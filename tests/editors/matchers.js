import { createRequire } from 'node:module';
import { editors, linesOf, readJson } from './support.js';

export const manifest = readJson(editors, 'vscode/package.json');
const patternNamed = (wanted) => manifest.contributes.problemMatchers.find(({ name }) => name === wanted).pattern;
export const vscodePattern = patternNamed('pgncheck');
export const absolutePattern = patternNamed('pgncheck-absolute');
export const githubPattern = readJson(editors, 'github/problem-matcher.json').problemMatcher[0].pattern[0];
export const { checkArguments } = createRequire(import.meta.url)(`${editors}/vscode/options.js`);

export const defaultSettings = Object.fromEntries(
  Object.entries(manifest.contributes.configuration.properties).map(([key, about]) => [key.split('.')[1], about.default]),
);

/** The problems that a matcher's `pattern` finds in `output`. */
export function problemsIn(output, { regexp, ...groups }) {
  const matches = linesOf(output).map((line) => new RegExp(regexp).exec(line));
  return matches
    .filter(Boolean)
    .map((match) => Object.fromEntries(Object.entries(groups).map(([field, group]) => [field, match[group]])));
}
