// The `b=…&m=…` in the links of ZiNi calculators and Llama Sweeper.
import { allCells, cellCount, type Size } from "../board/grid.ts";
import type { Line } from "./lines.ts";
import { checkedLayout, type Reading, sizeProblem } from "./reading.ts";
import { toRow } from "./row.ts";

const LEVELS: Partial<Record<string, Size>> = {
  1: { width: 9, height: 9 },
  2: { width: 16, height: 16 },
  3: { width: 30, height: 16 },
};

const SIZE = /(?<![\w-])b=(\d*)(?![^\s&#"'`”’)>\].,;。])/i;
/** Up to the next field, or to what may close a link in a sentence. */
const MINES = /(?<![\w-])m=([^\s&#"'`”’)>\].,;。]*)/i;
const CELLS_A_DIGIT = 5;
/** Room for the largest board, in a long address. */
const MAX_LENGTH = 4000;

/** The board in a link, or nothing if the lines hold none. */
export function readLink(lines: readonly Line[]): Reading | undefined {
  const texts = lines.map(({ text }) =>
    text.slice(0, MAX_LENGTH).normalize("NFKC").trim()
  );
  const at = texts.findIndex((text) =>
    /(^|[\s?&#;"'`“‘(<])[bm]=\w/i.test(text)
  );
  if (at < 0) return undefined;
  const line = lines[at].number;
  const [b, m] = [SIZE, MINES].map((field) => field.exec(texts[at])?.[1]);
  const below = texts.slice(at + 1);
  // Above more lines one field alone is a title, as is a whole link above rows.
  if (below.length > 0 && (!(b && m) || isRow(lines[at + 1]))) return undefined;
  const size = b && parseSize(b);
  if (!size || !m) {
    return { problem: { kind: "bad-field", field: size ? "m=" : "b=", line } };
  }
  const problem = sizeProblem(size);
  if (problem) return { problem };

  // Mail and chat programs break a long link over several lines.
  const expected = Math.ceil(cellCount(size) / CELLS_A_DIGIT);
  let digits = m;
  for (const [i, text] of below.entries()) {
    if (digits.length >= expected) {
      return {
        problem: { kind: "extra-text", line: lines[at + 1 + i].number },
      };
    }
    digits += text;
  }
  return boardOf(size, digits, line);
}

function isRow(line: Line): boolean {
  const { unknownSymbol, symbols } = toRow(line);
  return !unknownSymbol && !/^[\da-v]+$/i.test(symbols);
}

function parseSize(b: string): Size | undefined {
  if (b.length % 2 === 1 || b.length > 6) return LEVELS[b];
  const half = b.length / 2;
  return { width: Number(b.slice(0, half)), height: Number(b.slice(half)) };
}

function boardOf(size: Size, digits: string, line: number): Reading {
  const character = /[^\da-v]/iu.exec(digits)?.[0];
  if (character) return { problem: { kind: "bad-character", line, character } };
  const expected = Math.ceil(cellCount(size) / CELLS_A_DIGIT);
  const found = digits.length;
  if (found !== expected) {
    return {
      problem: found < expected
        ? { kind: "cut-short", unit: "digits", expected, found, line }
        : { kind: "disagrees", what: "digits", stated: expected, found, line },
    };
  }
  const bits = [...digits].map((digit) =>
    parseInt(digit, 32).toString(2).padStart(CELLS_A_DIGIT, "0")
  ).join("");
  // A mine past the last cell means that the size or a digit is wrong.
  return bits.includes("1", cellCount(size))
    ? { problem: { kind: "bad-field", field: "m=", line } }
    : checkedLayout(size, allCells(size).filter((cell) => bits[cell] === "1"));
}
