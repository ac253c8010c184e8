// Bundles the WebAssembly of build/wasm with its JavaScript, into the npm package and the playground in build/web.
// `./dev web` runs it.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';

const out = 'build/web';
const aliases = ['module=./build/wasm/module.js', 'program=./build/wasm/pgncheck.js',
  'worker.txt=./build/wasm/worker.txt'].map((alias) => `--alias:pgncheck-${alias}`);

/** @type {(entry: string, ...options: string[]) => string} */
const bundle = (entry, ...options) => execFileSync('esbuild', [`app/${entry}`, '--bundle', '--minify',
  '--target=es2022', '--log-level=warning', '--loader:.pgn=text', '--loader:.ag=text', ...aliases, ...options],
{ encoding: 'utf8', maxBuffer: 1 << 26 });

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
fs.copyFileSync('LICENSE', `${out}/LICENSE`);
fs.copyFileSync('docs/web.md', `${out}/README.md`);
fs.writeFileSync(`${out}/NOTICES.txt`, notices(...inEngine, 'command', ...modulesOf('app/cli/node')));
fs.copyFileSync('build/wasm/pgncheck.wasm', `${out}/pgncheck.wasm`);
fs.writeFileSync(`${out}/pgncheck.js`, bundle('cli/node/command.js', '--platform=node'), { mode: 0o755 });
fs.writeFileSync(`${out}/api.mjs`, bundle('package.js', '--format=esm'));
fs.writeFileSync('build/wasm/worker.txt', bundle('web/playground/worker.js'));

const [head, middle, tail] = fs.readFileSync('app/web/playground/index.html', 'utf8')
  .replace('/*SCRIPT*/', '/*STYLE*/').split('/*STYLE*/');
// After "<!--" a browser would not see the script's end.
const script = bundle('web/playground/main.js').replaceAll('<!--', '\\x3C!--');
const inPage = notices('pgncheck=LICENSE', ...modulesOf('app/web'), ...inEngine);
// Either of these would end the comment.
const licences = `<!--\n${inPage.replaceAll('-->', '-- >').replaceAll('--!>', '--! >')}-->\n`;
fs.writeFileSync(`${out}/index.html`, head + bundle('web/playground/style.css') + middle + script + tail + licences);
