# pgncheck must be on the PATH. `args: []` in a project's configuration turns --legal off.
- id: pgncheck
  name: pgncheck
  description: Check chess games in PGN
  language: system
  entry: pgncheck --quiet
  args: [--legal]
  files: (?i)\.pgn(\.(gz|bz2|xz|zst))?$
  # pgncheck has threads of its own.
  require_serial: true
