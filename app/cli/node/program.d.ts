// The module that emscripten makes of app/cli/main.cpp.
export interface Program {
  FS: any;
  ENV: Record<string, string | undefined>;
  callMain(words: string[]): number;
}
export default function createProgram(settings: {wasmBinary: Uint8Array, preRun?: (program: Program) => void}): Program;
