import assert from 'node:assert/strict';
import fs from 'node:fs';
import { describe, test } from 'node:test';
import { inVim } from './drive_vim.js';
import { faultyFiles } from './faulty_files.js';
import { highlightedText, highlightedWords } from './highlighted.js';
import { editors, folderWith, illegalGame, misnumberedGame, program, root } from './support.js';

const awkward = 'it\'s "$5" `#1` & 100% | (2).pgn';
const folder = folderWith({
  'my game.pgn': illegalGame,
  'more/b.pgn': misnumberedGame,
  'more/c d.pgn': misnumberedGame,
  'sound.pgn': '1. e4 d5 2. exd5 *\n',
  'colours.pgn': highlightedText,
  [awkward]: illegalGame,
});

for (const editor of ['vim', 'nvim']) {
  // The file of each entry after `command`, or its text if it has no place.
  const listed = (command, options = {}) =>
    inVim(editor, folder, {
      file: 'my game.pgn',
      commands: [`silent ${command}`],
      expression: 'map(getqflist(), {_, entry -> entry.valid ? bufname(entry.bufnr) : entry.text})',
      ...options,
    });

  describe(editor, () => {
    test('the current file is checked however it is named', () => {
      for (const command of ['make', 'make %', 'make %:S', 'make --pieces en', 'make --pieces en %']) {
        assert.deepEqual(listed(command), ['my game.pgn'], command);
      }
      for (const command of ['make', 'make %']) assert.deepEqual(listed(command, { file: awkward }), [awkward]);
    });

    test('other files, patterns and folders can be named', () => {
      for (const command of ['make more', 'make more/*.pgn', 'make more/b.pgn more/c\\ d.pgn']) {
        assert.deepEqual(listed(command), ['more/b.pgn', 'more/c d.pgn'], command);
      }
      const commands = ['compiler pgncheck', 'silent make more/b.pgn'];
      assert.deepEqual(listed('', { file: null, commands }), ['more/b.pgn']);
    });

    test('a sound file leaves the list empty, and a missing one says so', () => {
      assert.deepEqual(listed('make sound.pgn'), []);
      assert.match(listed('make lost.pgn').join(), /^pgncheck: error: cannot read lost.pgn/);
    });

    test('settings reach the program', () => {
      assert.deepEqual(listed('make %', { before: ['let g:pgncheck_legal = 0'] }), []);
      const commands = ['let b:pgncheck_legal = 0', 'compiler pgncheck', 'silent make %'];
      assert.deepEqual(listed('', { commands }), []);
      assert.ok(listed('make sound.pgn', { before: ["let g:pgncheck_options = ['--pedantic']"] }).length > 0);
    });

    test('the runtime folder and the program may lie anywhere', () => {
      const place = `${folderWith()}/my tools`;
      fs.cpSync(`${editors}/vim`, place, { recursive: true });
      fs.symlinkSync(program, `${place}/check #1 100%`);
      const before = [`let g:pgncheck_program = '${place}/check #1 100%'`];
      assert.deepEqual(listed('make %', { runtime: place, before, env: { PATH: '/usr/bin:/bin' } }), ['my game.pgn']);
    });

    test('forced colour does not hide the entries', () => {
      assert.deepEqual(listed('make %', { env: { FORCE_COLOR: '1' } }), ['my game.pgn']);
    });

    test('the folder may be added after file types were turned on', () => {
      assert.deepEqual(listed('make %', { first: ['syntax on'] }), ['my game.pgn']);
    });

    test('no setting outlives the file type', () => {
      const before = ['let g:encodings = &fileencodings'];
      const expression = '[&filetype, &makeprg, &errorformat ==# &g:errorformat, &fileencodings ==# g:encodings]';
      const commands = ['set filetype=text'];
      const found = inVim(editor, folder, { file: 'sound.pgn', before, commands, expression });
      assert.deepEqual(found, ['text', 'make', 1, 1]);
    });

    test('highlighting', () => {
      const commands = [
        'function Group(word)',
        "  call cursor(1, 1) | call search('\\V\\C' . escape(a:word, '\\'), 'c')",
        "  return synIDattr(synID(line('.'), col('.'), 0), 'name')",
        'endfunction',
      ];
      const expression = `map(${JSON.stringify(highlightedWords)}, {_, pair -> [pair[0], Group(pair[0])]})`;
      const kinds = { EscapeLine: 'escape', TagName: 'tag', TagValue: 'value', LineComment: 'comment' };
      const found = inVim(editor, folder, { file: 'colours.pgn', commands, expression });
      const kindOf = (group) => kinds[group.slice(3)] ?? group.slice(3).toLowerCase();
      assert.deepEqual(found.map(([word, group]) => [word, kindOf(group)]), highlightedWords);
    });
  });
}

test('Vim counts the bytes of the file where its own encoding is not UTF-8', () => {
  const { name, bytes, places } = faultyFiles[0];
  const options = { file: name, commands: ['silent make %'], expression: 'Visit()', env: { LANG: 'C' } };
  const found = inVim('vim', folderWith({ [name]: bytes }), { ...options, before: ['set encoding=latin1'] });
  assert.deepEqual(found.map(({ rest }) => rest.slice(0, 3)), places.map(({ rest }) => rest.slice(0, 3)));
});

test("the manual's set-up of Neovim's language client works", () => {
  const [, lua] = /```lua\n(.*?)```/s.exec(fs.readFileSync(`${root}/docs/editors.md`, 'utf8'));
  const { name, bytes, places } = faultyFiles[1];
  const found = inVim('nvim', folderWith({ [name]: bytes, 'init.lua': lua }), {
    file: name,
    before: ['luafile init.lua'],
    commands: ['lua vim.wait(20000, function() return #vim.diagnostic.get(0) > 0 end, 10)'],
    expression: "map(luaeval('vim.diagnostic.get(0)'), {_, found -> getline(found.lnum + 1)[found.col :]})",
  });
  assert.deepEqual(found, places.map(({ rest }) => rest));
});
