// Names of files, and the words of the command line, between Node.js and the program. The program takes a name for
// bytes, one to a character, with slashes between its parts.
import fs from 'node:fs';
import { windowsWords } from './windows_words.js';

export const isWindows = process.platform === 'win32';

/** @type {(text: string | Buffer) => string} */
export const forProgram = (text) => (typeof text === 'string' ? Buffer.from(text) : text).toString('latin1');

/** @type {(path: string | Buffer) => string} */
export const pathForProgram = (path) => (isWindows ? forProgram(path).replaceAll('\\', '/') : forProgram(path));

/** @type {(part: string) => boolean} */
const isDrive = (part) => part.length === 2 && part[1] === ':';

/** The C library takes only a path that starts with a slash for a whole one. @param {string | Buffer} path */
export function wholePathForProgram(path) {
  const name = pathForProgram(path);
  return isWindows && isDrive(name.split('/')[0]) ? `/${name}` : name;
}

/** @param {string} path */
export function pathForNode(path) {
  const bytes = Buffer.from(path, 'latin1');
  if (!isWindows) return bytes;
  // To the C library "D:/club" is relative, so it may have put a folder before that.
  const parts = bytes.toString().split('/');
  const kept = parts.slice(Math.max(0, parts.map(isDrive).lastIndexOf(true)));
  return kept.join('\\') + (isDrive(kept[kept.length - 1]) ? '\\' : '');
}

/** A server, "//server", is no file, but the C library asks whether it is a link. @type {(path: string) => boolean} */
export const isServer = (path) => isWindows && path.startsWith('//') && !path.includes('/', 2);

export const currentFolder = () =>
  wholePathForProgram(isWindows ? process.cwd() : fs.realpathSync.native('.', 'buffer'));

export function commandWords() {
  const words = process.argv.slice(2);
  if (isWindows) return windowsWords(words).map(forProgram);
  // Node.js has replaced the bytes that are not UTF-8. Linux still has them, and macOS allows none in a name.
  if (process.platform === 'linux' && words.some((word) => word.includes('\uFFFD'))) {
    return fs.readFileSync('/proc/self/cmdline', 'latin1').split('\0').slice(-words.length - 1, -1);
  }
  return words.map(forProgram);
}
