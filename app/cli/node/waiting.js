// Reading and writing that waits, as the program expects, on pipes and terminals too.
import fs from 'node:fs';

const killedByClosedPipe = 128 + 13;

/** @type {(transfer: () => number, atClosedEnd: () => number) => number} */
function patiently(transfer, atClosedEnd) {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      const { code } = /** @type {NodeJS.ErrnoException} */ (error);
      // The first is how Windows says it.
      if (code === 'EOF' || code === 'EPIPE') return atClosedEnd();
      // A pipe may have been left non-blocking.
      if (code !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
    }
  }
}

/** @type {(descriptor: number, room: Uint8Array, place?: number) => number} */
export function read(descriptor, room, place) {
  // As a BigInt, so that no version of Node.js takes it for 32 bits.
  const position = place === undefined ? null : BigInt(place);
  return patiently(() => fs.readSync(descriptor, room, 0, room.length, position), () => 0);
}

// A closed pipe ends the program quietly, as its signal would.
/** @type {(descriptor: number, bytes: Uint8Array) => number} */
export const write = (descriptor, bytes) =>
  patiently(() => fs.writeSync(descriptor, bytes), () => process.exit(killedByClosedPipe));
