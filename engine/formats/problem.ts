export const RECORDING_FORMATS = ["AVF", "EVF", "RMV", "RAWVF"] as const;
export type RecordingFormat = typeof RECORDING_FORMATS[number];

/** Why some bytes are not a board, or not a recording. Lines and columns count from 1. */
export type BoardProblem =
  /** The input has more than `MAX_BOARD_BYTES`. */
  | { kind: "too-large" }
  /** The input is blank, or is text with no row of cells in it. */
  | { kind: "no-board" }
  /** It is neither plain text nor one of the binary formats that are read. */
  | { kind: "not-text" }
  /** A line of a text board is in some other encoding. */
  | { kind: "not-utf-8"; line: number }
  /** A recording that ends early, breaks its format, or is of a later version. */
  | {
    kind: "bad-recording";
    format: RecordingFormat;
    why: "cut-short" | "damaged" | "version";
  }
  /** A recording from Minesweeper Clone, which is not read. */
  | { kind: "mvf" }
  /** A file that was imported as a recording holds no game that can be replayed. */
  | {
    kind: "unwatchable";
    why:
      | "no-recording"
      | "only-board"
      | "no-clicks"
      | "other-rules"
      | "too-long";
  }
  /** A Tatham ID that holds a seed, not a layout. */
  | { kind: "seed"; line: number }
  /** A character that has no meaning there; it may be an invisible one. */
  | { kind: "bad-character"; line: number; character: string }
  /** An `S` or `D` on a board that is not for arcade. */
  | { kind: "item"; line: number; character: string }
  /** A row of `found` cells where the board is `expected` wide. */
  | { kind: "ragged"; line: number; expected: number; found: number }
  /** A side is outside `MIN_SIDE` to `MAX_SIDE`. */
  | { kind: "bad-size"; width: number; height: number }
  /** A side is shorter than the board's grid allows. */
  | { kind: "small-for-grid" }
  /** A `Grid:` line names none of the grids. */
  | { kind: "unknown-grid"; line: number }
  /** The board has no mine (mines are `*` or `x`, never `1`), or no safe cell. */
  | { kind: "lacks"; what: "mine" | "safe-cell" }
  /** It ends after `found` of `expected` units; MBF has no `line`. */
  | {
    kind: "cut-short";
    unit: "bytes" | "digits" | "rows";
    expected: number;
    found: number;
    line?: number;
  }
  /** A header, title or ID states `stated` of something, but there are `found`. */
  | {
    kind: "disagrees";
    what: "columns" | "rows" | "mines" | "digits" | "bytes";
    stated: number;
    found: number;
    line?: number;
  }
  /** A RAWVF field, or a part of a Tatham ID or a link, is missing or unreadable. */
  | {
    kind: "bad-field";
    field: "Width" | "Height" | "Mines" | "Board" | "ID" | "b=" | "m=";
    line?: number;
  }
  /** A mine is listed twice, or it or the start cell cannot be there. */
  | {
    kind: "misplaced";
    what: "mine-twice" | "mine-off-board" | "start-off-board" | "start-on-mine";
    column: number;
    row: number;
  }
  /** The cell in `column` of a line shows `digit`, but touches `mines` mines. */
  | {
    kind: "wrong-digit";
    line: number;
    column: number;
    digit: number;
    mines: number;
  }
  /** A second board, or other text after the board, starts on this line. */
  | { kind: "extra-text"; line: number };
