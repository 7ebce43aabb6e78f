import { DELIMITERS, isFiller, type Line } from "./lines.ts";

/** A line, taken as a row of cells. */
export type TextRow = Line & {
  /** Its first characters that are not fillers, each in its plain spelling. */
  readonly symbols: string;
  /** How many such characters it has; a long line of prose is not counted out. */
  readonly width: number;
  /** The first that is no cell, as it was typed. */
  readonly unknownSymbol: string | undefined;
  /** Before which cells a spreadsheet left an empty one. */
  readonly gaps: string;
};

/** Enough to hold a row, and to tell what a longer line is. */
const MAX_SYMBOLS = 200;

export const CELLS = "*x.o-_012345678SD";

/** Input methods and autocorrection put these in place of what was typed. */
const SPELLINGS = { "*": "∗", x: "X×", ".": "。｡·•・…", o: "O", "-": "−" };
const ELLIPSIS = "…".charCodeAt(0);
export const FULL_WIDTH_OFFSET = 0xfee0;

/** For each character, the code of the cell it spells, or 0. */
const PLAIN = new Uint8Array(0x10000);
for (const cell of CELLS) PLAIN[cell.charCodeAt(0)] = cell.charCodeAt(0);
for (const [cell, others] of Object.entries(SPELLINGS)) {
  for (const other of others) PLAIN[other.charCodeAt(0)] = cell.charCodeAt(0);
}
PLAIN.copyWithin(0x21 + FULL_WIDTH_OFFSET, 0x21, 0x7f);

export function toRow(line: Line): TextRow {
  const { text } = line;
  let symbols = "";
  let width = 0;
  let unknownSymbol: string | undefined;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (isFiller(code)) continue;
    if (PLAIN[code] === 0) {
      unknownSymbol ??= String.fromCodePoint(text.codePointAt(at)!);
    }
    const cells = code === ELLIPSIS ? 3 : 1;
    if (width < MAX_SYMBOLS) {
      symbols += String.fromCharCode(PLAIN[code] || code).repeat(cells);
    }
    width += cells;
    if (unknownSymbol && width > MAX_SYMBOLS) break;
  }
  const gaps = unknownSymbol || width > MAX_SYMBOLS ? "" : findGaps(text);
  return { ...line, symbols, width, unknownSymbol, gaps };
}

const IS_DELIMITER = new Uint8Array(0x10000);
for (const character of DELIMITERS) IS_DELIMITER[character.charCodeAt(0)] = 1;

function findGaps(text: string): string {
  let gaps = "";
  let cells = 0;
  let delimiters = 0;
  let isDelimited = false;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    delimiters += IS_DELIMITER[code];
    if (isFiller(code)) continue;
    if (delimiters > Math.min(cells, 1)) gaps += `${cells}:${delimiters} `;
    isDelimited ||= cells > 0 && delimiters > 0;
    delimiters = 0;
    cells++;
  }
  // Without delimiters between its cells, a row's leading tab is an indent.
  return isDelimited ? gaps : "";
}

/** What stands between a line's separators, as far as a row can reach. */
export function fieldsOf({ text }: TextRow): string[] {
  return text.slice(0, 1000).match(/[^\s,;"]+/g) ?? [];
}

export function hasDigits(rows: readonly TextRow[]): boolean {
  return rows.some((row) => /[1-8]/.test(row.symbols));
}

/** The commonest width, so that the odd row is blamed even when it is first. */
export function usualWidth(rows: readonly TextRow[]): number {
  const counts = new Map<number, number>();
  for (const { width } of rows) counts.set(width, (counts.get(width) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0] ?? 0;
}
