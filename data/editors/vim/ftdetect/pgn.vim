autocmd BufRead,BufNewFile *.[pP][gG][nN] setfiletype pgn

" pgncheck reads what is not UTF-8 as Windows-1252. Vim would read it as Latin-1, where quotes and dashes become control
" characters of another length, and columns after them would not agree.
function! s:PreferWindows1252() abort
  if &encoding ==# 'utf-8' && !exists('s:fileencodings')
    let s:fileencodings = &fileencodings
    let &fileencodings = substitute(&fileencodings, '\<latin1\>', 'cp1252,&', '')
  endif
endfunction

function! s:RestoreEncodings() abort
  if exists('s:fileencodings')
    let &fileencodings = remove(s:, 'fileencodings')
  endif
endfunction

autocmd BufReadPre *.[pP][gG][nN] call s:PreferWindows1252()
" A read that fails has no BufReadPost.
autocmd BufReadPost,BufEnter *.[pP][gG][nN] call s:RestoreEncodings()
