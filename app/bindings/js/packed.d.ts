// The WebAssembly of the API, for `unpack` of packing.js.
declare const packed: Uint8Array;
export default packed;
