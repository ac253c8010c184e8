// Answers typed at a terminal. Ctrl-C must keep the answers so far, but Node.js takes no signal while it waits in a
// read. So the terminal passes on every key, and a line is edited here.
import { read, write } from './waiting.js';

const [endKeys, enterKeys, eraseKeys, eraseLineKey] = ['\x03\x04\x1A', '\r\n', '\b\x7F', '\x15'];

/** @type {(text: string) => void} */
const echo = (text) => void write(2, Buffer.from(text));

/** @returns {Generator<string>} */
function* keys() {
  const decoder = new TextDecoder();
  for (const byte = Buffer.alloc(1); read(0, byte) > 0;) yield* decoder.decode(byte, { stream: true });
}

/** Empty for the end of the input. */
function typedLine() {
  /** @type {string[]} */
  const line = [];
  for (const key of keys()) {
    if (endKeys.includes(key)) break;
    if (enterKeys.includes(key)) {
      echo('\n');
      return `${line.join('')}\n`;
    }
    if (eraseKeys.includes(key) || key === eraseLineKey) {
      echo('\b \b'.repeat(line.splice(key === eraseLineKey ? 0 : -1).length));
    } else if (key >= ' ') {
      line.push(key);
      echo(key);
    }
  }
  return '';
}

let unread = Buffer.alloc(0);

export const keyboard = {
  isTaken: false,
  // Node.js gives the terminal back when it exits.
  take() {
    process.stdin.setRawMode(true);
    this.isTaken = true;
  },
  /** @param {Uint8Array} room */
  read(room) {
    if (unread.length === 0) unread = Buffer.from(typedLine());
    const size = unread.copy(room);
    unread = unread.subarray(size);
    return size;
  },
};
