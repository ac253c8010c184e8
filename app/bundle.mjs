// Bundles the WebAssembly of build/wasm with its JavaScript, into the npm package and the playground in build/web.
// `./dev web` runs it.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { deflateRawSync } from 'node:zlib';
import { blockSize, differences } from './bindings/js/packing.js';

const out = 'build/web';
const aliases = ['api.lzma=./build/wasm/api.lzma', 'program=./build/wasm/pgncheck.js',
  'worker.txt=./build/wasm/worker.txt'].map((alias) => `--alias:pgncheck-${alias}`);

/** @type {(entry: string, ...options: string[]) => string} */
const bundle = (entry, ...options) => execFileSync('esbuild', [`app/${entry}`, '--bundle', '--minify',
  '--target=es2022', '--log-level=warning', '--loader:.pgn=text', '--loader:.ag=text', ...aliases, ...options],
{ encoding: 'utf8', maxBuffer: 1 << 26 });

/**
 * Templates leave many functions alike. The other passes of wasm-opt take 20 times as long, and the result packs worse.
 * @param {string} path
 */
function withoutTwins(path) {
  const features = ['simd', 'exception-handling', 'bulk-memory', 'nontrapping-float-to-int', 'multivalue',
    'reference-types'].map((feature) => `--enable-${feature}`);
  return execFileSync('build/emscripten/bin/wasm-opt', [path, '--output=-', ...features, '--optimize-level=3',
    '--duplicate-function-elimination', '--remove-unused-module-elements'], { maxBuffer: 1 << 26 });
}

/** What `unpack` of packing.js undoes. @param {Buffer} bytes */
function pack(bytes) {
  const blocks = [];
  for (let at = 0; at < bytes.length; at += blockSize) {
    const forms = [bytes.subarray(at, at + blockSize), differences(bytes.subarray(at, at + blockSize))];
    const [plain, differing] = forms.map((form) => deflateRawSync(form).length);
    const chosen = Number(differing < 0.97 * plain);
    blocks.push(Uint8Array.of(chosen), forms[chosen]);
  }
  return execFileSync('xz', ['--format=lzma', '--lzma1=preset=6e,pb=0'], { input: Buffer.concat(blocks) });
}

/** @type {(name: string) => string} */
const withModule = (name) => `--alias:pgncheck-module=./build/wasm/${name}.js`;

/** The npm packages that a folder's lock file names. @type {(folder: string) => string[]} */
const modulesOf = (folder) => Object.keys(JSON.parse(fs.readFileSync(`${folder}/package-lock.json`, 'utf8')).packages)
  .filter(Boolean).map((module) => `${module.replace('node_modules/', '')}=${folder}/${module}/LICENSE`);
const emscripten = 'build/emscripten/lib/emscripten-4.0.9';
const inEngine = ['engine', 'unicode', `emscripten=${emscripten}/LICENSE`,
  `musl=${emscripten}/system/lib/libc/musl/COPYRIGHT`,
  ...['compiler-rt', 'libcxx', 'libcxxabi', 'libunwind']
    .map((name) => `${name}=${emscripten}/system/lib/${name}/LICENSE.TXT`)];

/** The licences of what is bundled. @type {(...parts: string[]) => string} */
const notices = (...parts) => execFileSync('python3', ['.dev/notices.py', ...parts], { encoding: 'utf8' });

fs.rmSync(out, { recursive: true, force: true });
fs.cpSync('app/bindings/js/package', out, { recursive: true });
for (const folder of ['data/examples', 'data/teaching']) fs.cpSync(folder, `${out}/${folder}`, { recursive: true });
fs.copyFileSync('LICENSE', `${out}/LICENSE`);
fs.writeFileSync(`${out}/NOTICES.txt`,
  notices(...inEngine, 'command', ...['app/bindings/js', 'app/cli/node'].flatMap(modulesOf)));
fs.copyFileSync('build/wasm/pgncheck.wasm', `${out}/pgncheck.wasm`);
fs.writeFileSync(`${out}/pgncheck.js`, bundle('cli/node/command.js', '--platform=node'), { mode: 0o755 });
fs.writeFileSync('build/wasm/api.lzma', pack(withoutTwins('build/wasm/api.wasm')));
fs.writeFileSync(`${out}/api.mjs`, bundle('package.js', '--format=esm', '--loader:.lzma=binary', withModule('api')));
fs.writeFileSync('build/wasm/worker.txt', bundle('web/playground/worker.js', withModule('module')));

const [head, middle, tail] = fs.readFileSync('app/web/playground/index.html', 'utf8')
  .replace('/*SCRIPT*/', '/*STYLE*/').split('/*STYLE*/');
// After "<!--" a browser would not see the script's end.
const script = bundle('web/playground/main.js').replaceAll('<!--', '\\x3C!--');
const inPage = notices('pgncheck=LICENSE', ...modulesOf('app/web'), ...inEngine);
// Either of these would end the comment.
const licences = `<!--\n${inPage.replaceAll('-->', '-- >').replaceAll('--!>', '--! >')}-->\n`;
fs.writeFileSync(`${out}/index.html`, head + bundle('web/playground/style.css') + middle + script + tail + licences);
