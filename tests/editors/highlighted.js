// A text for the highlighters, and the kind of thing that starts at the first place where each word stands.
export const highlightedText = `% an escape {
[Event "Club {night; \\"B\\""] [Descripción "x"]

1. e4 d5 2. exd5! $14 {Rex took 2x5 {deep} still [%cal Gxe4] Qxd5.} Nf6 (2... c6) 3. O-O ; aside { Bxc3
3... axb8=Q+ 1/2-1/2

1. d4 {left open

[Site "Next"]

12. c4 0-1
`;

export const highlightedWords = [
  ['an escape', 'escape'],
  ['Event', 'tag'],
  ['night', 'value'],
  ['B\\', 'value'],
  ['Descripción', 'tag'],
  ['1. e4', 'number'],
  ['e4 d5', 'move'],
  ['exd5', 'capture'],
  ['! ', 'annotation'],
  ['$14', 'annotation'],
  ['Rex', 'comment'],
  ['x5', 'comment'],
  ['still', 'comment'],
  ['Gxe4', 'command'],
  ['Qxd5', 'capture'],
  ['Nf6', 'move'],
  ['(2', 'variation'],
  ['.. c6', 'number'],
  ['O-O', 'move'],
  ['aside', 'comment'],
  ['Bxc3', 'capture'],
  ['=Q+', 'capture'],
  ['1/2-1/2', 'result'],
  ['left open', 'comment'],
  ['Site', 'tag'],
  ['2. c4', 'number'],
  ['0-1', 'result'],
];
