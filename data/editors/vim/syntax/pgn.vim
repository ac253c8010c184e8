if exists('b:current_syntax')
  finish
endif

syntax case match

" Of two items that start at one place, the later wins.
syntax match pgnNumber /\<\d\+\%(\s*[.…]\)*/
syntax match pgnMove /\<[PNBRQK]\=[a-h]\=[1-8]\=-\=[a-h][1-8]\%(=\=[NBRQ]\)\=\>[+#]\=/
syntax match pgnMove /\<\%(O-O\%(-O\)\=\|0-0\%(-0\)\=\|[PNBRQ]\=@[a-h][1-8]\)\>[+#]\=\|--/
syntax match pgnCapture /\<[PNBRQK]\=[a-h]\=[1-8]\=x[a-h][1-8]\%(=\=[NBRQ]\)\=\>[+#]\=/
syntax match pgnAnnotation /[!?]\+\|\$\d\+/
syntax match pgnResult /\<\%(1-0\|0-1\|1\/2-1\/2\)\>\|½-½\|\*/
syntax match pgnVariation /[()]/

syntax region pgnTag matchgroup=pgnBracket start=/\[/ end=/\]\|$/ contains=pgnTagName,pgnTagValue
syntax match pgnTagName /[^][:space:]"[]\+/ contained
syntax region pgnTagValue start=/"/ skip=/\\./ end=/"\|$/ contained contains=pgnEscape
syntax match pgnEscape /\\["\\]/ contained

" A comment that is left open ends at the tags of the next game.
syntax region pgnComment start=/{/ end=/}\|^\ze\[[^][:space:]"%[]\+\s\+".*"\]\s*$/
      \ contains=pgnComment,pgnCommand,pgnCapture,@Spell
syntax match pgnLineComment /;.*/ contains=pgnCommand,pgnCapture,@Spell
syntax match pgnCommand /\[%[^]{}]*\]/
syntax match pgnEscapeLine /^%.*/

syntax sync match pgnSync grouphere NONE /^\[Event\s/
syntax sync minlines=50 maxlines=1000

highlight default link pgnNumber Number
highlight default link pgnCapture Statement
highlight default link pgnAnnotation Special
highlight default link pgnResult Type
highlight default link pgnVariation Delimiter
highlight default link pgnBracket Delimiter
highlight default link pgnTagName Identifier
highlight default link pgnTagValue String
highlight default link pgnEscape SpecialChar
highlight default link pgnComment Comment
highlight default link pgnLineComment Comment
highlight default link pgnCommand PreProc
highlight default link pgnEscapeLine PreProc

let b:current_syntax = 'pgn'
