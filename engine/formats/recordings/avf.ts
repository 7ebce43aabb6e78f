// Minesweeper Arbiter's recordings.
import { Buffer } from "node:buffer";
import type { Size } from "../../board/grid.ts";
import type { ColumnAndRow } from "../reading.ts";
import { Cursor } from "./cursor.ts";
import {
  cellAtPixel,
  layoutOrThrow,
  type MouseAction,
  type MouseEvent,
  nameIn,
  type Recording,
  USUAL_CELL_PX,
} from "./recording.ts";

const PROGRAM = "Minesweeper Arbiter";
const LEVEL_AT = 5;
const CUSTOM = 6;
const LEVELS: Partial<Record<number, Size & { mines: number }>> = {
  3: { width: 8, height: 8, mines: 10 },
  4: { width: 16, height: 16, mines: 40 },
  5: { width: 30, height: 16, mines: 99 },
};

/** The text with the date and the 3BV. A lone `[` may come before it. */
const HEADER = /\[\d\|[^\]]*\]?/;
const QUESTION_MARKS_ON = 17;
const CR = 13;
const EVENT_BYTES = 8;

const ACTIONS: Partial<Record<number, MouseAction>> = {
  3: "left-down",
  5: "left-up",
  21: "left-up",
  9: "right-down",
  17: "right-up",
  145: "right-up",
  33: "middle-down",
  65: "middle-up",
  193: "middle-up",
  11: "shift-left-down",
};

export function startsLikeAvf(bytes: Uint8Array): boolean {
  return bytes[LEVEL_AT] in LEVELS || bytes[LEVEL_AT] === CUSTOM;
}

/** AVF has no signature, but its last lines name the program. */
export function namesArbiter(bytes: Uint8Array): boolean {
  return Buffer.from(bytes).includes(PROGRAM);
}

export function readAvf(bytes: Uint8Array): Recording {
  const file = new Cursor(bytes, "AVF");
  file.skip(LEVEL_AT);
  const shape = LEVELS[file.number()] ?? {
    width: file.number() + 1,
    height: file.number() + 1,
    mines: file.number(2),
  };
  const layout = layoutOrThrow(shape, minesIn(file, shape.mines));

  const { rest } = file;
  const text = Buffer.from(rest).toString("latin1");
  const programAt = text.lastIndexOf(PROGRAM);
  if (programAt < 0) throw file.fault("cut-short");
  const header = HEADER.exec(text);
  if (!header) throw file.fault("damaged");
  file.skip(header.index + header[0].length);

  const lines = rest.subarray(0, programAt - 1);
  return {
    format: "AVF",
    layout,
    name: nameIn(lines.subarray(lines.lastIndexOf(CR) + 1)),
    questionMarks: rest[header.index - 2] === QUESTION_MARKS_ON,
    hasOtherRules: false,
    events: eventsIn(file, layout),
  };
}

function* minesIn(file: Cursor, count: number): Generator<ColumnAndRow> {
  for (let i = 0; i < count; i++) {
    const row = file.number() - 1;
    yield [file.number() - 1, row];
  }
}

function* eventsIn(file: Cursor, size: Size): Generator<MouseEvent> {
  const { rest } = file;
  // The first event is known by its small x and its first second.
  let at = 0;
  while (at < rest.length && !(rest[at + 1] <= 1 && rest[at + 2] === 1)) at++;
  const pair = (high: number, low: number): number =>
    rest[at + high] << 8 | rest[at + low];
  for (; at + EVENT_BYTES <= rest.length; at += EVENT_BYTES) {
    const seconds = pair(6, 2) - 1;
    if (seconds < 0) return;
    yield {
      action: ACTIONS[rest[at]] ?? "move",
      timeMs: seconds * 1000 + rest[at + 4] * 10,
      cell: cellAtPixel(size, USUAL_CELL_PX, pair(1, 3), pair(5, 7)),
    };
  }
  // The last lines are there, so it is not cut short.
  throw file.fault("damaged");
}
