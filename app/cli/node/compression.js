// gzip and zstd, from the zlib of Node.js. It tells neither where a member ends nor that zstd was cut short, and it
// drops the text before any damage. So the frames around the compressed data are read here.
import zlib from 'node:zlib';
/** @import { HostStream } from 'pgncheck-program' */

/**
 * Work that pauses when it needs more input, or more room.
 * @template [Result=void]
 * @typedef {Generator<void, Result>} Work
 */

class Corruption extends Error {}

/** @param {boolean} isSound */
function expect(isSound) {
  if (!isSound) throw new Corruption();
}

/** One member of a file, which goes through one of zlib's streams. */
class Member {
  /** What is left of each. @type {Uint8Array} */
  input = new Uint8Array();
  /** @type {Uint8Array} */
  output = new Uint8Array();

  /** @type {(stream: any, work: (member: Member) => Work) => HostStream} */
  static open(stream, work) {
    const member = new Member(stream);
    const steps = work(member);
    return {
      run(input, output) {
        Object.assign(member, { input, output });
        let status = -1;
        try {
          status = steps.next().done ? 1 : 0;
        } catch (error) {
          if (!(error instanceof Corruption)) throw error;
        }
        return { status, consumed: input.length - member.input.length, produced: output.length - member.output.length };
      },
      close: () => stream._handle.close(),
    };
  }

  /** @param {any} stream */
  constructor(stream) {
    this.stream = stream;
    this.hasFailed = false;
    stream._handle.onerror = () => (this.hasFailed = true);
  }

  /** @param {number} size @returns {Work<Buffer>} */
  *take(size) {
    const bytes = Buffer.alloc(size);
    for (let filled = 0; ; yield) {
      const piece = this.input.subarray(0, size - filled);
      bytes.set(piece, filled);
      this.input = this.input.subarray(piece.length);
      filled += piece.length;
      if (filled === size) return bytes;
    }
  }

  // zlib's public calls either take a whole file or answer later. This is the step that they are made of.
  /** @param {Uint8Array} bytes */
  unpack(bytes) {
    const { _handle: handle, _writeState: left, _defaultFlushFlag: flush } = this.stream;
    handle.writeSync(flush, bytes, 0, bytes.length, this.output, 0, this.output.length);
    expect(!this.hasFailed);
    const text = this.output.subarray(0, this.output.length - left[0]);
    this.output = this.output.subarray(text.length);
    return { text, consumed: bytes.length - left[1] };
  }
}

/** RFC 1952. @param {Member} member @returns {Work} */
function* gzipHeader(member) {
  let checksum = 0;
  /** @param {number} size @returns {Work<Buffer>} */
  function* field(size) {
    const bytes = yield* member.take(size);
    checksum = zlib.crc32(bytes, checksum);
    return bytes;
  }
  const [hasChecksum, hasExtra, hasName, hasComment, reserved] = [2, 4, 8, 16, 0xE0];
  const [, , method, flags] = yield* field(10);
  expect(method === 8 && !(flags & reserved));
  if (flags & hasExtra) yield* field((yield* field(2)).readUInt16LE());
  for (const hasText of [hasName, hasComment]) {
    while (flags & hasText && (yield* field(1))[0] !== 0);
  }
  if (flags & hasChecksum) expect((yield* member.take(2)).readUInt16LE() === (checksum & 0xFFFF));
}

/** @param {Member} member @returns {Work} */
function* gzipMember(member) {
  // A step that meets damage loses its text, so each is small.
  const mostInStep = 4096;
  yield* gzipHeader(member);
  let [checksum, size] = [0, 0];
  for (;;) {
    const bytes = member.input.subarray(0, mostInStep);
    const { text, consumed } = member.unpack(bytes);
    member.input = member.input.subarray(consumed);
    if (text.length > 0) checksum = zlib.crc32(text, checksum);
    size = (size + text.length) >>> 0;
    if (member.output.length === 0 || member.input.length === 0) yield;
    else if (consumed < bytes.length) break;
  }
  const trailer = yield* member.take(8);
  expect(trailer.readUInt32LE(0) === checksum && trailer.readUInt32LE(4) === size);
}

/** RFC 8878. @param {Member} member @returns {Work} */
function* zstdFrame(member) {
  /** @param {Buffer} bytes @returns {Work<Buffer>} */
  function* unpack(bytes) {
    for (let at = 0, isFull = false; at < bytes.length || isFull;) {
      at += member.unpack(bytes.subarray(at)).consumed;
      isFull = member.output.length === 0;
      if (isFull) yield;
    }
    return bytes;
  }
  /** @param {number} size @returns {Work<Buffer>} */
  function* pass(size) {
    return yield* unpack(yield* member.take(size));
  }

  const magic = yield* member.take(4);
  if (magic[0] >> 4 === 5) {
    for (let left = (yield* member.take(4)).readUInt32LE(); left > 0;) {
      left -= (yield* member.take(Math.min(left, 1 << 16))).length;
    }
    return;
  }
  yield* unpack(magic);
  const [flags] = yield* pass(1);
  const [isOneSegment, hasChecksum] = [flags >> 5 & 1, flags & 4];
  yield* pass(1 - isOneSegment + [0, 1, 2, 4][flags & 3] + [isOneSegment, 2, 4, 8][flags >> 6]);
  for (let isLast = false; !isLast;) {
    const header = (yield* pass(3)).readUIntLE(0, 3);
    const repeatsOneByte = (header >> 1 & 3) === 1;
    // As far as it has come, since a block that is cut short may still give text.
    for (let left = repeatsOneByte ? 1 : header >> 3; left > 0;) {
      left -= (yield* pass(Math.min(left, member.input.length || 1))).length;
    }
    isLast = (header & 1) === 1;
  }
  if (hasChecksum) yield* pass(4);
}

/** @param {string} format */
export function openMember(format) {
  // The types are those of Node.js 20.
  const { crc32, createZstdDecompress, constants } = /** @type {any} */ (zlib);
  if (format === 'gzip') return crc32 ? Member.open(zlib.createInflateRaw(), gzipMember) : null;
  if (format !== 'zstd') return undefined;
  if (!createZstdDecompress) return null;
  // Lichess has compressed with the largest window.
  return Member.open(createZstdDecompress({ params: { [constants.ZSTD_d_windowLogMax]: 31 } }), zstdFrame);
}
