// What a file from another program holds, whatever its format.
import type { Cell, Size } from "../../board/grid.ts";
import type { Layout } from "../../board/layout.ts";
import type { BoardProblem, RecordingFormat } from "../problem.ts";
import { type ColumnAndRow, layoutAt } from "../reading.ts";

export type Button = "left" | "right" | "middle";

export type MouseAction =
  | `${Button}-${"down" | "up" | "toggle"}`
  | "shift-left-down"
  /** The second of left and right goes down. */
  | "both-down"
  /** A flag that was placed before the first cell opened. */
  | "pre-flag"
  | "switch-question-marks"
  /** It changes nothing, but lets whoever reads a long file pause. */
  | "move";

export type MouseEvent = {
  readonly action: MouseAction;
  /** On the file's own clock, which may start anywhere, and step back. */
  readonly timeMs: number;
  /** Absent off the board. */
  readonly cell?: Cell;
};

export type Recording = {
  readonly format: RecordingFormat;
  readonly layout: Layout;
  /** The player's name, which may be empty. */
  readonly name: string;
  readonly questionMarks: boolean;
  /** It was played in a mode that flags or chords in another way. */
  readonly hasOtherRules: boolean;
  /** Read as they are asked for, and once only. They may throw `Unreadable`. */
  readonly events: Iterable<MouseEvent>;
};

/** Thrown from deep inside a reader. `problemFrom` turns it into a problem to report. */
export class Unreadable extends Error {
  constructor(readonly problem: BoardProblem) {
    super(problem.kind);
  }
}

/** Gives the problem that an `Unreadable` carries, and throws any other error again. */
export function problemFrom(error: unknown): { problem: BoardProblem } {
  if (error instanceof Unreadable) return { problem: error.problem };
  throw error;
}

export const USUAL_CELL_PX = 16;

/** The mouse's events as EVF numbers them. RMV has the first seven too. */
export const NUMBERED_ACTIONS: Record<number, MouseAction> = {
  1: "move",
  2: "left-down",
  3: "left-up",
  4: "right-down",
  5: "right-up",
  6: "middle-down",
  7: "middle-up",
  8: "pre-flag",
  9: "both-down",
  10: "left-toggle",
  11: "right-toggle",
  12: "middle-toggle",
};

/** EVF and RMV number their modes alike. */
export function isOtherMode(mode: number): boolean {
  return mode >= 11 && mode <= 16;
}

export function cellAtPixel(
  { width, height }: Size,
  cellPx: number,
  x: number,
  y: number,
): Cell | undefined {
  const [column, row] = [Math.floor(x / cellPx), Math.floor(y / cellPx)];
  const isOn = column >= 0 && column < width && row >= 0 && row < height;
  return isOn ? row * width + column : undefined;
}

export function layoutOrThrow(
  size: Size,
  mines: Iterable<ColumnAndRow>,
): Layout {
  const reading = layoutAt(size, mines);
  if ("problem" in reading) throw new Unreadable(reading.problem);
  return reading.layout;
}

const NAME_ENCODINGS = ["utf-8", "gb18030", "windows-1252"];
const MAX_NAME_CHARACTERS = 100;
/** What could break a line, or turn the text around the name. */
const UNSAFE_CHARACTERS = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

/** Older programs write a name in the system's encoding, which is most often Chinese. */
export function nameIn(bytes: Uint8Array, isUtf8 = false): string {
  const head = bytes.subarray(0, 4 * MAX_NAME_CHARACTERS);
  const names = NAME_ENCODINGS.map((name) =>
    new TextDecoder(name).decode(head)
  );
  return tidyName(names.find((name) => isUtf8 || !name.includes("\ufffd"))!);
}

export function tidyName(text: string): string {
  return [...text.replace(UNSAFE_CHARACTERS, "").trim()].slice(
    0,
    MAX_NAME_CHARACTERS,
  )
    .join("");
}
