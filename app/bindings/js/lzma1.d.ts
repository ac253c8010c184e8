// The parts of lzma1 that packing.js uses. The package has types only for its entry.
declare module '*/lzma1/lib/streams.js' {
  export class InputBuffer { constructor(bytes: Uint8Array); }
  export class OutputBuffer { constructor(capacity: number); toArray(): Uint8Array; }
}

declare module '*/lzma1/lib/decoder.js' {
  export class Decoder { decompress(input: object, output: object): void; }
}
