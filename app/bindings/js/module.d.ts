// The module that emscripten makes of exports.cpp.
export interface Module {
  HEAPU8: Uint8Array;
  _malloc(size: number): number;
  _free(address: number): void;
  _pgncheck_start(): void;
  _pgncheck_ask(question: number, questionSize: number, text: number, textSize: number): number;
  /** Only in the playground's module. */
  _pgncheck_ask_for_page: Module['_pgncheck_ask'];
  _pgncheck_reply(): number;
}
export default function createModule(): Promise<Module>;
