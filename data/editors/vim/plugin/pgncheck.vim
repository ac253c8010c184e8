" Vim reads ftdetect/ when file types are turned on, which may have been before this folder joined 'runtimepath'.
if exists('g:did_load_filetypes') && !exists('#filetypedetect#BufReadPre#*.[pP][gG][nN]')
  augroup filetypedetect
    source <sfile>:p:h:h/ftdetect/pgn.vim
  augroup END
endif
