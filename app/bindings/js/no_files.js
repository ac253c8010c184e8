// A library for emscripten. Without a file system, its own calls report success and leave their results unwritten. The
// engine might then take the name of a text for a pipe, and wait for it.
addToLibrary(Object.fromEntries(['faccessat', 'fstat64', 'getcwd', 'lstat64', 'mkdirat', 'newfstatat', 'openat',
  'readlinkat', 'stat64'].map((call) => [`__syscall_${call}`, `() => -${cDefs.ENOENT}`])));
