// Metasweeper's recordings, versions 0 to 4.
import { cellCount, columnOf, rowOf, type Size } from "../../board/grid.ts";
import type { ColumnAndRow } from "../reading.ts";
import { Cursor } from "./cursor.ts";
import {
  cellAtPixel,
  isOtherMode,
  layoutOrThrow,
  type MouseEvent,
  nameIn,
  NUMBERED_ACTIONS,
  type Recording,
} from "./recording.ts";

const LAST_VERSION = 4;
/** In the summary: the file was converted, and has two more strings. */
const CONVERTED = 8;
/** In the settings. The specification says that it means off, but real files mean on. */
const QUESTION_MARKS = 128;
const LAST_MOUSE_EVENT = 12;

/** EVF has no signature, so this asks whether its first numbers make sense. */
export function startsLikeEvf(bytes: Uint8Array): boolean {
  const [height, width, high, low, cellPx, modeHigh] = bytes.subarray(
    bytes[0] < 3 ? 2 : 3,
  );
  const mines = high << 8 | low;
  return bytes[0] <= LAST_VERSION && mines > 0 && mines < width * height &&
    cellPx > 0 && modeHigh === 0;
}

export function readEvf(bytes: Uint8Array): Recording {
  const file = new Cursor(bytes, "EVF");
  const [version, summary] = file.take(2);
  const isLatest = version === LAST_VERSION;
  const settings = version >= 3 ? file.number() : 0;
  const [height, width] = file.take(2);
  const size = { width, height };
  const mines = file.number(2);
  const cellPx = file.number();
  const mode = file.number(2);
  // The 3BV and the time, which are worked out again.
  file.skip(isLatest ? 6 : 5);
  const name = isLatest
    ? nameInVersion4(file, summary)
    : nameBeforeVersion4(file, version);

  const bitmap = file.take(Math.ceil(cellCount(size) / 8));
  const layout = layoutOrThrow(size, minesIn(bitmap, size));
  if (layout.mines.length !== mines) throw file.fault("damaged");
  return {
    format: "EVF",
    layout,
    name,
    questionMarks: (settings & QUESTION_MARKS) !== 0,
    hasOtherRules: isOtherMode(mode),
    events: (isLatest ? eventsInVersion4 : eventsBeforeVersion4)(
      file,
      size,
      cellPx,
    ),
  };
}

function skipStrings(file: Cursor, count: number): void {
  for (let i = 0; i < count; i++) file.string();
}

/** Of the strings, which hold a device's ID too, only the name is taken. */
function nameBeforeVersion4(file: Cursor, version: number): string {
  skipStrings(file, 1);
  const name = nameIn(file.string());
  skipStrings(file, version < 2 ? 5 : 6);
  return name;
}

function nameInVersion4(file: Cursor, summary: number): string {
  file.skip(18);
  skipStrings(file, summary & CONVERTED ? 3 : 1);
  const name = nameIn(file.string(), true);
  skipStrings(file, 2);
  file.skip(file.number(2));
  return name;
}

function* minesIn(bitmap: Uint8Array, size: Size): Generator<ColumnAndRow> {
  for (let cell = 0; cell < cellCount(size); cell++) {
    if (bitmap[cell >> 3] & 0x80 >> cell % 8) {
      yield [columnOf(size, cell), rowOf(size, cell)];
    }
  }
}

function* eventsBeforeVersion4(
  file: Cursor,
  size: Size,
  cellPx: number,
): Generator<MouseEvent> {
  for (;;) {
    const type = file.number();
    if (type === 0) return file.skip(32);
    if (type === 255) return;
    if (type > LAST_MOUSE_EVENT) throw file.fault("damaged");
    const timeMs = file.number(3);
    const cell = cellAtPixel(size, cellPx, file.number(2), file.number(2));
    yield { action: NUMBERED_ACTIONS[type], timeMs, cell };
  }
}

function* eventsInVersion4(
  file: Cursor,
  size: Size,
  cellPx: number,
): Generator<MouseEvent> {
  skipStrings(file, file.number(2));
  let [timeMs, x, y] = [0, 0, 0];
  for (let type = file.number(); type !== 0; type = file.number()) {
    timeMs += file.number(type === 255 ? 2 : 1);
    if (type > LAST_MOUSE_EVENT) {
      skipOtherEvent(file, type);
      continue;
    }
    x += file.signed();
    y += file.signed();
    const action = NUMBERED_ACTIONS[type];
    yield { action, timeMs, cell: cellAtPixel(size, cellPx, x, y) };
  }
  // The checksum.
  file.skip(file.number(2));
}

/** The game's end, a change of the board, a figure, or just time passing. */
function skipOtherEvent(file: Cursor, type: number): void {
  if (type < 81 || (type > 201 && type < 255)) throw file.fault("damaged");
  if (type < 100 || type === 255) return;
  file.skip(type === 200 ? 10 : 2);
  if (type === 201) file.string();
}
