import assert from 'node:assert/strict';
import fs from 'node:fs';
import { test } from 'node:test';
import { inEmacs } from './drive_emacs.js';
import { highlightedText } from './highlighted.js';
import { folderWith, illegalGame, misnumberedGame } from './support.js';

const folder = folderWith({
  'illegal.pgn': illegalGame,
  '-dash.pgn': illegalGame,
  'number.pgn': misnumberedGame,
  'sound.pgn': '1. e4 d5 2. exd5 *\n',
  'open.pgn': '1. e4 e5',
  'empty.pgn': '',
  'return.pgn': '1. e4 e5\n2. Nf3\rNc6 7. Bb5 *\n',
  'dash.pgn': Buffer.from('{día} 1. e4 1\x960\n', 'latin1'),
  'mixed.pgn': Buffer.concat([Buffer.from('{día} '), Buffer.from('{\x80\x85} 1. e4 e9 *\n', 'latin1')]),
  'russian.pgn': Buffer.from('{\xD2\xE0\xEB\xFC \xC8} 1. e4 e9 *\n', 'latin1'),
  'long.pgn': `${'1. e4 e5 2. Nf3 {día} Nc6 *\n\n'.repeat(5000)}${illegalGame}`,
  'colours.pgn': highlightedText,
  'text/.dir-locals.el': '((nil . ((pgncheck-legal . nil))))',
  'text/illegal.pgn': illegalGame,
});
const compile = '(drive-compilation (lambda () (compile compile-command)))';
const flymake = '(drive-flymake)';
const found = (file, form, before) => inEmacs(folder, { file, form, before });
const rests = (...args) => found(...args).map(({ rest }) => rest);

test('M-x compile checks the file', () => {
  assert.deepEqual(rests('illegal.pgn', compile), ['Bg5 *']);
  assert.deepEqual(rests('-dash.pgn', compile), ['Bg5 *']);
  assert.deepEqual(rests('sound.pgn', compile), []);
});

test('columns are right in a file that is not open yet', () => {
  const other = folderWith({ 'a.pgn': '*', 'b - c.pgn': '{將棋}\t1. e4 e9 *\n' });
  const form = '(drive-compilation (lambda () (compile "pgncheck --short -q .")))';
  assert.deepEqual(inEmacs(other, { file: 'a.pgn', form }).at(-1).rest, 'e9 *');
});

test('the board can be turned off, also for one folder', () => {
  for (const form of [compile, flymake]) {
    assert.deepEqual(rests('illegal.pgn', form, '(setq pgncheck-legal nil)'), []);
    assert.deepEqual(rests('text/illegal.pgn', form), []);
  }
});

test('another major mode can use pgncheck', () => {
  const before = "(add-hook 'conf-mode-hook #'pgncheck-setup)";
  assert.deepEqual(rests('illegal.pgn', `(progn (conf-mode) ${flymake})`, before), ['Bg5 *']);
});

test('Flymake covers the fault and shows its notes', () => {
  const [{ covers, text }] = found('number.pgn', flymake);
  assert.equal(covers, '3.');
  assert.match(text, /\[move-number\]\n1:1: note: /);
});

test('Flymake checks what is typed, also outside a narrowed region', () => {
  const form = `(progn (search-forward "exd5") (replace-match "exd6") (narrow-to-region 2 4) ${flymake})`;
  assert.deepEqual(rests('sound.pgn', form), ['exd6 *']);
});

test('Flymake shows a fault at the very end, and survives an empty buffer', () => {
  assert.deepEqual(found('open.pgn', flymake).map(({ covers }) => covers), ['5']);
  const form = `(progn ${flymake} (length (flymake-disabled-backends)))`;
  assert.equal(found('empty.pgn', form, "(remove-hook 'flymake-diagnostic-functions 'flymake-proc-legacy-flymake)"), 0);
});

test('Flymake copes with a lone carriage return, Windows-1252, mixed encodings and a long file', () => {
  assert.deepEqual(rests('return.pgn', flymake), ['7. Bb5 *']);
  assert.deepEqual(found('dash.pgn', flymake, "(setq coding-system-for-read 'latin-1)").map(({ covers }) => covers), ['1\x960']);
  assert.deepEqual(rests('mixed.pgn', flymake), ['e9 *']);
  assert.deepEqual(found('long.pgn', flymake).map(({ line }) => line), [10001]);
});

test('Flymake does not decode again what Emacs has decoded', () => {
  const before = `(progn (modify-coding-system-alist 'file "russian" 'windows-1251)
    (setq pgncheck-options '("--encoding" "windows-1251")))`;
  assert.deepEqual(found('russian.pgn', flymake, before).map(({ covers }) => covers), ['e9']);
});

test('only the latest check reports, and none leaves a buffer or a file behind', () => {
  const form = `(progn
    (dolist (name '("old" "new"))
      (let ((report (apply-partially (lambda (name &rest _) (set 'seen (vconcat seen (list name)))) name)))
        (pgncheck-flymake report)))
    (drive-wait (lambda () (not (seq-some (lambda (b) (string-prefix-p " *pgncheck" (buffer-name b))) (buffer-list)))))
    seen)`;
  const temporary = folderWith();
  const before = `(defvar seen []) (setq temporary-file-directory "${temporary}")`;
  assert.deepEqual(found('illegal.pgn', form, before), ['new']);
  assert.deepEqual(fs.readdirSync(temporary), []);
});

test("Flymake's log says why the program did not run", () => {
  assert.match(found('sound.pgn', '(drive-flymake-log)', '(setq pgncheck-program "no-such")'), /Cannot find.*no-such/);
  assert.match(found('long.pgn', '(drive-flymake-log)', '(setq pgncheck-options (list "--lgeal"))'), /--lgeal/);
});

test('highlighting', () => {
  const faces = {
    Event: 'variable-name',
    night: 'string',
    '1. e4': 'constant',
    exd5: 'keyword',
    $14: 'builtin',
    still: 'comment',
    aside: 'comment',
    '1/2-1/2': 'type',
  };
  const form = `(drive-faces ${Object.keys(faces).map((word) => `"${word}"`).join(' ')})`;
  assert.deepEqual(found('colours.pgn', form), Object.values(faces).map((face) => `font-lock-${face}-face`));
});
