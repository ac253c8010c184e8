// Gives the WebAssembly the real files. emscripten's own NODERAWFS would shut run.js out of the same build, and it
// neither syncs a file nor tells a pipe from a terminal.
import fs from 'node:fs';
import { isatty } from 'node:tty';
import { errno } from './errno.js';
import { keyboard } from './keyboard.js';
import { currentFolder, forProgram, isServer, pathForNode as real, wholePathForProgram } from './names.js';
import { read, write } from './waiting.js';
/** @import { Program } from 'pgncheck-program' */

/** @typedef {{fd: number, real: number, path: string, position: number, seekable: boolean}} Stream */

const { constants } = fs;
const openFlags = [[0o1, constants.O_WRONLY], [0o2, constants.O_RDWR], [0o100, constants.O_CREAT],
  [0o200, constants.O_EXCL], [0o1000, constants.O_TRUNC], [0o2000, constants.O_APPEND],
  [0o200000, constants.O_DIRECTORY ?? 0], [0o400000, constants.O_NOFOLLOW ?? 0]];
const standardStreams = ['/dev/stdin', '/dev/stdout', '/dev/stderr'];
const exactly = /** @type {const} */ ({ bigint: true });

/** On Windows a file's identity takes all 64 bits. @param {fs.BigIntStats} status */
const statusOf = (status) => ({
  ...Object.fromEntries(Object.entries(status).map(([name, value]) => [name, Number(value)])),
  mode: Number(status.mode), ino: status.ino, atime: status.atime, mtime: status.mtime, ctime: status.ctime,
});

/** @param {string} path */
const stat = (path) => statusOf(standardStreams.includes(path) ? fs.fstatSync(standardStreams.indexOf(path), exactly)
  : fs.statSync(real(path), exactly));

// The C library takes an error here for the end of the folder, and would lose the names after it. Whoever opens this
// one meets the error again.
/** @param {string} path */
function modeInListing(path) {
  try {
    return fs.lstatSync(real(path)).mode;
  } catch {
    return constants.S_IFREG;
  }
}

// The program looks at the terminal's mode only before it asks questions.
const terminal = { ops: { ioctl_tcgets: () => (keyboard.take(), { c_cc: [] }) } };

/** @type {(bytes: Int8Array, at: number, size: number) => Uint8Array} */
const part = (bytes, at, size) => new Uint8Array(bytes.buffer, at, size);

/** @param {Program} program */
export function useRealFiles({ FS }) {
  /** @param {() => any} call */
  function withErrno(call) {
    try {
      return call();
    } catch (error) {
      const { code } = /** @type {NodeJS.ErrnoException} */ (error);
      throw code ? new FS.ErrnoError(errno[code] ?? errno.EIO) : error;
    }
  }

  /** @type {(descriptor: number, path: string, fd?: number) => Stream} */
  function addStream(descriptor, path, fd = FS.nextfd()) {
    FS.streams[fd] = { fd, real: descriptor, path, position: 0, flags: 0, tty: isatty(descriptor) && terminal,
      node: { id: 1, path }, stream_ops: { fsync: () => withErrno(() => fs.fsyncSync(descriptor)) ?? 0 } };
    return FS.streams[fd];
  }

  // A closed pipe ends the program at once. The new contents of a file, which were to replace it, must not stay behind.
  /** @type {Set<string>} */
  const spareFiles = new Set();
  process.on('exit', () => spareFiles.forEach((path) => fs.rmSync(real(path), { force: true })));
  /** @type {string | undefined} */
  let folder;

  /** @type {Record<string, (...parameters: any[]) => any>} */
  const calls = {
    stat,
    fstat: (fd) => statusOf(fs.fstatSync(FS.streams[fd].real, exactly)),
    lstat: (path) => statusOf(fs.lstatSync(real(path), exactly)),
    readlink(path) {
      if (isServer(path)) throw new FS.ErrnoError(errno.EINVAL);
      return wholePathForProgram(fs.readlinkSync(real(path), 'buffer'));
    },
    readdir: (path) => fs.readdirSync(real(path), 'buffer').map(forProgram),
    mkdir: (path, mode) => fs.mkdirSync(real(path), mode),
    rmdir: (path) => fs.rmdirSync(real(path)),
    rename(from, to) {
      fs.renameSync(real(from), real(to));
      spareFiles.delete(from);
    },
    unlink(path) {
      fs.unlinkSync(real(path));
      spareFiles.delete(path);
    },
    chmod: (path, mode) => fs.chmodSync(real(path), mode),
    fchmod: (fd, mode) => fs.fchmodSync(FS.streams[fd].real, mode),
    fchown: (fd, user, group) => fs.fchownSync(FS.streams[fd].real, user, group),
    cwd: () => (folder ??= currentFolder()),
    lookupPath: (path) => ({ node: { path, mode: stat(path).mode } }),
    lookupNode: ({ path }, name) => ({ id: 1, mode: modeInListing(`${path}/${name}`) }),
    nodePermissions: ({ path }, wanted) => fs.accessSync(real(path), wanted === 'w' ? constants.W_OK : constants.R_OK),
    open(path, flags, mode) {
      const wanted = openFlags.reduce((all, [ours, theirs]) => all | (flags & ours ? theirs : 0), 0);
      const stream = addStream(fs.openSync(real(path), wanted, mode), path);
      if (wanted & constants.O_EXCL && path.includes('/.pgncheck-') && path.endsWith('.tmp')) spareFiles.add(path);
      return stream;
    },
    close(/** @type {Stream} */ stream) {
      FS.closeStream(stream.fd);
      if (stream.real > 2) fs.closeSync(stream.real);
    },
    // Only a folder's listing is ever sought. A file is read in order, or at a given place.
    llseek: (stream, offset, whence) => (stream.position = offset + (whence === 1 ? stream.position : 0)),
    read: (stream, heap, at, size, place) => (stream.real === 0 && keyboard.isTaken
      ? keyboard.read(part(heap, at, size)) : read(stream.real, part(heap, at, size), place)),
    write: (stream, heap, at, size) => write(stream.real, part(heap, at, size)),
  };
  for (const [name, call] of Object.entries(calls)) {
    FS[name] = (/** @type {any[]} */ ...parameters) => withErrno(() => call(...parameters));
  }
  for (const [descriptor, path] of standardStreams.entries()) addStream(descriptor, path, descriptor);
}
