// A library for emscripten: the functions of host.h. `Module.host` is what app/cli/node gives; a browser has none.
addToLibrary({
  $hostStreams: [null],
  $addHostStream__deps: ['$hostStreams'],
  $addHostStream: (stream) => {
    if (!stream) return stream === null ? -1 : 0;
    const free = hostStreams.indexOf(undefined);
    const number = free < 0 ? hostStreams.length : free;
    hostStreams[number] = stream;
    return number;
  },

  host_is_windows: () => Module.host?.isWindows ?? false,

  host_open_converter__deps: ['$addHostStream', '$UTF8ToString'],
  host_open_converter: (from, to) => addHostStream(Module.host?.openConverter(UTF8ToString(from), UTF8ToString(to))),

  host_open_member__deps: ['$addHostStream', '$UTF8ToString'],
  host_open_member: (format) => addHostStream(Module.host?.openMember(UTF8ToString(format))),

  host_run__deps: ['$hostStreams'],
  host_run: (stream, buffers) => {
    const fields = HEAPU32.subarray(buffers >>> 2, (buffers >>> 2) + 4);
    const [input, output] = [0, 2].map((at) => HEAPU8.subarray(fields[at], fields[at] + fields[at + 1]));
    const { status, consumed, produced } = hostStreams[stream].run(input, output);
    fields[1] = consumed;
    fields[3] = produced;
    return status;
  },

  host_close__deps: ['$hostStreams'],
  host_close: (stream) => {
    hostStreams[stream].close?.();
    hostStreams[stream] = undefined;
  },
});
