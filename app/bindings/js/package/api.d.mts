/** Each is the command's option of that name. */
export interface Options {
  legal?: boolean;
  descriptive?: boolean;
  pedantic?: boolean;
  dialect?: 'standard' | 'simple';
  pieces?: string;
  lang?: string;
  /** Only for bytes. */
  encoding?: string;
  /** What follows -W, such as "no-castling-zeros". */
  warnings?: string[];
}

export interface ReadOptions extends Options {
  where?: string | string[];
  /** If false, moves that were pasted without a result are a sound game. */
  needs_result?: boolean;
}

/** Hears of each game that was left as it was, and of all else that a result has no place for. The default is the console. */
export interface Warned { on_warning?: (warning: string) => void }

export type Bytes = Uint8Array | ArrayBuffer;
export type Text = string | Bytes;
export type Color = 'green' | 'red' | 'yellow' | 'blue' | null;
export type Side = 'white' | 'black';
export type Piece = 'pawn' | 'knight' | 'bishop' | 'rook' | 'queen' | 'king';

/** Both count from 1. Columns count UTF-16 units, as JavaScript does. If the text is a string, an offset is an index of it. */
export interface Place { line: number; column: number; offset?: number }
export interface Range extends Place { end_line: number; end_column: number; end_offset?: number }
export interface Edit extends Range { text: string }

export interface Capture extends Place {
  move: string;
  number: number | null;
  side: Side | null;
  in: 'mainline' | 'variation' | 'comment';
  piece: Piece | null;
  from: string | null;
  to: string | null;
  captured: Piece | null;
  en_passant: boolean | null;
}

export interface Game {
  index: number;
  line: number;
  valid: boolean;
  tags: Record<string, string>;
  result: '1-0' | '0-1' | '1/2-1/2' | '*' | '0-0' | null;
  winner: Side | 'draw' | null;
  /** What the last position shows, under `legal`. */
  ending: 'variant' | 'mate' | 'stalemate' | 'insufficient' | 'repetition' | 'fifty' | null;
  plies: number;
  capture_count: number;
  capture_text: string;
  captures: Capture[];
}

export interface Move extends Range {
  /** In English letters. A garbled move is as it was written. */
  san: string;
  number: number;
  side: Side;
  /** Under `legal`, as far as its line can be replayed. */
  uci: string | null;
  /** After the move; likewise. */
  fen: string | null;
  nags: number[];
  comments: string[];
  /** The seconds that are left. */
  clock: number | null;
  /** In pawns, for White. */
  eval: number | null;
  /** In so many moves; negative if Black gives it. */
  mate: number | null;
  arrows: { from: string; to: string; color: Color }[];
  squares: { square: string; color: Color }[];
  /** Each stands in place of this move. */
  variations: Variation[];
}

export interface Variation {
  /** Before its first move. */
  comments: string[];
  moves: Move[];
}

export interface ParsedGame extends Game, Variation {
  /** Before the first move, under `legal`. */
  fen: string | null;
  diagnostics: Diagnostic[];
}

export interface Diagnostic extends Range {
  game: number | null;
  severity: 'error' | 'warning';
  name: string;
  message: string;
  /** All of it, laid out as by the command. */
  text: string;
  notes: (Place & { message: string; figure?: string })[];
  fixes: (Edit & { certain: boolean })[];
  repairs?: { message: string; edits: Edit[] }[];
}

export interface Summary {
  games: number;
  plies: number;
  captures: number;
  errors: number;
  warnings: number;
  winners: Record<Side | 'draw' | 'none', number>;
}

export interface Report {
  games: Game[];
  diagnostics: Diagnostic[];
  summary: Summary;
  /** What no diagnostic can tell, such as a condition on a tag that no game has. */
  warnings: string[];
}

export interface FormatOptions extends Options, Warned {
  width?: number;
  indent?: boolean;
  strip?: string[];
  keep?: string[];
  /** "long", "uci", "figurine", or a language such as "de". */
  spell?: string;
  /** An empty value removes the tag. */
  set?: Record<string, string | null> | string[];
  /** The text of a CSV with the columns old and new. */
  rename_players?: string;
  /** The texts of PGN or TSV files of openings. */
  openings?: string | string[];
}

export interface SelectOptions extends Options {
  where?: string | string[];
  unique?: boolean;
  merge?: boolean;
  fold?: boolean;
  /** Such as ["Date", "-WhiteElo"]. */
  sort?: string | string[];
  /** Such as "{Event}.pgn". No file is written: the games are then in `parts`. */
  split?: string;
}

export interface Selected<T extends Text> {
  text: T;
  parts: Record<string, T>;
  read: number;
  kept: number;
  /** Which games were left out or merged, and which values of their tags gave way. */
  notes: string[];
  /** Of the chosen games. */
  errors: string[];
  warnings: string[];
}

/** A fault in the PGN is part of a result. A bad option, or text that cannot be read, throws an Error. */
export interface Pgncheck {
  /** What `pgncheck --json` writes. */
  check(text: Text, options?: ReadOptions): Report;
  /** The games, each with its moves and its diagnostics. */
  parse(text: Text, options?: ReadOptions & Warned): ParsedGame[];
  fix(text: string, options?: Options & Warned & { unsafe?: boolean; salvage?: boolean }): string;
  /** Bytes keep their encoding. */
  fix(text: Bytes, options?: Options & Warned & { unsafe?: boolean; salvage?: boolean }): Uint8Array;
  /** Throws for bytes that are neither UTF-8 nor UTF-16, unless `encoding` says what they are. */
  format(text: Text, options?: FormatOptions): string;
  /** What `pgncheck select` writes. */
  select(text: string, options?: SelectOptions): Selected<string>;
  /** Bytes keep their encoding. */
  select(text: Bytes, options?: SelectOptions): Selected<Uint8Array>;
  /** The CSV of `pgncheck select --players`, for `rename_players`. */
  players(text: Text, options?: Options & Warned & { where?: string | string[] }): string;
  /** Any command, such as ['trace', '--html'], with `input` as its standard input. It never throws for a status. */
  run(words: string[], input?: string | Uint8Array): { status: number; stdout: Uint8Array; stderr: string };
}

export function load(): Promise<Pgncheck>;
