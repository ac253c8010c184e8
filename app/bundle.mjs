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

/** @type {(libraries: string[]) => string[][]} */
const ofDebian = (libraries) => libraries.map((name) => [name, `/usr/share/doc/${name}/copyright`]);
const lock = JSON.parse(fs.readFileSync('app/web/package-lock.json', 'utf8'));
const inEngine = [['emscripten', 'build/emscripten/lib/emscripten-4.0.9/LICENSE'],
  ...ofDebian(['libdtl-dev', 'libfmt-dev', 'libhwy-dev', 'libutf8proc-dev', 'nlohmann-json3-dev'])];
const inCommand = ofDebian(['libcli11-dev', 'libspdlog-dev', 'libtomlplusplus-dev']);
const inPage = Object.keys(lock.packages).filter(Boolean)
  .map((folder) => [folder.replace('node_modules/', ''), `app/web/${folder}/LICENSE`]);

/** The licences of what is bundled. @type {(parts: string[][]) => string} */
const notices = (parts) => parts.map(([name, file]) => `== ${name} ==\n\n${fs.readFileSync(file, 'utf8')}`).join('\n');

fs.rmSync(out, { recursive: true, force: true });
fs.cpSync('app/bindings/js/package', out, { recursive: true });
fs.copyFileSync('LICENSE', `${out}/LICENSE`);
fs.copyFileSync('docs/web.md', `${out}/README.md`);
fs.writeFileSync(`${out}/NOTICES.txt`, notices([...inEngine, ...inCommand]));
fs.copyFileSync('build/wasm/pgncheck.wasm', `${out}/pgncheck.wasm`);
fs.writeFileSync(`${out}/pgncheck.js`, bundle('cli/node/command.js', '--platform=node'), { mode: 0o755 });
fs.writeFileSync(`${out}/api.mjs`, bundle('package.js', '--format=esm'));
fs.writeFileSync('build/wasm/worker.txt', bundle('web/playground/worker.js'));

const [head, middle, tail] = fs.readFileSync('app/web/playground/index.html', 'utf8')
  .replace('/*SCRIPT*/', '/*STYLE*/').split('/*STYLE*/');
// After "<!--" a browser would not see the script's end.
const script = bundle('web/playground/main.js').replaceAll('<!--', '\\x3C!--');
const licences = `<!--\n${notices([...inPage, ...inEngine]).replaceAll('--', '- -')}\n-->\n`;
fs.writeFileSync(`${out}/index.html`, head + bundle('web/playground/style.css') + middle + script + tail + licences);
