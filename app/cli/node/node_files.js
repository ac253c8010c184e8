// Gives the WebAssembly the real files. emscripten's own NODERAWFS would shut run.js out of the same build, and it
// neither syncs a file nor tells a pipe from a terminal.
import fs from 'node:fs';
import { isatty } from 'node:tty';
/** @import { Program } from 'pgncheck-program' */

/** @typedef {{fd: number, real: number, path: string, position: number, seekable: boolean}} Stream */

const { constants } = fs;
const openFlags = [[0o1, constants.O_WRONLY], [0o2, constants.O_RDWR], [0o100, constants.O_CREAT],
  [0o200, constants.O_EXCL], [0o1000, constants.O_TRUNC], [0o2000, constants.O_APPEND]];
/** As WASI numbers them. @type {Record<string, number>} */
const errno = { EACCES: 2, EBADF: 8, EEXIST: 20, EINVAL: 28, EIO: 29, EISDIR: 31, ELOOP: 32, ENAMETOOLONG: 37,
  ENOENT: 44, ENOSPC: 51, ENOTDIR: 54, EPERM: 63, EPIPE: 64, EROFS: 69 };
const standardStreams = ['/dev/stdin', '/dev/stdout', '/dev/stderr'];

// The program knows only POSIX paths, so on Windows it may put a folder before a drive.
/** @type {(path: string) => string} */
const real = (path) => (process.platform === 'win32' ? path.slice(Math.max(0, path.lastIndexOf(':') - 1)) : path);

// A pipe may have been left non-blocking.
/** @param {() => number} transfer */
function patiently(transfer) {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      const { code } = /** @type {NodeJS.ErrnoException} */ (error);
      if (code === 'EOF') return 0;
      if (code !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
    }
  }
}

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
    FS.streams[fd] = { fd, real: descriptor, path, position: 0, flags: 0, tty: isatty(descriptor) && { ops: {} },
      node: { id: 1, path }, stream_ops: { fsync: () => withErrno(() => fs.fsyncSync(descriptor)) ?? 0 } };
    return FS.streams[fd];
  }

  /** @type {(path: string) => fs.Stats} */
  const stat = (path) =>
    (standardStreams.includes(path) ? fs.fstatSync(standardStreams.indexOf(path)) : fs.statSync(real(path)));

  /** @type {Record<string, (...parameters: any[]) => any>} */
  const calls = {
    stat,
    fstat: (fd) => fs.fstatSync(FS.streams[fd].real),
    lstat: (path) => fs.lstatSync(real(path)),
    readlink: (path) => fs.readlinkSync(real(path)),
    readdir: (path) => fs.readdirSync(real(path)),
    mkdir: (path, mode) => fs.mkdirSync(real(path), mode),
    rename: (from, to) => fs.renameSync(real(from), real(to)),
    unlink: (path) => fs.unlinkSync(real(path)),
    fchmod: (fd, mode) => fs.fchmodSync(FS.streams[fd].real, mode),
    fchown: (fd, user, group) => fs.fchownSync(FS.streams[fd].real, user, group),
    cwd: () => (process.platform === 'win32' ? `/${process.cwd().replaceAll('\\', '/')}` : process.cwd()),
    lookupPath: (path) => ({ node: { path, mode: stat(path).mode } }),
    lookupNode: (folder, name) => ({ id: 1, mode: fs.lstatSync(real(`${folder.path}/${name}`)).mode }),
    nodePermissions: ({ path }, wanted) => fs.accessSync(real(path), wanted === 'w' ? constants.W_OK : constants.R_OK),
    open(path, flags, mode) {
      const wanted = openFlags.reduce((all, [ours, theirs]) => all | (flags & ours ? theirs : 0), 0);
      return addStream(fs.openSync(real(path), wanted, mode), path);
    },
    close(/** @type {Stream} */ stream) {
      FS.closeStream(stream.fd);
      if (stream.real > 2) fs.closeSync(stream.real);
    },
    // Only a folder's listing is ever sought. A file is read in order, or at a given place.
    llseek: (stream, offset, whence) => (stream.position = offset + (whence === 1 ? stream.position : 0)),
    read: (stream, heap, at, size, place) => patiently(() => fs.readSync(stream.real, heap, at, size, place ?? null)),
    write: (stream, heap, at, size) => patiently(() => fs.writeSync(stream.real, heap, at, size)),
  };
  for (const [name, call] of Object.entries(calls)) {
    FS[name] = (/** @type {any[]} */ ...parameters) => withErrno(() => call(...parameters));
  }
  for (const [descriptor, path] of standardStreams.entries()) addStream(descriptor, path, descriptor);
}
