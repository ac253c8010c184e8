import fs from 'node:fs';
import path from 'node:path';
import { editors, folderWith, readJson, run } from './support.js';

const headless = { vim: ['-N', '-es'], nvim: ['--headless'] };

/** Opens `file` in `editor`, runs `commands`, and returns the value of `expression`. */
export function inVim(editor, folder, { file, first = [], before = [], commands = [], expression, env, runtime }) {
  const own = folderWith();
  const vimrc = [
    ...first,
    `let &runtimepath .= ',' . '${runtime ?? `${editors}/vim`}'`,
    'set noswapfile nomore',
    ...before,
    'filetype plugin on',
    'syntax on',
  ];
  const script = [
    // Jumps to each entry of the quickfix list, and says where the cursor lands.
    'function Visit()',
    '  let places = []',
    '  for entry in getqflist()',
    "    execute 'cc' len(places) + 1",
    "    call add(places, {'file': expand('%'), 'type': entry.type, 'text': entry.text, 'valid': entry.valid,",
    "          \\ 'line': line('.'), 'rest': getline('.')[col('.') - 1 :]})",
    '  endfor',
    '  return places',
    'endfunction',
    'try',
    ...(file ? [`execute 'edit' fnameescape('${file.replaceAll("'", "''")}')`] : []),
    ...commands,
    `let outcome = {'value': ${expression}}`,
    'catch',
    "let outcome = {'failure': v:exception . ' in ' . v:throwpoint}",
    'endtry',
    `call writefile([json_encode(outcome)], '${own}/outcome.json')`,
    'qall!',
  ];
  fs.writeFileSync(path.join(own, 'rc.vim'), `${vimrc.join('\n')}\n`);
  fs.writeFileSync(path.join(own, 'script.vim'), `${script.join('\n')}\n`);
  run(folder, editor, [...headless[editor], '-u', `${own}/rc.vim`, '-i', 'NONE', '-S', `${own}/script.vim`], env);
  const { value, failure } = readJson(own, 'outcome.json');
  if (failure) throw new Error(failure);
  return value;
}
