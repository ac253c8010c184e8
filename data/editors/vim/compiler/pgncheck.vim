if exists('current_compiler')
  finish
endif
let current_compiler = 'pgncheck'

let s:cpo = &cpoptions
set cpoptions&vim

function! s:Setting(name, default) abort
  return get(b:, 'pgncheck_' . a:name, get(g:, 'pgncheck_' . a:name, a:default))
endfunction

" Vim counts the bytes of a line as it holds it, whatever the file's encoding.
let s:words = ['sh', expand('<sfile>:p:h:h') . '/bin/run-pgncheck', s:Setting('program', 'pgncheck'),
      \ '--short', '--quiet', '--color=never', '--columns=' . (&encoding ==# 'utf-8' ? 'utf8' : 'bytes')]
      \ + (s:Setting('legal', 1) ? ['--legal'] : []) + s:Setting('options', [])
call map(s:words, {_, word -> escape(shellescape(word), '%#|')})

" :make expands % without quoting it. Here ":S" follows the last argument, and quotes it if it is a %.
call insert(s:words, empty(bufname('%')) ? "''" : '%:S', 2)
execute 'CompilerSet makeprg=' . escape(join(s:words) . ' $*:S', ' \|"')
" A warning about the run, such as of an unnamed encoding, has no place to jump to.
CompilerSet errorformat=%-Gpgncheck:\ warning:\ %.%#,%f:%l:%c:\ %trror:\ %m,%f:%l:%c:\ %tarning:\ %m

let &cpoptions = s:cpo
unlet s:cpo s:words
