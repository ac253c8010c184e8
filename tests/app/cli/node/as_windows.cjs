// Preloaded, this gives Node.js the paths of Windows. The folder $DISKS holds C, D and UNC/server/share, and
// $WINDOWS_FOLDER is the current one.
const fs = require('node:fs');
const { win32 } = require('node:path');

Object.defineProperty(process, 'platform', { value: 'win32' });
process.cwd = () => process.env.WINDOWS_FOLDER;

function onDisk(path) {
  if (typeof path !== 'string' || path.startsWith(`${process.env.PROGRAM_FOLDER}/`)) return path;
  const whole = win32.resolve(path);
  const { root } = win32.parse(whole);
  const isName = root !== '\\' && !/[:*?]/.test(whole.slice(root.length));
  const volume = whole.startsWith('\\\\') ? `UNC${root}` : `${root[0].toUpperCase()}\\`;
  return `${process.env.DISKS}/${isName ? (volume + whole.slice(root.length)).replaceAll('\\', '/') : 'no/such/name'}`;
}

for (const name of ['access', 'chmod', 'exists', 'lstat', 'mkdir', 'open', 'readdir', 'readlink', 'rename', 'rmdir',
  'stat', 'unlink']) {
  const call = fs[`${name}Sync`];
  fs[`${name}Sync`] = (path, second, ...rest) =>
    call(onDisk(path), name === 'rename' ? onDisk(second) : second, ...rest);
}
