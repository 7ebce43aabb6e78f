import { columnOf, gridOf, rowOf, type Size } from "../board/grid.ts";
import type { Layout } from "../board/layout.ts";
import {
  type ColumnAndRow,
  layoutAt,
  type Reading,
  sizeProblem,
} from "./reading.ts";

const HEADER_BYTES = 4;
const MVF_LEVELS = ["8x8/10", "16x16/40", "30x16/99"];
const MVF_EVENT_BYTES = 8;

/** MBF cannot say which grid a board has. */
export function fitsMbf(size: Size): boolean {
  return gridOf(size) === "square";
}

/** MBF has no items, so suits and detectors become plain safe cells. */
export function writeMbf(layout: Layout): Uint8Array<ArrayBuffer> {
  const { width, height, mines } = layout;
  return Uint8Array.from([
    width,
    height,
    mines.length >> 8,
    mines.length & 0xff,
    ...mines.flatMap((mine) => [columnOf(layout, mine), rowOf(layout, mine)]),
  ]);
}

export function readMbf(bytes: Uint8Array): Reading {
  const expected = HEADER_BYTES + 2 * statedMines(bytes);
  const found = bytes.length;
  if (found < expected) {
    return { problem: { kind: "cut-short", unit: "bytes", expected, found } };
  }
  if (found > expected) {
    return {
      problem: { kind: "disagrees", what: "bytes", stated: expected, found },
    };
  }
  const [width, height] = bytes;
  return layoutAt({ width, height }, minesIn(bytes));
}

function* minesIn(bytes: Uint8Array): Generator<ColumnAndRow> {
  for (let at = HEADER_BYTES; at < bytes.length; at += 2) {
    yield [bytes[at], bytes[at + 1]];
  }
}

/** An early MVF starts like the MBF of a standard level, and has events after. */
export function runsOnAsMvf(bytes: Uint8Array): boolean {
  const mines = statedMines(bytes);
  return MVF_LEVELS.includes(`${bytes[0]}x${bytes[1]}/${mines}`) &&
    bytes.length >= HEADER_BYTES + 2 * mines + MVF_EVENT_BYTES;
}

/** Whether `readMbf`'s complaint about these bytes would mean anything. */
export function resemblesMbf(bytes: Uint8Array): boolean {
  const [width, height] = bytes;
  const mines = statedMines(bytes);
  const length = HEADER_BYTES + 2 * mines;
  if (bytes.length === length) return true;
  if (sizeProblem({ width, height }) || mines > width * height) return false;
  if (bytes.length > HEADER_BYTES + 2 * width * height) return false;
  return bytes.subarray(HEADER_BYTES, length).every((byte, at) =>
    byte < (at % 2 === 0 ? width : height)
  );
}

function statedMines(bytes: Uint8Array): number {
  return bytes.length < HEADER_BYTES ? 0 : bytes[2] << 8 | bytes[3];
}
