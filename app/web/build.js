// Bundles the WebAssembly of build/wasm with the JavaScript of this folder, into build/web. `./dev web` runs it.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';

const out = 'build/web';

/** @type {(entry: string, ...options: string[]) => string} */
const bundle = (entry, ...options) => execFileSync('esbuild', [`app/web/${entry}`, '--bundle', '--minify',
  '--target=es2022', '--log-level=warning', '--loader:.pgn=text', '--alias:pgncheck-engine=./build/wasm/engine.js',
  '--alias:pgncheck-worker.txt=./build/wasm/worker.txt', ...options], { encoding: 'utf8', maxBuffer: 1 << 26 });

// The licences of all that is bundled.
function notices() {
  const lock = JSON.parse(fs.readFileSync('app/web/package-lock.json', 'utf8'));
  const packages = Object.keys(lock.packages).filter(Boolean);
  const libraries = ['emscripten', 'libcli11-dev', 'libdtl-dev', 'libfmt-dev', 'libhwy-dev',
    'libspdlog-dev', 'libtomlplusplus-dev', 'libutf8proc-dev', 'nlohmann-json3-dev'];
  return [...packages.map((folder) => [folder.replace('node_modules/', ''), `app/web/${folder}/LICENSE`]),
    ...libraries.map((name) => [name, `/usr/share/doc/${name}/copyright`])]
    .map(([name, file]) => `== ${name} ==\n\n${fs.readFileSync(file, 'utf8')}`).join('\n');
}

fs.rmSync(out, { recursive: true, force: true });
fs.cpSync('app/web/package', out, { recursive: true });
fs.copyFileSync('LICENSE', `${out}/LICENSE`);
fs.copyFileSync('docs/web.md', `${out}/README.md`);
fs.writeFileSync(`${out}/NOTICES.txt`, notices());
fs.writeFileSync(`${out}/pgncheck.js`, bundle('command.js', '--platform=node'), { mode: 0o755 });
fs.writeFileSync(`${out}/api.mjs`, bundle('api.js', '--format=esm'));
fs.writeFileSync('build/wasm/worker.txt', bundle('playground/worker.js'));

const [head, middle, tail] = fs.readFileSync('app/web/playground/index.html', 'utf8')
  .replace('/*SCRIPT*/', '/*STYLE*/').split('/*STYLE*/');
// After "<!--" a browser would not see the script's end.
const script = bundle('playground/main.js').replaceAll('<!--', '\\x3C!--');
const licences = `<!--\n${notices().replaceAll('--', '- -')}\n-->\n`;
fs.writeFileSync(`${out}/index.html`, head + bundle('playground/style.css') + middle + script + tail + licences);
