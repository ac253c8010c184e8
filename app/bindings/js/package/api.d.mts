/** Each is the command's option of that name. */
export interface Options {
  legal?: boolean;
  pedantic?: boolean;
  dialect?: 'standard' | 'simple';
  pieces?: string;
  lang?: string;
  /** Only for bytes. */
  encoding?: string;
  /** What follows -W, such as "no-castling-zeros". */
  warnings?: string[];
}

export type Text = string | Uint8Array;
export type Side = 'white' | 'black';
export type Piece = 'pawn' | 'knight' | 'bishop' | 'rook' | 'queen' | 'king';

/** Both count from 1. Columns count UTF-16 units, as JavaScript does. */
export interface Place { line: number; column: number }
export interface Range extends Place { end_line: number; end_column: number }
export interface Edit extends Range { text: string }

export interface Capture extends Place {
  move: string;
  number: number | null;
  side: Side | null;
  in: 'mainline' | 'variation' | 'comment';
  piece: Piece | null;
  from: string | null;
  to: string;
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
  plies: number;
  capture_count: number;
  capture_text: string;
  captures: Capture[];
}

export interface Diagnostic extends Range {
  game: number | null;
  severity: 'error' | 'warning';
  name: string;
  message: string;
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

export interface FormatOptions extends Options {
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
  check(text: Text, options?: Options & { where?: string[] }): Report;
  fix(text: string, options?: Options & { unsafe?: boolean; salvage?: boolean }): string;
  /** Bytes keep their encoding. */
  fix(text: Uint8Array, options?: Options & { unsafe?: boolean; salvage?: boolean }): Uint8Array;
  /** Throws for bytes that are neither UTF-8 nor UTF-16, unless `encoding` says what they are. */
  format(text: Text, options?: FormatOptions): string;
  /** What `pgncheck select` writes. */
  select(text: string, options?: SelectOptions): Selected<string>;
  /** Bytes keep their encoding. */
  select(text: Uint8Array, options?: SelectOptions): Selected<Uint8Array>;
  /** The CSV of `pgncheck select --players`, for `rename_players`. */
  players(text: Text, options?: Options & { where?: string[] }): string;
  /** Any command, such as ['trace', '--html'], with `input` as its standard input. It never throws for a status. */
  run(words: string[], input?: Text): { status: number; stdout: Uint8Array; stderr: string };
}

export function load(): Promise<Pgncheck>;
