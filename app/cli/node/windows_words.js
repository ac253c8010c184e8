// The words of a command line on Windows, where no shell expands "club\*.pgn".
import fs from 'node:fs';
import { win32 } from 'node:path';

// Their values are no files, and a backslash or a star in them is text.
const textOptions = ['-e', '--where', '--position', '--set'];

/** @type {(text: string) => boolean} */
const hasWildcard = (text) => text.includes('*') || text.includes('?');

/** In any letter case, as Windows has it. @type {(pattern: string, name: string) => boolean} */
function fits(pattern, name) {
  const letters = [...name.toLowerCase()];
  // For each length of the name's start, whether the pattern so far fits it.
  let fitting = [true, ...letters.map(() => false)];
  for (const sign of pattern.toLowerCase()) {
    const shortest = fitting.indexOf(true);
    fitting = fitting.map((_, length, before) => (sign === '*' ? shortest >= 0 && length >= shortest
      : length > 0 && before[length - 1] && (sign === '?' || sign === letters[length - 1])));
  }
  return fitting[letters.length];
}

/** @type {(folder: string, pattern: string) => string[]} */
function namesIn(folder, pattern) {
  if (!hasWildcard(pattern)) return [pattern];
  try {
    return fs.readdirSync(folder || '.').filter((name) => fits(pattern, name) && !name.startsWith('._')).sort();
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes(/** @type {NodeJS.ErrnoException} */ (error).code ?? '')) return [];
    // The program cannot read this either, and says so.
    return [pattern];
  }
}

/** A pattern that fits nothing stays, as in a shell. @param {string} pattern */
function expanded(pattern) {
  if (!hasWildcard(pattern)) return [pattern];
  const { root } = win32.parse(pattern);
  const parts = pattern.slice(root.length).split('/');
  let paths = [root];
  for (const [index, part] of parts.entries()) {
    const end = index + 1 < parts.length ? '/' : '';
    paths = paths.flatMap((folder) => namesIn(folder, part).map((name) => folder + name + end));
  }
  paths = paths.filter((path) => hasWildcard(path) || fs.existsSync(path));
  return paths.length > 0 ? paths.map((path) => (path.startsWith('-') ? `./${path}` : path)) : [pattern];
}

/** @param {string} word */
function asPath(word) {
  let path = word.replaceAll('\\', '/');
  // PowerShell gives a long path so.
  if (path.startsWith('//?/')) path = path.startsWith('//?/UNC/') ? `//${path.slice(8)}` : path.slice(4);
  // "D:club" starts in the current folder of that drive.
  const { root } = win32.parse(path);
  return root.endsWith(':') ? win32.resolve(path).replaceAll('\\', '/') : path;
}

/** @param {string[]} words */
export function windowsWords(words) {
  const lastOption = words.includes('--') ? words.indexOf('--') : words.length;
  return words.flatMap((word, index) => {
    if (index > lastOption) return expanded(asPath(word));
    if (textOptions.includes(words[index - 1]) || textOptions.includes(word.split('=')[0])) return [word];
    if (!word.startsWith('-')) return expanded(asPath(word));
    const value = word.indexOf('=') + 1;
    return [word.slice(0, value) + asPath(word.slice(value))];
  });
}
