// The API's WebAssembly lies inside api.mjs, packed by app/bundle.mjs so that a page loads little. It is a row of
// blocks under LZMA. A block has 1 before it if it holds differences, which suit the tables of encodings, and else 0.

// The package's own entry would bring its encoder along, which is 8 KB.
import { Decoder } from './node_modules/lzma1/lib/decoder.js';
import { InputBuffer, OutputBuffer } from './node_modules/lzma1/lib/streams.js';

export const blockSize = 4096;

/** Each byte less the one that stands two before it. @type {(block: Uint8Array) => Uint8Array} */
export const differences = (block) => block.map((byte, at) => byte - (block[at - 2] ?? 0));

/** @param {Uint8Array} packed */
export function unpack(packed) {
  const output = new OutputBuffer(4 * packed.length);
  new Decoder().decompress(new InputBuffer(packed), output);
  const blocks = output.toArray();
  const count = Math.ceil(blocks.length / (1 + blockSize));
  const bytes = new Uint8Array(blocks.length - count);
  for (let index = 0; index < count; ++index) {
    const start = index * (1 + blockSize);
    const block = blocks.subarray(start + 1, start + 1 + blockSize);
    if (blocks[start]) for (let at = 2; at < block.length; ++at) block[at] += block[at - 2];
    bytes.set(block, index * blockSize);
  }
  return bytes;
}
