import { createHash } from "node:crypto";
import { allCells, type Cell, cellCount, type Size } from "../board/grid.ts";
import type { Line } from "./lines.ts";
import type { BoardProblem } from "./problem.ts";
import {
  checkedLayout,
  type Reading,
  sizeProblem,
  withStartCell,
} from "./reading.ts";
import { FULL_WIDTH_OFFSET } from "./row.ts";

/** "9x9:", "30x16n99a#", or "9n10:" for a square; perhaps at a URL's end. */
const PARAMETERS =
  /(?<![a-z\d])(\d{1,6})(?=[xn]\d)(?:x(\d{1,6}))?(?:n(\d{1,6}))?[a-z\d]{0,12}([:#])/i;
/** Without `u` or `m`, the digits are plain. */
const DESCRIPTION =
  /^ ?(?:(\d{1,6}), ?(\d{1,6}), ?)?([um]|(?=[\da-f])(?!\d{1,3},))/i;
/** What follows the colon in a real ID, and never in a title like "9x9: my board". */
const UNMISTAKABLE =
  /^ ?(\d{1,6}, ?\d{1,6}, ?([um]|[\da-f]{4})|[um][\da-f]{4}|[\da-f]{16}|r\d{1,6},)/i;
/** What may close an ID that is quoted in a sentence. */
const NOT_CLOSING = /[^\s"'`”’)>\].,;。]/u;

const MAX_TITLE_LINES = 20;
/** The digits of an ID start within this many characters, even in a link. */
const HEAD_LENGTH = 400;

/** The board of a Mines game ID, or nothing if the lines hold none. */
export function readTatham(lines: readonly Line[]): Reading | undefined {
  for (const [at, line] of lines.slice(0, MAX_TITLE_LINES).entries()) {
    const typed = line.text.trim();
    const head = normalized(typed.slice(0, HEAD_LENGTH));
    const found = PARAMETERS.exec(head);
    if (!found) continue;
    const rest = head.slice(found.index + found[0].length) +
      typed.slice(HEAD_LENGTH);
    const below = lines.slice(at + 1);
    if (below.length > 0 && !UNMISTAKABLE.test(rest)) continue;
    return readId(found, rest, line.number, below);
  }
  return undefined;
}

/** Undoes a link's escapes and an input method's full-width characters. */
function normalized(text: string): string {
  return text
    .replace(/%(3a|2c|23)/gi, (escape) => decodeURIComponent(escape))
    .replace(
      /[！-～]/g,
      (wide) => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET),
    );
}

function readId(
  [, width, height = width, stated, mark]: RegExpExecArray,
  description: string,
  line: number,
  below: readonly Line[],
): Reading {
  if (mark === "#" || /^ ?r/i.test(description)) {
    return { problem: { kind: "seed", line } };
  }
  const size = { width: Number(width), height: Number(height) };
  const problem = sizeProblem(size);
  if (problem) return { problem };
  const parts = DESCRIPTION.exec(description);
  if (!parts) return { problem: { kind: "bad-field", field: "ID", line } };

  const [prefix, column, row, form] = parts;
  const first = { number: line, text: description.slice(prefix.length) };
  const hex = readHex([first, ...below], Math.ceil(cellCount(size) / 4));
  if (typeof hex !== "string") return { problem: hex };
  const mines = minesOf(size, hex, form.toLowerCase() === "m");
  if (!mines) return { problem: { kind: "bad-field", field: "ID", line } };
  if (stated !== undefined && Number(stated) !== mines.length) {
    const counts = { stated: Number(stated), found: mines.length };
    return { problem: { kind: "disagrees", what: "mines", ...counts, line } };
  }

  const reading = checkedLayout(size, mines);
  if ("problem" in reading || column === undefined) return reading;
  return withStartCell(reading.layout, [Number(column), Number(row)]);
}

/** Mail and chat programs break a long ID over several lines. */
function readHex(
  lines: readonly Line[],
  expected: number,
): string | BoardProblem {
  let hex = "";
  let line = lines[0].number;
  for (const { number, text } of lines) {
    if (hex.length >= expected) return { kind: "extra-text", line: number };
    line = number;
    const trimmed = text.trim();
    const digits = /^[\da-f]*/i.exec(trimmed)![0];
    const character = NOT_CLOSING.exec(trimmed.slice(digits.length))?.[0];
    if (character) return { kind: "bad-character", line, character };
    hex += digits;
  }
  const found = hex.length;
  if (found === expected) return hex;
  return found < expected
    ? { kind: "cut-short", unit: "digits", expected, found, line }
    : { kind: "disagrees", what: "digits", stated: expected, found, line };
}

/** Nothing if a bit is set past the last cell: the size or a digit is wrong. */
function minesOf(
  size: Size,
  hex: string,
  isMasked: boolean,
): Cell[] | undefined {
  const bytes = Uint8Array.from(
    hex.match(/..?/g)!,
    (pair) => parseInt(pair.padEnd(2, "0"), 16),
  );
  const last = bytes.length - 1;
  const padding = (1 << 8 * bytes.length - cellCount(size)) - 1;
  if (bytes[last] & padding) return undefined;
  if (isMasked) {
    const a = bytes.subarray(0, bytes.length >> 1);
    const b = bytes.subarray(bytes.length >> 1);
    unmask(b, a);
    bytes[last] &= ~padding;
    unmask(a, b);
  }
  return allCells(size).filter((cell) => bytes[cell >> 3] & 0x80 >> cell % 8);
}

function unmask(target: Uint8Array, key: Uint8Array): void {
  for (let at = 0, block = 0; at < target.length; block++) {
    const mask = createHash("sha1").update(key).update(String(block)).digest();
    for (const byte of mask.subarray(0, target.length - at)) {
      target[at++] ^= byte;
    }
  }
}
