// The module that emscripten makes of exports.cpp.
export interface Module {
  HEAPU8: Uint8Array;
  _malloc(size: number): number;
  _free(address: number): void;
  _pgncheck_start(): void;
  _pgncheck_ask(question: number, questionSize: number, text: number, textSize: number): number;
  /** The playground's module has this in place of the other. */
  _pgncheck_ask_for_page: Module['_pgncheck_ask'];
  _pgncheck_reply(): number;
}
export default function createModule(settings: {wasmBinary?: Uint8Array}): Promise<Module>;
