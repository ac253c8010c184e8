// The module that emscripten makes of app/cli/main.cpp. In all its strings a character is one byte.
export interface Program {
  FS: any;
  ENV: Record<string, string | undefined>;
  callMain(words: string[]): number;
}

// As lexer/input/wasm/host.h describes it.
export interface HostStream {
  run(input: Uint8Array, output: Uint8Array): {status: number, consumed: number, produced: number};
  close?(): void;
}

export interface Host {
  isWindows: boolean;
  openConverter(from: string, to: string): HostStream | undefined;
  /** Null if it takes a newer Node.js. */
  openMember(format: string): HostStream | null | undefined;
}

export default function createProgram(
  settings: {wasmBinary: Uint8Array, host?: Host, preRun?: (program: Program) => void}): Program;
