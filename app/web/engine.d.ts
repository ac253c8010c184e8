// The module that emscripten makes of exports.cpp.
export interface Engine {
  FS: any;
  ENV: Record<string, string | undefined>;
  HEAPU8: Uint8Array;
  UTF8ToString(address: number): string;
  _malloc(size: number): number;
  _free(address: number): void;
  _pgncheck_run(argumentsJson: number): number;
  _pgncheck_ask(questionJson: number, bytes: number, size: number): number;
}
export default function createEngine(settings?: {preRun?: (engine: Engine) => void}): Promise<Engine>;
