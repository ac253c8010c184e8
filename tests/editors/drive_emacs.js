import { editors, here, succeed } from './support.js';

/** Runs the Lisp `before`, visits `file`, and returns the value of `form`, which may use drive-emacs.el. */
export function inEmacs(folder, { file, before = 'nil', form }) {
  const lisp = `(progn ${before} (find-file ${JSON.stringify(file)}) (princ (json-encode ${form})))`;
  const load = ['-L', `${editors}/emacs`, '-l', `${here}/drive-emacs.el`];
  // Emacs sets this for the programs that it starts, but not in batch mode.
  const env = { TERM: 'dumb' };
  return JSON.parse(succeed(folder, 'emacs', ['-Q', '--batch', ...load, '--eval', lisp], env));
}
